// Package board is the widget that shows a map or a match, and zooms and pans. The match view, the painter, the
// designer and the set-up page all use it.
//
// Make a [Board] with [New], and give it frames with [Board.SetFrame]; package render draws the pixels.
// [Board.Follow] keeps the selected entity in view, and [Board.EntitiesUnderPointer] says what a click is on.
// To edit with the mouse, set a [Tool]. [Board.Controls] and [Board.NewMinimap] make the widgets that go with a board.
//
// The board keeps the frame that it is given, without copying it. Positions are in Fyne's points, not pixels.
package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"grimoire/arena/artwork"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/timeline"
)

// A Board shows one frame at a time. Its tiles are squares in a scene with a grain.
// Like any widget, it belongs to the main goroutine.
type Board struct {
	widget.BaseWidget

	// OnHover is called for each new tile under the pointer, and OnLeave when there is none.
	OnHover func(grid.Point)
	OnLeave func()
	// OnTap and OnSecondaryTap are called for clicks on a tile. The second is also
	// told where on the window's canvas, for a menu.
	OnTap          func(grid.Point)
	OnSecondaryTap func(tile grid.Point, onCanvas fyne.Position)
	// OnFollowChange is called when the view starts or stops following the selected entity.
	OnFollowChange func()
	// Tool, unless nil, takes over the primary button, and so OnTap. The middle
	// and secondary buttons always pan.
	Tool Tool

	info    *gameinfo.Info
	art     artwork.Art
	minimap *Minimap
	// side is nil unless there are SideControls.
	side     fyne.CanvasObject
	renderer *render.Renderer
	raster   *canvas.Raster
	pixels   image.RGBA
	frame    timeline.Frame
	options  render.Options
	// chosen is the camera that the user chose, in points; nil keeps the map fitted.
	chosen           *render.Camera
	followsZone      bool
	follows          bool
	pointsAtEntities bool
	pointer          pointer
}

// A Tool edits with the primary button. A stroke starts on the map, but may leave it.
type Tool interface {
	Press(tile grid.Point, keys fyne.KeyModifier)
	// Drag is called for each new tile, which need not touch the last or be on the map.
	Drag(tile grid.Point)
	Release()
}

// New returns an empty board for a game.
func New(info *gameinfo.Info, art artwork.Art) *Board {
	b := &Board{info: info, art: art, renderer: render.New(info, art), options: render.Options{AllowCoarse: true}}
	b.raster = canvas.NewRaster(b.draw)
	b.raster.ScaleMode = canvas.ImageScalePixels
	b.raster.SetMinSize(fyne.NewSquareSize(120))
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.raster) }

// SetFrame shows a frame, which must stay valid until the next. Call it again,
// or Refresh, after changing its terrain. A map of a new size is fitted.
func (b *Board) SetFrame(frame timeline.Frame) {
	before := b.terrain()
	b.frame = frame
	if after := b.terrain(); before == nil || after == nil || before.Width != after.Width ||
		before.Height != after.Height {
		b.chosen = nil
		b.setFollows(false)
		b.trackPointer()
	}
	b.keepUp()
	if b.minimap != nil && b.minimap.followsFrames {
		b.minimap.follow()
	}
	b.raster.Refresh()
}

// SetSight shows only what one bot or minion sees; nil shows everything.
func (b *Board) SetSight(sight timeline.Sight) {
	b.options.Sight = sight
	b.raster.Refresh()
}

// SetSelected marks an entity; 0 marks none.
func (b *Board) SetSelected(id event.ID) {
	b.options.Selected = id
	b.keepUp()
	b.raster.Refresh()
}

// Colours are those that SetColours gave.
func (b *Board) Colours() render.Colours { return b.options.Colours }

// SetColours says which seat is the user's own.
func (b *Board) SetColours(colours render.Colours) {
	b.options.Colours = colours
	b.raster.Refresh()
}

// SetLight chooses a day sky or a night sky.
func (b *Board) SetLight(light bool) {
	b.options.Light = light
	b.raster.Refresh()
}

// SetMarks says which seats' marks are drawn; nil draws all.
func (b *Board) SetMarks(shows func(seat int) bool) {
	b.options.ShowsMarks = shows
	b.raster.Refresh()
}

// SetOverlays replaces the caller's own notes on the board.
func (b *Board) SetOverlays(overlays render.Overlays) {
	b.options.Overlays = overlays
	b.raster.Refresh()
}

func (b *Board) terrain() *grid.Grid {
	if b.frame.Scene == nil {
		return nil
	}
	return b.frame.Scene.Terrain
}

// draw is given the widget's size in the screen's own pixels.
func (b *Board) draw(width, height int) image.Image {
	if bytes := 4 * width * height; cap(b.pixels.Pix) < bytes {
		// Room to spare, since a window being enlarged asks for a little more each frame.
		b.pixels.Pix = make([]byte, bytes+bytes/4)
	}
	b.pixels = image.RGBA{Pix: b.pixels.Pix[:4*width*height], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	density := float64(width) / float64(max(b.Size().Width, 1))
	camera := b.camera()
	b.options.Density = density
	b.options.KeepsToTiles = b.keepsToTiles()
	b.options.Pointer = nil
	if b.isPointing() {
		b.options.Pointer = new(b.underPointer())
	}
	if !b.renderer.Draw(&b.pixels, b.frame,
		render.Camera{Scale: camera.Scale * density, X: camera.X * density, Y: camera.Y * density}, b.options) {
		b.raster.Refresh()
	}
	return &b.pixels
}
