package board

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

var _ interface {
	fyne.Tappable
	fyne.SecondaryTappable
	fyne.Draggable
	fyne.Scrollable
	desktop.Mouseable
	desktop.Hoverable
	desktop.Cursorable
} = (*Board)(nil)

const (
	// scrollPerDoubling is how far the wheel turns to double the scale: about three notches.
	scrollPerDoubling = 80
	// clickSlop is how far the pointer may wander during a click.
	clickSlop = 4
)

// A pointer is what the mouse is doing on the board.
type pointer struct {
	at     fyne.Position
	inside bool
	// entity is the one that it was over when it last moved.
	entity event.ID
	// panning is set while a button pans, and travelled is how far it has gone.
	panning   bool
	travelled float64
	// mayTap is set while that button is the primary one.
	mayTap bool
	// stroke is the tool in use, if any, and strokeTile the last tile that it was given.
	stroke     Tool
	strokeTile grid.Point
}

// Scrolled zooms at the pointer.
func (b *Board) Scrolled(e *fyne.ScrollEvent) {
	if e.Scrolled.DY != 0 {
		b.zoom(math.Exp2(float64(e.Scrolled.DY)/scrollPerDoubling), e.Position)
	}
}

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(e *fyne.PointEvent) {
	b.pointer.at = e.Position
	if tile, onMap := b.TileAt(e.Position); onMap && b.Tool == nil && b.OnTap != nil {
		b.OnTap(tile)
	}
}

// TappedSecondary ignores the tap that Fyne reports at the end of a pan.
func (b *Board) TappedSecondary(e *fyne.PointEvent) {
	b.pointer.at = e.Position
	if tile, onMap := b.TileAt(e.Position); onMap && b.pointer.travelled <= clickSlop && b.OnSecondaryTap != nil {
		b.OnSecondaryTap(tile, e.AbsolutePosition)
	}
}

// MouseDown starts a stroke or a pan.
func (b *Board) MouseDown(e *desktop.MouseEvent) {
	b.release()
	b.pointer.at, b.pointer.travelled = e.Position, 0
	b.pointer.panning = e.Button != desktop.MouseButtonPrimary
	if tile, onMap := b.TileAt(e.Position); onMap && !b.pointer.panning && b.Tool != nil {
		b.pointer.stroke, b.pointer.strokeTile = b.Tool, tile
		b.Tool.Press(tile, e.Modifier)
	}
}

// MouseUp implements desktop.Mouseable.
func (b *Board) MouseUp(*desktop.MouseEvent) { b.release() }

// Dragged continues a stroke, or else pans.
func (b *Board) Dragged(e *fyne.DragEvent) {
	if b.pointer.stroke == nil && !b.pointer.panning {
		b.pointer.at = e.Position.Subtract(e.Dragged)
		b.pointer.travelled = 0
		b.pointer.panning, b.pointer.mayTap = true, true
	}
	b.moveTo(e.Position)
}

// DragEnd takes a tiny drag for a click by an unsteady hand.
func (b *Board) DragEnd() {
	b.release()
	if b.pointer.mayTap && b.pointer.travelled <= clickSlop {
		b.Tapped(&fyne.PointEvent{Position: b.pointer.at})
	}
	b.pointer.mayTap = false
}

// MouseIn implements desktop.Hoverable.
func (b *Board) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }

// MouseMoved also pans, since Fyne reports no drags of the secondary button.
func (b *Board) MouseMoved(e *desktop.MouseEvent) {
	if e.Button == 0 {
		// The button was let go where the board could not hear of it.
		b.release()
	}
	b.pointer.inside = true
	b.moveTo(e.Position)
}

// MouseOut implements desktop.Hoverable.
func (b *Board) MouseOut() {
	b.pointer.inside = false
	b.trackPointer()
}

// Cursor is a crosshair while a tool is in hand.
func (b *Board) Cursor() desktop.Cursor {
	if b.Tool != nil {
		return desktop.CrosshairCursor
	}
	return desktop.DefaultCursor
}

func (b *Board) moveTo(at fyne.Position) {
	step := at.Subtract(b.pointer.at)
	b.pointer.at = at
	if b.pointer.panning {
		b.pointer.travelled += math.Hypot(float64(step.X), float64(step.Y))
		if b.pointer.travelled > clickSlop {
			b.pan(step)
		}
	}
	if tile, _ := b.TileAt(at); b.pointer.stroke != nil && tile != b.pointer.strokeTile {
		b.pointer.strokeTile = tile
		b.pointer.stroke.Drag(tile)
	}
	b.trackPointer()
	if pointed := b.pointed(); pointed != b.pointer.entity { // figures do not keep to the edges of tiles
		b.pointer.entity = pointed
		b.raster.Refresh()
		if b.options.Hovered != nil && b.OnHover != nil {
			b.OnHover(*b.options.Hovered)
		}
	}
}

func (b *Board) release() {
	stroke := b.pointer.stroke
	b.pointer.stroke, b.pointer.panning = nil, false
	if stroke != nil {
		stroke.Release()
	}
}

// SetPointsAtEntities says whether clicks are for entities, and not for tiles. If so, and there is no Tool, the board
// brackets the one under the pointer, and lets those of a fight stand apart from their tiles.
func (b *Board) SetPointsAtEntities(points bool) { b.pointsAtEntities = points }

func (b *Board) keepsToTiles() bool { return !b.pointsAtEntities || b.Tool != nil }

// EntitiesUnderPointer returns the entity that is drawn there, and any that share its tile, from the front.
func (b *Board) EntitiesUnderPointer() []event.ID {
	camera, options := b.camera(), b.options
	options.Density = 1
	options.KeepsToTiles = b.keepsToTiles()
	viewport := image.Rect(0, 0, int(b.Size().Width), int(b.Size().Height))
	return b.renderer.Pick(viewport, b.frame, camera, options, b.underPointer())
}

func (b *Board) underPointer() paint.Vec {
	return b.camera().Position(float64(b.pointer.at.X), float64(b.pointer.at.Y))
}

func (b *Board) isPointing() bool {
	return !b.keepsToTiles() && b.options.Hovered != nil && !b.pointer.panning
}

func (b *Board) pointed() event.ID {
	if !b.isPointing() {
		return 0
	}
	if ids := b.EntitiesUnderPointer(); len(ids) > 0 {
		return ids[0]
	}
	return 0
}

// PointAt is the keyboard's way to put the pointer on a tile, which it brings into view.
func (b *Board) PointAt(tile grid.Point) {
	b.Reveal(tile)
	b.pointer.at = b.PositionOf(tile)
	b.pointer.inside = true
	b.trackPointer()
}

// trackPointer notices a new tile under the pointer, whichever of them moved.
func (b *Board) trackPointer() {
	tile, onMap := b.TileAt(b.pointer.at)
	hovering, before := onMap && b.pointer.inside, b.options.Hovered
	switch {
	case hovering && (before == nil || *before != tile):
		b.options.Hovered = &tile
		if b.OnHover != nil {
			b.OnHover(tile)
		}
	case !hovering && before != nil:
		b.options.Hovered = nil
		if b.OnLeave != nil {
			b.OnLeave()
		}
	default:
		return
	}
	b.raster.Refresh()
}
