package designer

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/mapeditor"
	"grimoire/mapeditor/tools"
)

// A toolbar is the controls round the board: pages and options above it, tools beside it, and notes over it.
type toolbar struct {
	designer        *Designer
	top, strip, hud fyne.CanvasObject

	pages                               *ui.Tabs
	tools                               map[tools.Tool]*ui.Button
	size                                *ui.Slider
	round, filled, symmetry, undo, redo *ui.Button
	gather, random                      *ui.Button
	note                                *ui.Label
	toolGroup, noteCard                 fyne.CanvasObject
}

func newToolbar(d *Designer) *toolbar {
	t := &toolbar{designer: d, tools: map[tools.Tool]*ui.Button{}, note: ui.NewLabel("", ui.Style{Size: -1})}
	t.pages = ui.NewTabs(func(page int) { d.ShowFormation(page == 1) })
	t.size = ui.NewSlider("", 1, team.MaxSide, 1, func(size int) { d.do(func() { d.shape.hand.Brush.Size = size }) })
	t.round = ui.NewTool(ui.Disc, "A round or a square brush (C). The slider, or [ and ], set its width.",
		d.ToggleBrushShape)
	t.filled = ui.NewButton("", "Filled", ui.Flat, d.ToggleFilled).WithTip("Solid shapes, or outlines (F)")
	t.gather = ui.NewButton("", "Gather", ui.Flat, d.Gather).
		WithTip("Let all the units of this type gather round the base again")
	t.random = ui.NewButton(ui.Dice, "Random", ui.Flat, d.ToggleRandom).
		WithTip("Let each match scatter the units round the base. Their places are kept")
	t.symmetry = ui.NewButton(ui.Mirror, "", ui.Solid, t.chooseSymmetry).WithTip("How each edit repeats (T)")
	options := ui.Row(6, t.size, t.round, t.filled, t.gather, t.symmetry, t.random)
	t.top = ui.Row(0, ui.Grow(t.pages), ui.Pad(6, 3, options))
	t.strip = t.toolStrip()
	t.noteCard = ui.Card(ui.Popup, ui.Pad(8, 3, t.note))
	t.hud = ui.Float(ui.Pad(8, 8, ui.Column(0, ui.Grow(), ui.Row(8, t.noteCard, ui.Grow(), d.Board.Controls()))))
	return t
}

func (t *toolbar) toolStrip() fyne.CanvasObject {
	d, group := t.designer, ui.Column(1)
	for _, choice := range mapeditor.Tools {
		icon, name := choice.Icon(), choice.Name
		if choice.Tool == tools.Mark {
			icon, name = crosshair, "Firing origin"
		} else if choice.Tool == tools.Pick {
			continue
		}
		t.tools[choice.Tool] = ui.NewTool(icon, fmt.Sprintf("%s (%s)", name, choice.Key), func() {
			d.ChooseTool(choice.Tool)
		})
		group.Add(t.tools[choice.Tool])
	}
	group.Add(ui.Pad(2, 4, ui.Rule()))
	t.toolGroup = group
	t.undo = ui.NewTool(ui.Undo, "Undo (Ctrl+Z)", d.Undo)
	t.redo = ui.NewTool(ui.Redo, "Redo (Ctrl+Y)", d.Redo)
	return ui.Stretch(container.NewVScroll(ui.Pad(4, 4, ui.Column(1, group,
		ui.NewTool(ui.Mirror, "Flip left to right (X)", func() { d.Transform(grid.FlipAcross) }),
		ui.NewTool(ui.Flip, "Flip top to bottom (Y)", func() { d.Transform(grid.FlipDown) }),
		ui.NewTool(ui.Rotate, "Rotate (Z)", func() { d.Transform(grid.Clockwise) }),
		ui.Pad(2, 4, ui.Rule()), t.undo, t.redo))))
}

const crosshair ui.Icon = "M3.5 8a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0zM8 1.3v4M8 10.7v4M1.3 8h4M10.7 8h4"

func symmetryName(symmetry grid.Symmetry) string {
	if symmetry == grid.NoSymmetry {
		return "no symmetry"
	}
	return symmetry.String()
}

func (t *toolbar) chooseSymmetry() {
	d := t.designer
	if d.ShowsFormation() {
		d.NextSymmetry()
		return
	}
	var names []string
	for symmetry := range grid.Eightfold + 1 {
		names = append(names, symmetryName(symmetry))
	}
	ui.ShowChoices(t.symmetry, names, int(d.shape.hand.Symmetry), func(i int) {
		d.do(func() { d.shape.hand.Symmetry = grid.Symmetry(i) })
	})
}

func (t *toolbar) refresh() {
	d, h := t.designer, t.designer.shape.hand
	tabs := []ui.Tab{{Title: "Shape", Tip: "P turns the page"}, {Title: "Formation", Tip: "P turns the page"}}
	page := 0
	symmetry := h.Symmetry
	drawing := !d.ShowsFormation()
	if d.formation.overlaps() > 0 {
		tabs[1].Icon, tabs[1].IconInk = ui.Warning, ui.Caution
	}
	if !drawing {
		page, symmetry = 1, map[bool]grid.Symmetry{true: grid.LeftRight}[d.formation.mirror]
	}
	t.pages.Set(tabs, page)
	t.symmetry.SetText(symmetryName(symmetry))
	for tool, button := range t.tools {
		button.SetOn(tool == h.Tool || tool == tools.Select && h.Tool == tools.Stamp)
	}
	brushes := drawing && (h.Tool <= tools.Line || h.Tool == tools.Erase)
	ui.SetVisible(t.toolGroup, drawing)
	ui.SetVisible(t.size, brushes)
	ui.SetVisible(t.round, brushes)
	ui.SetVisible(t.filled, drawing && (h.Tool == tools.Rectangle || h.Tool == tools.Ellipse))
	random := d.Document.Team.Random
	ui.SetVisible(t.gather, !drawing && !random)
	ui.SetVisible(t.symmetry, drawing || !random)
	ui.SetVisible(t.random, !drawing)
	t.random.SetOn(random)
	t.round.SetIcon(map[bool]ui.Icon{false: ui.Disc, true: ui.Stop}[h.Brush.Square])
	t.filled.SetOn(h.Filled)
	t.gather.SetEnabled(d.Document.Type() != nil && len(d.Document.Type().At) > 0)
	t.undo.SetEnabled(d.Document.CanUndo())
	t.redo.SetEnabled(d.Document.CanRedo())
	t.describeCursor()
}

func (t *toolbar) describeCursor() {
	d, text, ink := t.designer, "", ui.Text
	switch {
	case d.cursor != nil:
		text = d.page.describe(*d.cursor)
	case d.ShowsFormation() && d.formation.overlaps() > 0:
		text, ink = wording.Count(d.formation.overlaps(),
			"overlapping unit")+", in red, will gather instead.", ui.Caution
	case d.ShowsFormation() && d.Document.Team.Random:
		text, ink = aboutRandom, ui.Muted
	case d.ShowsFormation():
		text, ink = "Click to place a unit, and drag to move one. Pale ones gather by themselves.", ui.Muted
	}
	t.note.Set(text, ink)
	ui.SetVisible(t.noteCard, text != "")
}
