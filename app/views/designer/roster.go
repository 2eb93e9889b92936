package designer

import (
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A roster lists the types of unit.
type roster struct {
	designer *Designer
	content  fyne.CanvasObject
	list     *ui.List
	budget   *budget
}

func newRoster(d *Designer) *roster {
	r := &roster{designer: d, budget: newBudget(d)}
	r.list = ui.NewList(func() int { return len(d.Document.Team.Types) }, r.draw)
	r.list.RowHeight, r.list.Empty = 3.7, "No units yet."
	r.list.OnActivate = func(row int, _ float32) {
		d.Choose(row)
		ui.CanvasOf(d.Board).Unfocus() // the keys are the board's
	}
	r.list.OnMenu = func(row int, at fyne.Position) {
		items := []*fyne.MenuItem{fyne.NewMenuItem("New unit type…", d.AskToAdd)}
		if row >= 0 {
			d.Choose(row)
			items = append(items, d.typeItems()...)
		}
		ui.ShowMenuAt(ui.CanvasOf(d.Board), at, items...)
	}
	add := ui.NewButton(ui.Plus, "New unit type", ui.Solid, d.AskToAdd).
		WithTip("It comes with code that captures flags (A)")
	r.content = ui.On(ui.Panel,
		ui.Column(0, ui.Heading("UNITS"), ui.Grow(r.list), ui.Pad(10, 8, add), ui.Rule(),
			ui.Pad(10, 8, r.budget.content)))
	return r
}

func (d *Designer) typeItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		fyne.NewMenuItem("Edit its code", d.host.EditCode), fyne.NewMenuItem("Choose other code…", d.AskForCode),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Duplicate…", d.AskToDuplicate), fyne.NewMenuItem("Rename…", d.AskToRename),
		fyne.NewMenuItem("Remove", d.Remove),
	}
}

func (r *roster) draw(row int, cells *ui.Cells) {
	t, em := &r.designer.Document.Team.Types[row], ui.Em()
	frame, squares := cells.Take(3).Square(2.8*em), t.Squares()
	cells.Fill(frame, ui.Page, 4)
	drawPortrait(cells.Drawing, frame.Inset(4, 4), squares, typeColour(row))
	upper := ui.Box{X: cells.X + 6, Y: frame.Y, Width: cells.Width - 6, Height: frame.Height / 2}
	lower := upper
	lower.Y += upper.Height
	name := ui.NewCells(cells.Drawing, upper)
	if r.designer.tuning != nil && r.designer.IsScaled() {
		name.WriteRight(fmt.Sprint(r.designer.fielded().Types[row].Count, " play"), ui.Style{Ink: ui.Muted, Size: -2})
	}
	name.Write(t.Name, ui.Style{Bold: true})
	if r.designer.problemOf(t) != "" {
		cells.Text(lower, "cannot play", ui.Style{Ink: ui.Danger, Size: -1})
	} else {
		cells.Text(lower, fmt.Sprintf("%d × %s", t.Count, wording.Count(len(squares), "square")),
			ui.Style{Ink: ui.Muted, Size: -1})
	}
}

func (r *roster) refresh() {
	d := r.designer
	r.list.Select(d.Document.Chosen)
	r.list.Refresh()
	r.budget.refresh()
}
