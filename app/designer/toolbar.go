package designer

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena/death/team"
	"grimoire/arena/grid"
	"grimoire/assets/look"
	"grimoire/assets/wording"
	"grimoire/mapeditor"
	"grimoire/mapeditor/tools"
)

// A toolbar is the controls round the board: pages and options above it, tools beside it, and notes over it.
type toolbar struct {
	designer        *Designer
	top, strip, hud fyne.CanvasObject

	pages                               *look.Tabs
	tools                               map[tools.Tool]*look.Button
	size                                *look.Slider
	round, filled, symmetry, undo, redo *look.Button
	gather, random                      *look.Button
	note                                *look.Label
	toolGroup, noteCard                 fyne.CanvasObject
}

func newToolbar(d *Designer) *toolbar {
	t := &toolbar{designer: d, tools: map[tools.Tool]*look.Button{}, note: look.NewLabel("", look.Style{Size: -1})}
	t.pages = look.NewTabs(func(page int) { d.ShowFormation(page == 1) })
	t.size = look.NewSlider("", 1, team.MaxSide, 1, func(size int) { d.do(func() { d.shape.hand.Brush.Size = size }) })
	t.round = look.NewTool(look.Disc, "A round or a square brush (C). The slider, or [ and ], set its width.", d.ToggleBrushShape)
	t.filled = look.NewButton("", "Filled", look.Flat, d.ToggleFilled).WithTip("Solid shapes, or outlines (F)")
	t.gather = look.NewButton("", "Gather", look.Flat, d.Gather).WithTip("Let all the units of this type gather round the base again")
	t.random = look.NewButton(look.Dice, "Random", look.Flat, d.ToggleRandom).
		WithTip("Let each match scatter the units round the base. Their places are kept")
	t.symmetry = look.NewButton(look.Mirror, "", look.Solid, t.chooseSymmetry).WithTip("How each edit repeats (T)")
	options := look.Row(6, t.size, t.round, t.filled, t.gather, t.symmetry, t.random)
	t.top = look.Row(0, look.Grow(t.pages), look.Pad(6, 3, options))
	t.strip = t.toolStrip()
	t.noteCard = look.Card(look.Popup, look.Pad(8, 3, t.note))
	t.hud = look.Float(look.Pad(8, 8, look.Column(0, look.Grow(), look.Row(8, t.noteCard, look.Grow(), d.Board.Controls()))))
	return t
}

func (t *toolbar) toolStrip() fyne.CanvasObject {
	d, group := t.designer, look.Column(1)
	for _, choice := range mapeditor.Tools {
		icon, name := choice.Icon(), choice.Name
		if choice.Tool == tools.Mark {
			icon, name = crosshair, "Firing origin"
		} else if choice.Tool == tools.Pick {
			continue
		}
		t.tools[choice.Tool] = look.NewTool(icon, fmt.Sprintf("%s (%s)", name, choice.Key), func() { d.ChooseTool(choice.Tool) })
		group.Add(t.tools[choice.Tool])
	}
	group.Add(look.Pad(2, 4, look.Rule()))
	t.toolGroup, t.undo, t.redo = group, look.NewTool(look.Undo, "Undo (Ctrl+Z)", d.Undo), look.NewTool(look.Redo, "Redo (Ctrl+Y)", d.Redo)
	return look.Stretch(container.NewVScroll(look.Pad(4, 4, look.Column(1, group,
		look.NewTool(look.Mirror, "Flip left to right (X)", func() { d.Transform(grid.FlipAcross) }),
		look.NewTool(look.Flip, "Flip top to bottom (Y)", func() { d.Transform(grid.FlipDown) }),
		look.NewTool(look.Rotate, "Rotate (Z)", func() { d.Transform(grid.Clockwise) }),
		look.Pad(2, 4, look.Rule()), t.undo, t.redo))))
}

const crosshair look.Icon = "M3.5 8a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0zM8 1.3v4M8 10.7v4M1.3 8h4M10.7 8h4"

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
	look.ShowChoices(t.symmetry, names, int(d.shape.hand.Symmetry), func(i int) { d.do(func() { d.shape.hand.Symmetry = grid.Symmetry(i) }) })
}

func (t *toolbar) refresh() {
	d, h := t.designer, t.designer.shape.hand
	tabs, page, symmetry, drawing := []look.Tab{{Title: "Shape", Tip: "P turns the page"}, {Title: "Formation", Tip: "P turns the page"}}, 0, h.Symmetry, !d.ShowsFormation()
	if d.formation.overlaps() > 0 {
		tabs[1].Icon, tabs[1].IconInk = look.Warning, look.Caution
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
	look.SetVisible(t.toolGroup, drawing)
	look.SetVisible(t.size, brushes)
	look.SetVisible(t.round, brushes)
	look.SetVisible(t.filled, drawing && (h.Tool == tools.Rectangle || h.Tool == tools.Ellipse))
	random := d.Document.Team.Random
	look.SetVisible(t.gather, !drawing && !random)
	look.SetVisible(t.symmetry, drawing || !random)
	look.SetVisible(t.random, !drawing)
	t.random.SetOn(random)
	t.round.SetIcon(map[bool]look.Icon{false: look.Disc, true: look.Stop}[h.Brush.Square])
	t.filled.SetOn(h.Filled)
	t.gather.SetEnabled(d.Document.Type() != nil && len(d.Document.Type().At) > 0)
	t.undo.SetEnabled(d.Document.CanUndo())
	t.redo.SetEnabled(d.Document.CanRedo())
	t.describeCursor()
}

func (t *toolbar) describeCursor() {
	d, text, ink := t.designer, "", look.Text
	switch {
	case d.cursor != nil:
		text = d.page.describe(*d.cursor)
	case d.ShowsFormation() && d.formation.overlaps() > 0:
		text, ink = wording.Count(d.formation.overlaps(), "overlapping unit")+", in red, will gather instead.", look.Caution
	case d.ShowsFormation() && d.Document.Team.Random:
		text, ink = aboutRandom, look.Muted
	case d.ShowsFormation():
		text, ink = "Click to place a unit, and drag to move one. Pale ones gather by themselves.", look.Muted
	}
	t.note.Set(text, ink)
	look.SetVisible(t.noteCard, text != "")
}
