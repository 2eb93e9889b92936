package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
)

// minimapSide is in points.
const minimapSide = 132

// A Minimap shows all of a board's match, and the part in view. Clicking or dragging moves the view.
type Minimap struct {
	widget.BaseWidget
	board  *Board
	raster *canvas.Raster
	// ground is a picture of terrain, which is made again only for another map or size.
	terrain         *grid.Grid
	ground, picture *image.RGBA
}

// NewMinimap returns a minimap that follows the board, and shows only while that is zoomed in.
func (b *Board) NewMinimap() *Minimap {
	m := &Minimap{board: b}
	m.raster = canvas.NewRaster(m.draw)
	m.raster.SetMinSize(fyne.NewSquareSize(minimapSide))
	m.ExtendBaseWidget(m)
	b.minimap = m
	m.follow()
	return m
}

// CreateRenderer implements fyne.Widget.
func (m *Minimap) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(m.raster) }

func (m *Minimap) follow() {
	if m == nil {
		return
	}
	if m.board.Fitted() {
		m.Hide()
	} else {
		m.raster.Refresh()
		if !m.Visible() {
			m.Show()
		}
	}
}

// camera fits the scene in a square.
func (m *Minimap) camera(side int) render.Camera {
	return render.Fit(render.Extent(m.board.art, m.board.frame.Scene), image.Rect(0, 0, side, side))
}

func (m *Minimap) draw(side, _ int) image.Image {
	b, bounds := m.board, image.Rect(0, 0, side, side)
	scene := b.frame.Scene
	if scene == nil {
		return image.NewRGBA(bounds)
	}
	camera := m.camera(side)
	c := &paint.Canvas{
		Origin: image.Pt(int(camera.X), int(camera.Y)), Scale: camera.Scale, Density: float64(side) / minimapSide,
	}
	if m.terrain != scene.Terrain || m.ground.Rect != bounds {
		m.terrain = scene.Terrain
		m.ground = image.NewRGBA(bounds)
		m.picture = image.NewRGBA(bounds)
		b.art.PaintTerrain(&paint.Canvas{
			Image: m.ground, Origin: c.Origin, Scale: c.Scale * float64(max(scene.Grain, 1)), Density: c.Density,
		}, scene.Terrain)
	}
	c.Image = m.picture
	copy(m.picture.Pix, m.ground.Pix)
	for i := range scene.Entities {
		e := &scene.Entities[i]
		switch kind, at := b.info.Kinds[e.Kind], paint.Middle(e.At); {
		case kind.Neutral || b.options.Sight != nil && !b.options.Sight.Entity(e):
		case kind.Leader:
			c.Disc(at, c.Points(4), paint.White)
			c.Disc(at, c.Points(3), render.SeatColor(e.Seat))
		default:
			c.Fill(paint.Square(at, c.Points(1)-0.5), render.SeatColor(e.Seat))
		}
	}
	view := b.View()
	c.Outline(view.Grow(max(c.Points(3)-view.Size().Y/2, 0)), c.Points(1), paint.White)
	return m.picture
}

// Tapped implements fyne.Tappable.
func (m *Minimap) Tapped(e *fyne.PointEvent) {
	m.board.CentreOn(m.camera(minimapSide).Position(float64(e.Position.X), float64(e.Position.Y)).Tile())
}

// Dragged implements fyne.Draggable.
func (m *Minimap) Dragged(e *fyne.DragEvent) { m.Tapped(&e.PointEvent) }

// DragEnd implements fyne.Draggable.
func (*Minimap) DragEnd() {}

// MouseDown keeps the board beneath from hearing of it.
func (*Minimap) MouseDown(*desktop.MouseEvent) {}

// MouseUp implements desktop.Mouseable.
func (*Minimap) MouseUp(*desktop.MouseEvent) {}
