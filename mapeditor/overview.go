package mapeditor

import (
	"image"

	"fyne.io/fyne/v2"

	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/editor/ui"
)

// minimapSide is the longer side of the minimap, in points.
const minimapSide = 124

// An overview is the picture on the painter's minimap. The survey makes it in the background, so no stroke waits.
type overview struct {
	painter *Painter
	// shown is a copy of the map that the picture was made from, or nil.
	shown   *gamemap.Map
	picture image.Image
}

// miniature draws a map at twice the minimap's size.
func (p *Painter) miniature(terrain *grid.Grid) image.Image {
	longer := max(terrain.Width, terrain.Height)
	width, height := max(2*minimapSide*terrain.Width/longer, 1), max(2*minimapSide*terrain.Height/longer, 1)
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y,
				p.colours[terrain.At(grid.Point{X: x * terrain.Width / width, Y: y * terrain.Height / height})])
		}
	}
	return picture
}

// box returns where the map is drawn, and its points to a position of the board.
func (m *overview) box(size fyne.Size) (ui.Box, float32) {
	width, height := float32(m.shown.Terrain.Width), float32(m.shown.Terrain.Height)
	scale := minimapSide / max(width, height)
	return ui.Whole(size).Inset((size.Width-width*scale)/2, (size.Height-height*scale)/2),
		scale / float32(m.painter.Hand.Grain())
}

func (m *overview) Draw(d *ui.Drawing, size fyne.Size) {
	if m.shown == nil {
		return
	}
	box, scale := m.box(size)
	d.Image(box, m.picture)
	for _, e := range m.painter.scene.Entities {
		if m.painter.staging != nil && !m.painter.game.Info().Embodies(e.Kind) {
			continue
		}
		dot := ui.Box{X: box.X + float32(e.At.X)*scale, Y: box.Y + float32(e.At.Y)*scale, Width: scale, Height: scale}
		d.Fill(dot.Square(8), ui.Bar, 4)
		d.Paint(dot.Square(6), m.painter.seatColours.Of(e.Seat), 3)
	}
	if view := m.painter.Board.View(); !m.painter.Board.Fitted() {
		left, top := max(float32(view.Min.X)*scale, 0), max(float32(view.Min.Y)*scale, 0)
		right, bottom := min(float32(view.Max.X)*scale, box.Width), min(float32(view.Max.Y)*scale, box.Height)
		frame := ui.Box{X: box.X + left, Y: box.Y + top, Width: max(right-left, 4), Height: max(bottom-top, 4)}
		d.Outline(frame, ui.Bar, 0)
		d.Outline(frame.Inset(1, 1), ui.Text, 0)
	}
}

func (m *overview) TileAt(at fyne.Position, size fyne.Size) (grid.Point, bool) {
	if m.shown == nil {
		return grid.Point{}, false
	}
	box, scale := m.box(size)
	return grid.Point{X: int((at.X - box.X) / scale), Y: int((at.Y - box.Y) / scale)}, true
}
