package designer

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/views/designer/edits"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/mapeditor"
	"grimoire/mapeditor/tools"
)

// A shapePage lends the shape of the chosen type to the painter's tools, and takes back what they make of it.
type shapePage struct {
	*Designer
	hand *tools.Hand
	// aiming is set while the origin is being dragged. It is no marker to the hand, whose symmetry would repeat it.
	aiming bool
}

func newShapePage(d *Designer) *shapePage {
	p := &shapePage{Designer: d, hand: tools.NewHand(tools.NewDocument(edits.ShapeInfo, d.Document.Sheet()))}
	p.hand.Filled, p.hand.Symmetry = true, grid.LeftRight
	return p
}

func (p *shapePage) follow() *grid.Grid {
	sheet, held := p.Document.Sheet(), p.hand.Map
	if !p.hand.Busy() &&
		(!slices.Equal(sheet.Terrain.Tiles, held.Terrain.Tiles) || !slices.Equal(sheet.Spawns, held.Spawns)) {
		p.hand.Replace(sheet)
	}
	return sheet.Terrain
}

// keep gives the type what the hand has drawn.
func (p *shapePage) keep() {
	origin := p.hand.Map.Terrain.Centre()
	if len(p.hand.Map.Spawns) > 0 {
		origin = p.hand.Map.Spawns[0]
	}
	p.Document.SetShape(p.hand.Map.Terrain, origin)
}

// use carries out a command that edits with the hand.
func (p *shapePage) use(command func(*tools.Hand)) {
	p.ShowFormation(false)
	p.doToType(func(*team.Type) {
		command(p.hand)
		p.keep()
	})
}

func (p *shapePage) Press(tile grid.Point, keys fyne.KeyModifier) {
	if p.Document.Type() == nil {
		return
	}
	p.aiming = p.hand.Tool == tools.Mark
	if !p.aiming {
		_ = p.hand.Press(tile, keys&fyne.KeyModifierShift != 0) // only a marker can be refused
	}
	p.Drag(tile)
}

func (p *shapePage) Drag(tile grid.Point) {
	switch {
	case p.aiming && p.ground.Contains(tile):
		p.Document.SetShape(p.hand.Map.Terrain, tile)
	case p.hand.Busy():
		p.hand.Drag(tile)
		p.keep()
	default:
		return
	}
	p.refresh()
}

func (p *shapePage) Release() {
	if p.aiming || p.hand.Busy() {
		p.aiming = false
		p.hand.Release()
		p.Document.Commit()
		p.refresh()
	}
}

func (p *shapePage) abandon() bool {
	if !p.hand.Busy() {
		p.hand.Selection = (image.Rectangle{})
		if p.hand.Tool == tools.Stamp {
			p.hand.Tool = tools.Select
		}
	}
	p.aiming = false
	p.hand.Abandon()
	return true
}

func (p *shapePage) confirm(tile grid.Point) {
	if p.hand.Busy() {
		p.Release()
	} else {
		p.Press(tile, 0)
		if !p.hand.Tool.Drags() {
			p.Release()
		}
	}
}

func (p *shapePage) arrow(direction grid.Direction) bool {
	nudges := !p.hand.Busy() && !p.hand.Selected().Empty()
	if nudges {
		p.use(func(h *tools.Hand) { h.Nudge(direction) })
	}
	return nudges
}

func (p *shapePage) remove(tile grid.Point) {
	p.use(func(h *tools.Hand) {
		eraser := tools.Hand{Document: h.Document, Tool: tools.Erase, Brush: tools.Brush{Size: 1}}
		_ = eraser.Press(tile, false) // only a marker can be refused
		eraser.Release()
	})
}

func (p *shapePage) transform(motion grid.Motion) {
	p.hand.Transform(motion)
	p.keep()
}

