package mapeditor

import (
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"grimoire/arena/grid"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
)

// leap is how many tiles an arrow moves the cursor with Shift.
const leap = 5

// TypedKey handles the keys that no menu lists, and reports whether it used one.
func (p *Painter) TypedKey(key *fyne.KeyEvent) bool {
	tiles := p.game.Info().Tiles
	arrow := slices.Index([]fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight}, key.Name)
	switch number, _ := strconv.Atoi(string(key.Name)); {
	case number >= 1 && number <= len(tiles):
		p.ChooseTile(tiles[number-1].Symbol)
	case arrow >= 0 && (p.Hand.Busy() || p.Hand.Selected().Empty()):
		p.moveCursor(grid.Direction(arrow))
	case arrow >= 0:
		p.set(func(h *tools.Hand) { h.Nudge(grid.Direction(arrow)) })
	case ui.IsReturn(key):
		p.Confirm()
	case key.Name == fyne.KeyBackspace:
		p.Delete()
	case key.Name != fyne.KeyEscape:
		return false
	case p.Hand.Busy():
		p.Hand.Abandon()
		p.Refresh()
	case p.Hand.Tool == tools.Stamp:
		p.ChooseTool(tools.Select)
	default:
		p.set(func(h *tools.Hand) { h.Selection = image.Rectangle{} })
	}
	return true
}

// moveCursor puts the cursor in the middle, if it is nowhere yet.
func (p *Painter) moveCursor(direction grid.Direction) {
	terrain := p.Shown().Terrain
	to := terrain.Centre()
	if p.hovered != nil && terrain.Contains(*p.hovered) {
		steps := 1
		if ui.Modifiers()&fyne.KeyModifierShift != 0 {
			steps = leap
		}
		for to = *p.hovered; steps > 0 && terrain.Contains(to.Step(direction)); steps-- {
			to = to.Step(direction)
		}
	}
	p.Board.PointAt(to)
	if p.Hand.Busy() {
		pointer{p}.Drag(to)
	}
}

// Confirm is a click at the cursor. Where a click would begin a drag, the next one ends it.
func (p *Painter) Confirm() {
	switch mouse := (pointer{p}); {
	case p.previewing():
	case p.Hand.Busy():
		mouse.Release()
	case p.hovered == nil || !p.Hand.Map.Terrain.Contains(*p.hovered):
		p.Board.PointAt(p.Hand.Map.Terrain.Centre())
	default:
		drags := p.Hand.Tool.Drags() || p.Hand.Tool == tools.Mark && p.Hand.HasMarker(*p.hovered)
		mouse.Press(*p.hovered, 0)
		if !drags {
			mouse.Release()
		}
	}
}

// Delete turns the selection to ground, or with none removes the marker at the cursor.
func (p *Painter) Delete() {
	p.set(func(h *tools.Hand) {
		if h.Selected().Empty() && p.hovered != nil {
			h.RemoveMarker(*p.hovered)
		} else {
			h.Delete()
		}
	})
}
