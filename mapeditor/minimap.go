package mapeditor

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/editor/ui"
)

// minimapSide is the longer side of the minimap, in points.
const minimapSide = 124

// A minimap shows the whole map and the part in view. Clicking or dragging moves the view.
type minimap struct {
	widget.BaseWidget
	painter *Painter
	// shown is a copy of the map that the picture was made from, or nil.
	shown   *gamemap.Map
	picture image.Image
}

func newMinimap(p *Painter) *minimap {
	m := &minimap{painter: p}
	m.ExtendBaseWidget(m)
	return m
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

func (m *minimap) show(shown *gamemap.Map, picture image.Image) {
	m.shown, m.picture = shown, picture
	m.Refresh()
}

func (m *minimap) CreateRenderer() fyne.WidgetRenderer {
	return ui.NewDrawing(m, func() fyne.Size { return fyne.NewSquareSize(minimapSide) }, m.draw)
}

// box returns where the map is drawn, and its points a tile.
func (m *minimap) box() (ui.Box, float32) {
	width, height := float32(m.shown.Terrain.Width), float32(m.shown.Terrain.Height)
	scale := minimapSide / max(width, height)
	return ui.Whole(m.Size()).Inset((m.Size().Width-width*scale)/2, (m.Size().Height-height*scale)/2), scale
}

func (m *minimap) draw(d *ui.Drawing, _ fyne.Size) {
	if m.shown == nil {
		return
	}
	box, scale := m.box()
	d.Image(box, m.picture)
	for _, e := range m.shown.Scene(m.painter.game.Info()).Entities {
		dot := ui.Box{X: box.X + float32(e.At.X)*scale, Y: box.Y + float32(e.At.Y)*scale, Width: scale, Height: scale}
		d.Fill(dot.Square(8), ui.Bar, 4)
		d.Paint(dot.Square(6), render.SeatColor(e.Seat), 3)
	}
	if view := m.painter.Board.View(); !m.painter.Board.Fitted() {
		left, top := max(float32(view.Min.X)*scale, 0), max(float32(view.Min.Y)*scale, 0)
		right, bottom := min(float32(view.Max.X)*scale, box.Width), min(float32(view.Max.Y)*scale, box.Height)
		frame := ui.Box{X: box.X + left, Y: box.Y + top, Width: max(right-left, 4), Height: max(bottom-top, 4)}
		d.Outline(frame, ui.Bar, 0)
		d.Outline(frame.Inset(1, 1), ui.Text, 0)
	}
}

func (m *minimap) Tapped(e *fyne.PointEvent) {
	if m.shown != nil {
		box, scale := m.box()
		m.painter.Board.CentreOn(
			grid.Point{X: int((e.Position.X - box.X) / scale), Y: int((e.Position.Y - box.Y) / scale)})
	}
}

func (m *minimap) Dragged(e *fyne.DragEvent) { m.Tapped(&e.PointEvent) }

func (*minimap) DragEnd() {}
