package mapeditor

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
	"grimoire/mapeditor/tools"
)

// A toolbar is the controls round the board: options above it, tools beside it, and notes over it.
type toolbar struct {
	painter         *Painter
	top, strip, hud fyne.CanvasObject

	tools, swatches                        []*ui.Button
	size                                   *ui.Slider
	shape, filled, marker, symmetry, lines *ui.Button
	undo, redo, play                       *ui.Button
	pointer                                *ui.Label
	pointerCard, previewCard               fyne.CanvasObject
}

func newToolbar(p *Painter) *toolbar {
	t := &toolbar{painter: p, pointer: ui.NewLabel("", ui.Style{Size: -1})}
	t.top = t.options()
	t.strip = t.toolStrip()
	t.lines = ui.NewTool(ui.Grid, "Grid and coordinates (H)", p.ToggleGrid)
	t.pointerCard = ui.Card(ui.Popup, ui.Pad(8, 3, t.pointer))
	t.previewCard = ui.Card(ui.Popup, ui.Pad(10, 6, ui.NewLabel("Preview", ui.Style{Ink: ui.Gold, Bold: true})))
	t.hud = ui.Float(ui.Pad(8, 8, ui.Column(0, ui.Row(0, t.previewCard), ui.Grow(),
		ui.Row(8, t.pointerCard, ui.Grow(), p.Board.Controls(t.lines)))))
	return t
}

func (t *toolbar) options() fyne.CanvasObject {
	p, info := t.painter, t.painter.Hand.Info
	palette := ui.Row(1)
	for i, tile := range info.Tiles {
		swatch := ui.NewSwatch(render.Swatch(info, p.game.Art(), tile.Symbol, 64),
			fmt.Sprintf("%s (%d). %s", tile.Name, i+1, tile.About), func() { p.ChooseTile(tile.Symbol) })
		t.swatches = append(t.swatches, swatch)
		palette.Objects = append(palette.Objects, swatch)
	}
	t.size = ui.NewSlider("", 1, tools.MaxBrush, p.Hand.Brush.Size, func(size int) {
		p.set(func(h *tools.Hand) { h.Brush.Size = size })
	})
	t.shape = ui.NewTool(ui.Disc, "A round or a square brush (C). The slider, or [ and ], set its width.",
		p.ToggleBrushShape)
	t.filled = ui.NewButton("", "Filled", ui.Flat, p.ToggleFilled).
		WithTip("Solid shapes, or outlines as wide as the brush (F)")
	t.marker = ui.NewButton(ui.Flag, "", ui.Solid, func() {
		var names []string
		for _, marker := range info.Markers {
			names = append(names, marker.Name)
		}
		ui.ShowChoices(t.marker, names, p.Hand.Marker, func(kind int) {
			p.set(func(h *tools.Hand) { h.Marker = kind })
		})
	})
	t.symmetry = ui.NewButton(ui.Mirror, "", ui.Solid, func() { ui.ShowMenu(t.symmetry, p.symmetryItems()...) }).
		WithTip("How each edit repeats (T)")
	t.play = ui.NewButton(ui.Bolt, "Run on this map", ui.Solid, p.host.Play).
		WithTip("Save the map, and run the match on it")
	if p.Hand.Situation != nil {
		t.play.SetText("Run from here")
		t.play.Tip = "Save the situation, and run it (F5)"
		t.symmetry.Tip = "How each edit of the terrain repeats (T)"
	}
	return ui.Pad(6, 4,
		ui.Row(6, palette, ui.AtLeast(8, 0, t.size), t.shape, t.filled, t.marker, ui.Grow(), t.symmetry, t.play))
}

func (t *toolbar) toolStrip() fyne.CanvasObject {
	p, strip := t.painter, ui.Column(1)
	for _, choice := range Tools {
		if choice.Tool == tools.Mark && p.Hand.Situation != nil {
			choice = entityTool
		}
		button := ui.NewTool(choice.icon, fmt.Sprintf("%s (%s). %s", choice.Name, choice.Key, choice.hint), func() {
			p.ChooseTool(choice.Tool)
		})
		t.tools = append(t.tools, button)
		strip.Objects = append(strip.Objects, button)
	}
	transform := func(icon ui.Icon, tip string, motion grid.Motion) fyne.CanvasObject {
		return ui.NewTool(icon, tip+": the stamp in hand, the selection, or else the whole map", func() {
			p.Transform(motion)
		})
	}
	t.undo = ui.NewTool(ui.Undo, "Undo (Ctrl+Z)", p.Undo)
	t.redo = ui.NewTool(ui.Redo, "Redo (Ctrl+Y)", p.Redo)
	strip.Objects = append(strip.Objects, ui.Pad(2, 4, ui.Rule()),
		transform(ui.Mirror, "Flip left to right (X)", grid.FlipAcross), transform(ui.Flip,
			"Flip top to bottom (Y)", grid.FlipDown),
		transform(ui.Rotate, "Rotate (Z)", grid.Clockwise), ui.Pad(2, 4, ui.Rule()), t.undo, t.redo)
	return ui.Stretch(container.NewVScroll(ui.Pad(4, 4, strip)))
}

func (p *Painter) symmetryItems() (items []*fyne.MenuItem) {
	for symmetry := range grid.Eightfold + 1 {
		item := ui.CheckedItem(symmetry.String(), symmetry == p.Hand.InForce(), func() { p.ChooseSymmetry(symmetry) })
		item.Disabled = !symmetry.Fits(p.Hand.Map.Terrain)
		if item.Disabled {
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
		t.swatches[i].SetOn(tile.Symbol == h.Tile && !p.placesEntities())
	}
	t.shape.SetIcon(map[bool]ui.Icon{false: ui.Disc, true: ui.Stop}[h.Brush.Square])
	isShape := h.Tool == tools.Rectangle || h.Tool == tools.Ellipse
	hasWidth := h.Tool < tools.Fill || h.Tool == tools.Erase
	ui.SetVisible(t.size, hasWidth)
	ui.SetVisible(t.shape, hasWidth && !isShape)
	t.play.SetEnabled(!p.previewing())
	ui.SetVisible(t.filled, isShape)
	ui.SetVisible(t.marker, h.Tool == tools.Mark && p.staging == nil)
	ui.SetVisible(t.previewCard, p.previewing())
	t.filled.SetOn(h.Filled)
	if p.staging == nil {
		t.marker.SetText(h.Info.Markers[h.Marker].Name)
	}
	t.symmetry.SetText(h.InForce().String())
	if h.InForce() == grid.NoSymmetry {
		t.symmetry.SetText("no symmetry")
	}
	t.lines.SetOn(p.ShowGrid)
	t.undo.SetEnabled(h.CanUndo())
	t.redo.SetEnabled(h.CanRedo())
}

func (t *toolbar) describePointer() {
	p := t.painter
	var parts []string
	if at, onBoard := p.cursor(); onBoard {
		parts = append(parts, board.Describe(p.game.Info(), p.scene, at))
		parts = append(parts, p.survey.describe(p.Hand.TileOf(at))...)
		if p.staging != nil && !p.Hand.Busy() {
			parts = append(parts, p.staging.describe(at)...)
		} else if !p.previewing() && !p.Hand.Busy() && p.Hand.HasMarker(at) {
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
	ui.SetVisible(t.pointerCard, len(parts) > 0)
}