func (p *shapePage) describe(tile grid.Point) string {
	switch t := p.Document.Type(); {
	case t == nil:
		return ""
	case !p.hand.Drawn.Empty():
		return fmt.Sprintf("%d×%d", p.hand.Drawn.Dx(), p.hand.Drawn.Dy())
	case p.hand.Tool == tools.Mark:
		return "Click the square that shots leave from."
	case t.Shape[tile.Y][tile.X] == team.Origin:
		return "The firing origin. S moves it."
	case t.Shape[tile.Y][tile.X] == team.Square:
		return "Right-click rubs it out."
	}
	return ""
}

func (p *shapePage) draw(c *paint.Canvas, colours palette) {
	drawSheet(c, p.ground, colours)
	t := p.Document.Type()
	if t == nil {
		return
	}
	mapeditor.DrawAxes(c, p.ground, p.hand.InForce())
	sheet, ink := p.Document.Sheet(), typeColour(p.Document.Chosen)
	for i, tile := range sheet.Terrain.Tiles {
		if tile == team.Square {
			drawSquare(c, sheet.Terrain.Point(i), ink)
		}
	}
	if p.cursor != nil && !p.hand.Busy() {
		p.hand.Preview(*p.cursor, func(at grid.Point, tile byte) {
			if tile != sheet.Terrain.At(at) {
				c.Fill(squareAt(at).Grow(-0.04),
					map[bool]color.NRGBA{
						true: paint.Fade(ink, 0.35), false: paint.Fade(colours.sheet, 0.7),
					}[tile == team.Square])
			}
		})
	}
	for _, origin := range sheet.Spawns {
		drawOrigin(c, origin, 1)
	}
	if area := p.hand.Selected(); !area.Empty() {
		c.Outline(paint.Rect{Min: squareAt(grid.Point(area.Min)).Min, Max: squareAt(grid.Point(area.Max)).Min},
			c.Points(2), colours.accent)
	}
	drawCursor(c, p.cursor, colours)
}

// ChooseTool takes up one of the painter's tools, of which Mark moves the firing origin. A shape has nothing to pick.
func (d *Designer) ChooseTool(tool tools.Tool) {
	if tool != tools.Pick {
		d.ShowFormation(false)
		d.do(func() { d.shape.hand.Tool, d.shape.hand.Selection = tool, image.Rectangle{} })
	}
}

// GrowBrush makes the brush wider, or narrower.
func (d *Designer) GrowBrush(by int) { d.toolbar.size.Set(d.shape.hand.Brush.Size + by) }

// ToggleBrushShape swaps a round brush and a square one.
func (d *Designer) ToggleBrushShape() {
	d.do(func() { d.shape.hand.Brush.Square = !d.shape.hand.Brush.Square })
}

// ToggleFilled swaps solid shapes and outlines.
func (d *Designer) ToggleFilled() { d.do(func() { d.shape.hand.Filled = !d.shape.hand.Filled }) }

// NextSymmetry steps through the symmetries of a shape, or switches the formation's mirror.
func (d *Designer) NextSymmetry() {
	d.do(func() {
		if h := d.shape.hand; d.ShowsFormation() {
			d.formation.mirror = !d.formation.mirror
		} else {
			h.Symmetry = (h.Symmetry + 1) % (grid.Eightfold + 1)
		}
	})
}

// SelectAll selects the whole shape.
func (d *Designer) SelectAll() { d.shape.use((*tools.Hand).SelectAll) }

// Copy puts the selection on the clipboard, as text.
func (d *Designer) Copy() {
	if text := d.shape.hand.Copy(); text != "" {
		fyne.CurrentApp().Clipboard().SetContent(text)
	}
}

// Cut copies the selection, and rubs it out.
func (d *Designer) Cut() {
	d.Copy()
	d.shape.use((*tools.Hand).Delete)
}

// Paste takes the clipboard's squares in hand, to be stamped with a click.
func (d *Designer) Paste() {
	d.shape.use(func(h *tools.Hand) { d.host.Refuse(h.Paste(fyne.CurrentApp().Clipboard().Content())) })
}
