package mapeditor

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/timeline"
	"grimoire/assets/look"
	"grimoire/mapeditor/board"
	"grimoire/mapeditor/tools"
)

// A toolbar is the controls round the board: options above it, tools beside it, and notes over it.
type toolbar struct {
	painter         *Painter
	top, strip, hud fyne.CanvasObject

	tools, swatches                        []*look.Button
	size                                   *look.Slider
	shape, filled, marker, symmetry, lines *look.Button
	undo, redo, play                       *look.Button
	pointer                                *look.Label
	pointerCard, previewCard               fyne.CanvasObject
}

func newToolbar(p *Painter) *toolbar {
	t := &toolbar{painter: p, pointer: look.NewLabel("", look.Style{Size: -1})}
	t.top, t.strip = t.options(), t.toolStrip()
	t.lines = look.NewTool(look.Grid, "Grid and coordinates (H)", p.ToggleGrid)
	t.pointerCard = look.Card(look.Popup, look.Pad(8, 3, t.pointer))
	t.previewCard = look.Card(look.Popup, look.Pad(10, 6, look.NewLabel("Preview", look.Style{Ink: look.Gold, Bold: true})))
	t.hud = look.Float(look.Pad(8, 8, look.Column(0, look.Row(0, t.previewCard), look.Grow(), look.Row(8, t.pointerCard, look.Grow(), p.Board.Controls(t.lines)))))
	return t
}

func (t *toolbar) options() fyne.CanvasObject {
	p, info := t.painter, t.painter.game.Info()
	palette := look.Row(1)
	for i, tile := range info.Tiles {
		swatch := look.NewSwatch(render.Swatch(info, p.game.Art(), tile.Symbol, 64), fmt.Sprintf("%s (%d). %s", tile.Name, i+1, tile.About), func() { p.ChooseTile(tile.Symbol) })
		t.swatches, palette.Objects = append(t.swatches, swatch), append(palette.Objects, swatch)
	}
	t.size = look.NewSlider("", 1, tools.MaxBrush, p.Hand.Brush.Size, func(size int) { p.set(func(h *tools.Hand) { h.Brush.Size = size }) })
	t.shape = look.NewTool(look.Disc, "A round or a square brush (C). The slider, or [ and ], set its width.", p.ToggleBrushShape)
	t.filled = look.NewButton("", "Filled", look.Flat, p.ToggleFilled).WithTip("Solid shapes, or outlines as wide as the brush (F)")
	t.marker = look.NewButton(look.Flag, "", look.Solid, func() {
		var names []string
		for _, marker := range info.Markers {
			names = append(names, marker.Name)
		}
		look.ShowChoices(t.marker, names, p.Hand.Marker, func(kind int) { p.set(func(h *tools.Hand) { h.Marker = kind }) })
	})
	t.symmetry = look.NewButton(look.Mirror, "", look.Solid, func() { look.ShowMenu(t.symmetry, p.symmetryItems()...) }).WithTip("How each edit repeats (T)")
	t.play = look.NewButton(look.Swords, "Play this map", look.Primary, p.host.Play).WithTip("Save the map, and play the match on it")
	return look.Pad(6, 4, look.Row(6, palette, look.AtLeast(8, 0, t.size), t.shape, t.filled, t.marker, look.Grow(), t.symmetry, t.play))
}

func (t *toolbar) toolStrip() fyne.CanvasObject {
	p, strip := t.painter, look.Column(1)
	for _, choice := range Tools {
		button := look.NewTool(choice.icon, fmt.Sprintf("%s (%s). %s", choice.Name, choice.Key, choice.hint), func() { p.ChooseTool(choice.Tool) })
		t.tools, strip.Objects = append(t.tools, button), append(strip.Objects, button)
	}
	transform := func(icon look.Icon, tip string, motion grid.Motion) fyne.CanvasObject {
		return look.NewTool(icon, tip+": the stamp in hand, the selection, or else the whole map", func() { p.Transform(motion) })
	}
	t.undo, t.redo = look.NewTool(look.Undo, "Undo (Ctrl+Z)", p.Undo), look.NewTool(look.Redo, "Redo (Ctrl+Y)", p.Redo)
	strip.Objects = append(strip.Objects, look.Pad(2, 4, look.Rule()),
		transform(look.Mirror, "Flip left to right (X)", grid.FlipAcross), transform(look.Flip, "Flip top to bottom (Y)", grid.FlipDown),
		transform(look.Rotate, "Rotate (Z)", grid.Clockwise), look.Pad(2, 4, look.Rule()), t.undo, t.redo)
	return look.Stretch(container.NewVScroll(look.Pad(4, 4, strip)))
}

