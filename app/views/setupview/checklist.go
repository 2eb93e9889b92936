package setupview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/editor/ui"
)

// A checklist ticks some of what is on offer, and keeps them in the order of ticking.
type checklist struct {
	content fyne.CanvasObject
	list    *ui.List
	count   *ui.Label
	all     *ui.Button
	offers  []string
	ticked  *[]string
}

// headHeight is in ems.
const headHeight = 2.4

func newChecklist(
	title string, ticked *[]string, changed func(), draw func(offer string, cells *ui.Cells),
	tools ...fyne.CanvasObject,
) *checklist {
	c := &checklist{ticked: ticked, count: ui.NewLine("", ui.Style{Ink: ui.Muted, Size: -2})}
	c.list = ui.NewList(func() int { return len(c.offers) }, func(row int, cells *ui.Cells) {
		if box := cells.Take(1.3).Square(ui.Em() + 2); slices.Contains(*ticked, c.offers[row]) {
			cells.Fill(box, ui.Accent, 4)
			cells.Image(box.Inset(1.5, 1.5), ui.Check.Picture(ui.OnAccent))
		} else {
			cells.Outline(box, ui.Faint, 4)
		}
		draw(c.offers[row], cells)
	})
	c.list.OnActivate = func(row int, _ float32) {
		others := slices.DeleteFunc(slices.Clone(*ticked), func(name string) bool { return name == c.offers[row] })
		if len(others) == len(*ticked) {
			others = append(others, c.offers[row])
		}
		*ticked = others
		changed()
	}
	c.all = ui.NewButton("", "", ui.Flat, func() {
		if len(*ticked) > 0 {
			*ticked = nil
		} else {
			*ticked = slices.Clone(c.offers)
		}
		changed()
	})
	head := ui.AtLeast(0, headHeight,
		ui.Pad(10, 0, ui.Row(8, ui.NewLabel(title, ui.Caption), ui.Grow(c.count), ui.Row(0, append(tools, c.all)...))))
	c.content = ui.Column(0, head, ui.Grow(c.list))
	return c
}

// offer unticks what is no longer on offer.
func (c *checklist) offer(offers []string) {
	c.offers = offers
	*c.ticked = slices.DeleteFunc(slices.Clone(*c.ticked), func(name string) bool {
		return !slices.Contains(offers, name)
	})
}

func (c *checklist) refresh(whenNone string) {
	count, button := fmt.Sprintf("%d of %d", len(*c.ticked), len(c.offers)), "None"
	if len(*c.ticked) == 0 {
		count, button = whenNone, "All"
	}
	c.count.SetText(count)
	c.all.SetText(button)
	c.list.Refresh()
}
