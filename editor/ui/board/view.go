package board

import (
	"image"

	"fyne.io/fyne/v2"

	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
)

const (
	// largestScale is in points a tile.
	largestScale = 128
	zoomStep     = 1.4
)

// Fit shows the whole map, and keeps it so until the next zoom or pan.
func (b *Board) Fit() {
	b.chosen = nil
	b.setFollows(false)
	b.viewChanged()
}

// Fitted reports whether the whole map is being kept in view.
func (b *Board) Fitted() bool { return b.chosen == nil }

// ZoomIn magnifies the middle of the view.
func (b *Board) ZoomIn() { b.zoom(zoomStep, b.middle()) }

// ZoomOut undoes a ZoomIn. Zooming out as far as the whole map fits it.
func (b *Board) ZoomOut() { b.zoom(1/zoomStep, b.middle()) }

// CentreOn brings a tile to the middle of the view, unless the whole map is fitted in it.
func (b *Board) CentreOn(tile grid.Point) { b.CentreAt(paint.Middle(tile)) }

// CentreAt is CentreOn for any position, in tiles.
func (b *Board) CentreAt(at paint.Vec) {
	if middle := b.middle(); !b.Fitted() {
		b.choose(b.camera().Holding(at, float64(middle.X), float64(middle.Y)))
	}
}

// Frame zooms to the tiles within a radius of one, unless fitting the map shows them as large.
func (b *Board) Frame(centre grid.Point, radius int) {
	scale := min(float64(min(b.Size().Width, b.Size().Height))/float64(2*radius+1), largestScale)
	if scale > b.fitted().Scale {
		b.choose(render.Camera{Scale: scale})
		b.CentreOn(centre)
	}
}

// Steady returns a function that puts a tile where another is now, and as large, for a map that is about to grow.
func (b *Board) Steady(before grid.Point) func(after grid.Point) {
	camera, at := b.camera(), b.PositionOf(before)
	return func(after grid.Point) { b.choose(camera.Holding(paint.Middle(after), float64(at.X), float64(at.Y))) }
}

// Reveal centres a tile if it is out of view, or nearly so.
func (b *Board) Reveal(tile grid.Point) {
	at, middle := b.PositionOf(tile), b.middle()
	if max(at.X-middle.X, middle.X-at.X) > middle.X*0.8 || max(at.Y-middle.Y, middle.Y-at.Y) > middle.Y*0.8 {
		b.CentreOn(tile)
	}
}

// TileSize is the side of a tile on the widget.
func (b *Board) TileSize() float32 { return float32(b.camera().Scale) }

// PositionOf returns where the middle of a tile is on the widget.
func (b *Board) PositionOf(tile grid.Point) fyne.Position {
	x, y := b.camera().Pixel(paint.Middle(tile))
	return fyne.NewPos(float32(x), float32(y))
}

// TileAt returns the tile at a position on the widget, and whether it is on the map.
func (b *Board) TileAt(at fyne.Position) (grid.Point, bool) {
	tile := b.camera().Position(float64(at.X), float64(at.Y)).Tile()
	return tile, b.terrain() != nil && b.frame.Scene.Holds(tile)
}

// Resize keeps the same tile in the middle of the view.
func (b *Board) Resize(size fyne.Size) {
	if b.chosen != nil {
		b.chosen.X += float64(size.Width-b.Size().Width) / 2
		b.chosen.Y += float64(size.Height-b.Size().Height) / 2
	}
	b.BaseWidget.Resize(size)
}

func (b *Board) grain() int {
	if b.frame.Scene == nil {
		return 0
	}
	return b.frame.Scene.Grain
}

func (b *Board) middle() fyne.Position { return fyne.NewPos(b.Size().Width/2, b.Size().Height/2) }

func (b *Board) camera() render.Camera {
	if b.chosen != nil {
		return *b.chosen
	}
	return b.fitted()
}

// SetFollowsZone makes the fitted view close in as the deadly zone does.
func (b *Board) SetFollowsZone(follows bool) {
	b.followsZone = follows
	b.viewChanged()
}

// fittedArea is the map, less the rings that the zone has held for a while.
func (b *Board) fittedArea() paint.Rect {
	const ringsKept, leastSide = 2, 16
	area, terrain := render.Extent(b.art, b.frame.Scene), b.terrain()
	zone := float64(b.frame.Scene.Zone)
	if b.frame.Next != nil {
		t := b.frame.Progress
		zone += float64(b.frame.Next.Zone-b.frame.Scene.Zone) * t * t * (3 - 2*t)
	}
	rings := min(zone-ringsKept, float64(min(terrain.Width, terrain.Height)-leastSide)/2)
	if !b.followsZone || rings <= -ringsKept {
		return area
	}
	// The scenery goes first, over the rings that are kept.
	share := min(1+rings/ringsKept, 1)
	toward := func(from, to float64) float64 { return from + (to-from)*share }
	rings = max(rings, 0)
	return paint.Rect{
		Min: paint.Vec{X: toward(area.Min.X, rings), Y: toward(area.Min.Y, rings)},
		Max: paint.Vec{
			X: toward(area.Max.X, float64(terrain.Width)-rings), Y: toward(area.Max.Y, float64(terrain.Height)-rings),
		},
	}
}

func (b *Board) fitted() render.Camera {
	if b.terrain() == nil {
		return render.Camera{Scale: 1}
	}
	area, viewport := b.fittedArea(), image.Rect(0, 0, int(b.Size().Width), int(b.Size().Height))
	camera := render.Fit(area, viewport)
	camera = camera.Zoomed(min(camera.Scale, largestScale), float64(b.middle().X), float64(b.middle().Y))
	if b.side == nil {
		return camera
	}
	viewport.Max.X -= int(b.side.Size().Width)
	if right, _ := camera.Pixel(area.Max); right > float64(viewport.Max.X) {
		return render.Fit(area, viewport)
	}
	return camera
}

func (b *Board) zoom(factor float64, at fyne.Position) {
	const slack = 1.001
	scale := min(b.camera().Scale*factor, largestScale/max(float64(b.grain())/3, 1))
	if factor < 1 && scale <= b.fitted().Scale*slack {
		b.Fit()
		return
	}
	x, y := float64(at.X), float64(at.Y)
	if followed, found := b.followed(); found {
		x, y = b.camera().Pixel(followed)
	}
	b.choose(b.camera().Zoomed(scale, x, y))
}

func (b *Board) pan(by fyne.Position) {
	b.setFollows(false)
	camera := b.camera()
	b.choose(render.Camera{Scale: camera.Scale, X: camera.X + float64(by.X), Y: camera.Y + float64(by.Y)})
}

// choose adopts a camera, moved if need be so that the map cannot be lost from view.
func (b *Board) choose(camera render.Camera) {
	const keptInView = 48
	if b.terrain() == nil {
		return
	}
	width, height := b.frame.Scene.Size()
	camera.X = min(max(camera.X, keptInView-float64(width)*camera.Scale), float64(b.Size().Width)-keptInView)
	camera.Y = min(max(camera.Y, keptInView-float64(height)*camera.Scale), float64(b.Size().Height)-keptInView)
	b.chosen = &camera
	b.viewChanged()
}

// View is the part of the board that shows, in tiles.
func (b *Board) View() paint.Rect {
	camera := b.camera()
	return paint.Rect{
		Min: camera.Position(0, 0), Max: camera.Position(float64(b.Size().Width), float64(b.Size().Height)),
	}
}

func (b *Board) viewChanged() {
	b.trackPointer()
	if b.minimap != nil {
		b.minimap.follow()
	}
	b.raster.Refresh()
}
