package mapeditor

import (
	"image"

	"fyne.io/fyne/v2"

	"grimoire/arena/grid"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
)

// A pointer passes the board's strokes to the hand.
type pointer struct{ *Painter }

func (p pointer) Press(at grid.Point, keys fyne.KeyModifier) {
	if keys&fyne.KeyModifierControl != 0 {
		p.pick(at)
		return
	}
	if err := p.Hand.Press(p.forTool(at), keys&fyne.KeyModifierShift != 0); err != nil {
		p.host.Refuse(err)
	}
	if p.placesEntities() {
		p.page = EntitiesPage
	}
	p.Refresh()
}

func (p pointer) Drag(at grid.Point) {
	p.Hand.Drag(p.forTool(at))
	p.Refresh()
}

func (p pointer) Release() {
	p.Hand.Release()
	p.Refresh()
}

func (p *Painter) placesEntities() bool { return p.staging != nil && p.Hand.Tool == tools.Mark }

// forTool turns a position of the board into what the tool in hand takes.
func (p *Painter) forTool(at grid.Point) grid.Point {
	if p.placesEntities() {
		return at
	}
	return p.Hand.TileOf(at)
}

// cursor is the position under the pointer, if that is on the board.
func (p *Painter) cursor() (grid.Point, bool) {
	if p.hovered == nil {
		return grid.Point{}, false
	}
	return *p.hovered, p.scene.Holds(*p.hovered)
}

func (p *Painter) pick(at grid.Point) { p.ChooseTile(p.Hand.Map.Terrain.At(p.Hand.TileOf(at))) }

// secondaryTap removes a marker or an entity, or else picks the tile.
func (p *Painter) secondaryTap(at grid.Point, _ fyne.Position) {
	if p.previewing() {
		return
	}
	if !p.Hand.RemoveAt(at) {
		p.pick(at)
	}
	p.Refresh()
}

// A ToolChoice is one of the tools, as menus and buttons show it.
type ToolChoice struct {
	Tool tools.Tool
	Name string
	Key  fyne.KeyName
	icon ui.Icon
	hint string
}

// Icon is what its button shows.
func (c ToolChoice) Icon() ui.Icon { return c.icon }

// entityTool takes the place of the markers' in a situation.
var entityTool = ToolChoice{
	tools.Mark, "Entities", fyne.KeyS, ui.Pawn,
	"Click to place or select one, drag to move it, and right-click to remove it.",
}

// Tools lists the tools that can be chosen.
var Tools = []ToolChoice{
	{tools.Paint, "Brush", fyne.KeyB, ui.Brush, "Right-click picks up a tile."},
	{tools.Line, "Line", fyne.KeyL, ui.Stroke, "Shift keeps it straight or diagonal."},
	{tools.Rectangle, "Rectangle", fyne.KeyR, ui.Rectangle, "Shift makes a square."},
	{tools.Ellipse, "Ellipse", fyne.KeyO, ui.Ellipse, "Shift makes a circle."},
	{tools.Fill, "Fill", fyne.KeyG, ui.Bucket, "It fills the patch under the pointer."},
	{tools.Erase, "Eraser", fyne.KeyE, ui.Eraser, "It leaves open ground."},
	{tools.Pick, "Picker", fyne.KeyI, ui.Dropper, "It takes the tile under the pointer for the brush."},
	{tools.Select, "Select and move", fyne.KeyM, ui.Marquee,
		"Drag inside the selection, or use the arrow keys, to move it."},
	{tools.Mark, "Markers", fyne.KeyS, ui.Flag, "Click to place one, drag to move it, and right-click to remove it."},
}

func (p *Painter) set(change func(*tools.Hand)) {
	p.Do(func(h *tools.Hand) error {
		change(h)
		return nil
	})
}

// ChooseTool takes a tool in hand. Only the selection tool keeps the selection.
func (p *Painter) ChooseTool(tool tools.Tool) {
	p.set(func(h *tools.Hand) {
		h.Tool = tool
		if tool != tools.Select {
			h.Selection = image.Rectangle{}
		}
	})
}

// ChooseTile sets what is painted, and takes up the brush unless the tool in hand paints.
func (p *Painter) ChooseTile(symbol byte) {
	tool := p.Hand.Tool
	if tool > tools.Fill {
		tool = tools.Paint
	}
	p.Hand.Tile = symbol
	p.ChooseTool(tool)
}

// ChooseSymmetry sets how edits repeat.
func (p *Painter) ChooseSymmetry(symmetry grid.Symmetry) {
	p.set(func(h *tools.Hand) { h.Symmetry = symmetry })
}

// GrowBrush makes the brush wider, or narrower.
func (p *Painter) GrowBrush(by int) { p.toolbar.size.Set(p.Hand.Brush.Size + by) }

// Undo takes back the last edit.
func (p *Painter) Undo() { p.set((*tools.Hand).Undo) }

// Redo repeats the edit last undone.
func (p *Painter) Redo() { p.set((*tools.Hand).Redo) }

// SelectAll selects the whole map.
func (p *Painter) SelectAll() { p.set((*tools.Hand).SelectAll) }

// Copy puts the selection on the clipboard, as text.
func (p *Painter) Copy() {
	if text := p.Hand.Copy(); text != "" {
		fyne.CurrentApp().Clipboard().SetContent(text)
	}
}

// Cut copies the selection, and turns it to ground.
func (p *Painter) Cut() {
	p.Copy()
	p.set((*tools.Hand).Delete)
}

// Paste takes the clipboard's tiles in hand, to be stamped with a click.
func (p *Painter) Paste() {
	p.Do(func(h *tools.Hand) error { return h.Paste(fyne.CurrentApp().Clipboard().Content()) })
}

// Transform flips or rotates the stamp in hand, the selection, or the whole map.
func (p *Painter) Transform(motion grid.Motion) {
	p.reshape(func(h *tools.Hand) { h.Transform(motion) })
}

// A preview is what a press under the pointer would paint.
type preview struct {
	// tiles is as large as the map, with 0 where nothing would change.
	tiles  []byte
	bounds image.Rectangle
}

func (p *Painter) hover(at *grid.Point) {
	terrain, shown := p.Hand.Map.Terrain, &p.preview
	if len(shown.tiles) != len(terrain.Tiles) {
		shown.tiles = make([]byte, len(terrain.Tiles))
	} else if !shown.bounds.Empty() {
		clear(shown.tiles)
	}
	p.hovered, shown.bounds = at, (image.Rectangle{})
	if p.Hand.Grain() > 1 { // far out, a square is too small to hit
		const slackPoints = 5
		p.Hand.Slack = int(slackPoints / max(p.Board.TileSize(), 0.1))
	}
	if position, onBoard := p.cursor(); onBoard && !p.Hand.Busy() && !p.previewing() {
		tile := p.Hand.TileOf(position)
		low, high := tile, tile
		p.Hand.Preview(tile, func(q grid.Point, tile byte) {
			shown.tiles[terrain.Index(q)] = tile
			low, high = grid.Point{
				X: min(low.X, q.X), Y: min(low.Y, q.Y),
			}, grid.Point{X: max(high.X, q.X), Y: max(high.Y, q.Y)}
		})
		shown.bounds = tools.Span(low, high)
	}
	p.toolbar.describePointer()
}