func (p *Painter) symmetryItems() (items []*fyne.MenuItem) {
	for symmetry := range grid.Eightfold + 1 {
		item := look.CheckedItem(symmetry.String(), symmetry == p.Hand.InForce(), func() { p.ChooseSymmetry(symmetry) })
		if item.Disabled = !symmetry.Fits(p.Hand.Map.Terrain); item.Disabled {
			item.Label += " (needs a square)"
		}
		items = append(items, item)
	}
	return items
}

// NextSymmetry steps through the symmetries that the map's shape allows.
func (p *Painter) NextSymmetry() {
	next := p.Hand.InForce() + 1
	if next > grid.Eightfold || !next.Fits(p.Hand.Map.Terrain) {
		next = grid.NoSymmetry
	}
	p.ChooseSymmetry(next)
}

// ToggleGrid shows or hides the grid and coordinates.
func (p *Painter) ToggleGrid() {
	p.ShowGrid = !p.ShowGrid
	p.Refresh()
}

// ToggleBrushShape swaps a round brush and a square one.
func (p *Painter) ToggleBrushShape() { p.set(func(h *tools.Hand) { h.Brush.Square = !h.Brush.Square }) }

// ToggleFilled swaps solid shapes and outlines.
func (p *Painter) ToggleFilled() { p.set(func(h *tools.Hand) { h.Filled = !h.Filled }) }

func (t *toolbar) refresh() {
	p, h := t.painter, t.painter.Hand
	for i, choice := range Tools {
		t.tools[i].SetOn(choice.Tool == h.Tool || choice.Tool == tools.Select && h.Tool == tools.Stamp)
	}
	for i, tile := range h.Info.Tiles {
		t.swatches[i].SetOn(tile.Symbol == h.Tile)
	}
	t.shape.SetIcon(map[bool]look.Icon{false: look.Disc, true: look.Stop}[h.Brush.Square])
	isShape := h.Tool == tools.Rectangle || h.Tool == tools.Ellipse
	hasWidth := h.Tool < tools.Fill || h.Tool == tools.Erase
	look.SetVisible(t.size, hasWidth)
	look.SetVisible(t.shape, hasWidth && !isShape)
	t.play.SetEnabled(!p.previewing())
	look.SetVisible(t.filled, isShape)
	look.SetVisible(t.marker, h.Tool == tools.Mark)
	look.SetVisible(t.previewCard, p.previewing())
	t.filled.SetOn(h.Filled)
	t.marker.SetText(h.Info.Markers[h.Marker].Name)
	if t.symmetry.SetText(h.InForce().String()); h.InForce() == grid.NoSymmetry {
		t.symmetry.SetText("no symmetry")
	}
	t.lines.SetOn(p.ShowGrid)
	t.undo.SetEnabled(h.CanUndo())
	t.redo.SetEnabled(h.CanRedo())
}

func (t *toolbar) describePointer() {
	p := t.painter
	var parts []string
	if terrain := p.Shown().Terrain; p.hovered != nil && terrain.Contains(*p.hovered) {
		parts = append(parts, board.Describe(p.game.Info(), &timeline.Scene{Terrain: terrain}, *p.hovered))
		parts = append(parts, p.survey.describe(*p.hovered)...)
		if !p.previewing() && !p.Hand.Busy() && p.Hand.HasMarker(*p.hovered) {
			parts = append(parts, "right-click removes the marker")
		}
	}
	if area := p.Hand.Drawn; !area.Empty() {
		parts = append(parts, fmt.Sprintf("%d×%d", area.Dx(), area.Dy()))
	}
	if area := p.Hand.Selected(); !area.Empty() {
		parts = append(parts, fmt.Sprintf("%d×%d selected", area.Dx(), area.Dy()))
	}
	if p.Hand.Tool == tools.Stamp {
		parts = append(parts, "click to stamp, Escape to stop")
	}
	t.pointer.SetText(strings.Join(parts, "  ·  "))
	look.SetVisible(t.pointerCard, len(parts) > 0)
}
