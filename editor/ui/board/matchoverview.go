package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/editor/ui"
)

// matchOverviewSide is in points.
const matchOverviewSide = 132

// A matchOverview is the board's own frame in small, with a dot for each unit.
type matchOverview struct {
	board  *Board
	raster *canvas.Raster
	// ground is a picture of terrain, which is made again only for another map or size.
	terrain         *grid.Grid
	ground, picture *image.RGBA
}

// NewMatchMinimap returns a minimap that follows every frame, and shows only while the board is zoomed in.
func (b *Board) NewMatchMinimap() *Minimap {
	overview := &matchOverview{board: b}
	overview.raster = canvas.NewRaster(overview.paint)
	m := b.NewMinimap(matchOverviewSide, overview)
	m.followsFrames = true
	m.follow()
	return m
}

func (m *matchOverview) Draw(d *ui.Drawing, size fyne.Size) {
	d.Place(m.raster, ui.Whole(size))
	m.raster.Refresh()
}

func (m *matchOverview) TileAt(at fyne.Position, _ fyne.Size) (grid.Point, bool) {
	return m.camera(matchOverviewSide).Position(float64(at.X), float64(at.Y)).Tile(), true
}

// camera fits the scene in a square.
func (m *matchOverview) camera(side int) render.Camera {
	return render.Fit(render.Extent(m.board.art, m.board.frame.Scene), image.Rect(0, 0, side, side))
}

func (m *matchOverview) paint(side, _ int) image.Image {
	b, bounds := m.board, image.Rect(0, 0, side, side)
	scene := b.frame.Scene
	if scene == nil {
		return image.NewRGBA(bounds)
	}
	camera := m.camera(side)
	c := &paint.Canvas{
		Origin: image.Pt(int(camera.X), int(camera.Y)), Scale: camera.Scale, Density: float64(side) / matchOverviewSide,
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
			c.Disc(at, c.Points(3), b.options.Colours.Of(e.Seat))
		default:
			c.Fill(paint.Square(at, c.Points(1)-0.5), b.options.Colours.Of(e.Seat))
		}
	}
	view := b.View()
	c.Outline(view.Grow(max(c.Points(3)-view.Size().Y/2, 0)), c.Points(1), paint.White)
	return m.picture
}
