package designer

import (
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/arena/grid"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
)

func (d *Designer) point(at *grid.Point) {
	d.cursor = at
	d.toolbar.describeCursor()
	d.Board.Refresh()
}

// Confirm is a click at the cursor. Where a click would begin a drag, the next one ends it.
func (d *Designer) Confirm() {
	if d.cursor == nil {
		d.point(new(d.ground.Centre()))
	} else {
		d.page.confirm(*d.cursor)
	}
}

// Delete takes away what is at the cursor, or the selection.
func (d *Designer) Delete() {
	if !d.ShowsFormation() && !d.shape.hand.Selected().Empty() {
		d.shape.use((*tools.Hand).Delete)
	} else if at := d.cursor; at != nil {
		d.do(func() { d.page.remove(*at) })
	}
}

// TypedKey handles the keys that no menu lists, and reports whether it used one.
func (d *Designer) TypedKey(key *fyne.KeyEvent) bool {
	switch arrow := slices.Index([]fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight}, key.Name); {
	case arrow >= 0:
		d.moveCursor(grid.Direction(arrow))
	case ui.IsReturn(key):
		d.Confirm()
	case key.Name == fyne.KeyBackspace:
		d.Delete()
	case key.Name == fyne.KeyEscape && d.page.abandon():
		d.Document.Abandon()
		d.refresh()
	default:
		return false
	}
	return true
}

func (d *Designer) moveCursor(direction grid.Direction) {
	to := d.ground.Centre()
	if d.cursor != nil {
		to = d.cursor.Step(direction)
	}
	if !d.page.arrow(direction) && d.ground.Contains(to) {
		d.page.Drag(to)
		d.Board.Reveal(to)
		d.point(&to)
	}
}
