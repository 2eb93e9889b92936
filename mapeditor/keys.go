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
	tiles := p.Hand.Info.Tiles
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
		p.set(func(h *tools.Hand) {
			h.Selection = image.Rectangle{}
			h.Chosen = -1
		})
	}
	return true
}

// moveCursor puts the cursor in the middle, if it is nowhere yet.
func (p *Painter) moveCursor(direction grid.Direction) {
	to := p.Hand.MiddleOf(p.Shown().Terrain.Centre())
	if from, onBoard := p.cursor(); onBoard {
		steps := p.Hand.Grain()
		if p.placesEntities() {
			steps = 1
		}
		if ui.Modifiers()&fyne.KeyModifierShift != 0 {
			steps *= leap
		}
		for to = from; steps > 0 && p.scene.Holds(to.Step(direction)); steps-- {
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
	at, onBoard := p.cursor()
	switch mouse := (pointer{p}); {
	case p.previewing():
	case p.Hand.Busy():
		mouse.Release()
	case !onBoard:
		p.Board.PointAt(p.Hand.MiddleOf(p.Hand.Map.Terrain.Centre()))
	default:
		drags := p.Hand.Tool.Drags() || p.Hand.Tool == tools.Mark && p.Hand.Holds(at)
		mouse.Press(at, 0)
		if !drags {
			mouse.Release()
		}
	}
}

// Delete removes the entities in the selection, or else turns it to ground.
// With no selection it removes the selected entity, or else what is at the cursor.
func (p *Painter) Delete() {
	p.set(func(h *tools.Hand) {
		switch {
		case h.RemoveEntitiesIn(h.Selected()):
		case !h.Selected().Empty():
			h.Delete()
		case h.ChosenEntity() != nil:
			h.RemoveEntity(h.Chosen)
		case p.hovered != nil:
			h.RemoveAt(*p.hovered)
		}
	})
}
