package mapeditor

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena/grid"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
)

// AskToResize asks for a size, and for the part of the map that stays put.
func (p *Painter) AskToResize() {
	anchor, buttons := tools.Anchor{X: 1, Y: 1}, map[tools.Anchor]*ui.Button{}
	choose := func(chosen tools.Anchor) {
		anchor = chosen
		for at, button := range buttons {
			button.SetOn(at == anchor)
			button.SetIcon(map[bool]ui.Icon{true: ui.Map, false: ui.Dot}[at == anchor])
		}
	}
	rows := ui.Column(2)
	for y, vertical := range []string{"top", "middle", "bottom"} {
		row := ui.Row(2)
		for x, horizontal := range []string{"left", "centre", "right"} {
			at := tools.Anchor{X: x, Y: y}
			buttons[at] = ui.NewButton(ui.Dot, "", ui.Solid, func() { choose(at) }).
				WithTip("Keep the " + vertical + " " + horizontal)
			row.Add(buttons[at])
		}
		rows.Add(row)
	}
	choose(anchor)
	terrain := p.Hand.Map.Terrain
	about := ui.NewParagraph("Choose where the map stays, and type the new width and height. Whatever falls off "+
		"is dropped, and Undo brings everything back.", ui.Style{Ink: ui.Muted})
	ui.Prompt{
		Title: "Resize the map", Text: fmt.Sprintf("%d × %d", terrain.Width, terrain.Height), Confirm: "Resize",
		Extra: ui.Row(14, rows, ui.Grow(about)),
		Accept: func(text string) error {
			width, height, err := parseSize(text)
			if err == nil {
				p.reshape(func(h *tools.Hand) { err = h.Resize(width, height, anchor) })
			}
			return err
		},
	}.Show(ui.CanvasOf(p.Board))
}

// parseSize reads "40 × 30", "40x30" or "40, 30", and "40" for a square.
func parseSize(text string) (width, height int, err error) {
	sides := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("xX×*, ", r) })
	if len(sides) == 1 || len(sides) == 2 {
		width, widthErr := strconv.Atoi(sides[0])
		height, heightErr := strconv.Atoi(sides[len(sides)-1])
		if widthErr == nil && heightErr == nil {
			return width, height, nil
		}
	}
	return 0, 0, errors.New("type a width and a height, such as 40 x 30")
}

// A Mirroring is one way to copy half of a map over the rest.
type Mirroring struct {
	Name string
	side grid.Direction
	turn bool
}

// Mirrorings lists them all.
var Mirrorings = []Mirroring{
	{"Mirror the left half", grid.Left, false}, {"Mirror the right half", grid.Right, false},
	{"Mirror the top half", grid.Up, false}, {"Mirror the bottom half", grid.Down, false},
	{"Turn the left half onto the right", grid.Left, true}, {"Turn the top half onto the bottom", grid.Up, true},
}

// Mirror copies half of the map over the rest, markers included.
func (p *Painter) Mirror(m Mirroring) {
	p.reshape(func(h *tools.Hand) {
		if err := h.MirrorHalf(m.side, m.turn); err != nil {
			p.host.Refuse(err)
		}
	})
}

// reshape makes a change to the whole map, and tells of any spawns or symmetry that it cost.
func (p *Painter) reshape(change func(*tools.Hand)) {
	h := p.Hand
	before, noun := p.countStarts()
	symmetry := h.InForce()
	p.set(change)
	var news []string
	if after, _ := p.countStarts(); after < before {
		news = append(news, fmt.Sprintf("That dropped %s.", wording.Count(before-after, noun)))
	}
	if h.InForce() != symmetry {
		news = append(news, fmt.Sprintf("The symmetry is now %s.", h.InForce()))
	}
	if len(news) > 0 {
		p.host.Tell(strings.Join(news, " "))
	}
}

// countStarts says how many spawns, units or entities there are, and what one is called.
func (p *Painter) countStarts() (count int, noun string) {
	if s := p.Hand.Situation; s != nil {
		return len(s.Position.Entities), "entity"
	}
	return p.Hand.Map.CountStarts(p.Hand.Info)
}

func (p *Painter) mirrorItems() (items []*fyne.MenuItem) {
	for _, m := range Mirrorings {
		items = append(items, fyne.NewMenuItem(m.Name, func() { p.Mirror(m) }))
	}
	return items
}
