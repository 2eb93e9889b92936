package designer

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A traitsPanel shows the chosen type, and what its size and weight make of it.
type traitsPanel struct {
	designer                  *Designer
	content, body             fyne.CanvasObject
	name, problem, bulk, shot *ui.Label
	count, code               *ui.Button
	bars                      *ui.Sketch
	// strength is that of the shots that the gauges are for.
	strength int
	stronger *fyne.Container
	// strongest is the end of the slider in stronger.
	strongest int
}

// gaugeHeight is in ems.
const gaugeHeight = 3.85

func newTraitsPanel(d *Designer) *traitsPanel {
	small := ui.Style{Ink: ui.Muted, Size: -1}
	p := &traitsPanel{
		designer: d, name: ui.NewLine("", ui.Style{Bold: true, Size: 4}),
		problem: ui.NewParagraph("", ui.Style{Ink: ui.Danger, Size: -1}),
		bulk:    ui.NewParagraph("", small), shot: ui.NewLine("", small), stronger: container.NewStack(),
	}
	var more *ui.Button
	more = ui.NewTool(ui.Down, "Duplicate, rename or remove this type", func() { ui.ShowMenu(more, d.typeItems()...) })
	p.count = ui.NewButton("", "", ui.Solid, d.AskForCount).WithTip("Type a count (K)")
	p.code = ui.NewButton(ui.Pencil, "", ui.Solid, d.host.EditCode).WithTip("Edit its code (Ctrl+U)")
	p.bars = ui.NewSketch(10, 6*gaugeHeight, p.drawGauges)
	labelled := func(name string, objects ...fyne.CanvasObject) fyne.CanvasObject {
		return ui.Row(2, append([]fyne.CanvasObject{ui.AtLeast(4, 0, ui.NewLabel(name, small))}, objects...)...)
	}
	p.body = ui.Column(0, ui.Grow(container.NewVScroll(ui.Pad(12, 6, ui.Column(5,
		ui.Row(0, ui.Grow(p.name), more), p.problem,
		labelled("Count", ui.NewTool(ui.Minus, "One fewer (,)", func() { d.AddUnits(-1) }), ui.Grow(p.count),
			ui.NewTool(ui.Plus, "One more (.)", func() { d.AddUnits(1) })),
		labelled("Code", ui.Grow(p.code)), p.bulk, ui.Rule(), p.bars, p.stronger, p.shot)))),
		ui.Pad(12, 8, ui.NewButton(ui.Flask, "Try it", ui.Primary, d.host.Try).
			WithTip("Save, and play a quick match beside this unit's code (F7)")))
	p.content = container.NewStack(p.body)
	return p
}

func (p *traitsPanel) refresh() {
	d, t := p.designer, p.designer.Document.Type()
	ui.SetVisible(p.body, t != nil)
	if t == nil {
		return
	}
	if strongest := d.tuning.MaxStrength(); strongest != p.strongest {
		p.strongest, p.strength = strongest, (strongest+1)/2
		ui.Fill(p.stronger, ui.NewSlider("Strength", 1, strongest, p.strength, func(strength int) {
			p.strength = strength
			p.refresh()
		}))
	}
	size, weight, problem := len(t.Squares()), d.weigh(t).bytes, d.problemOf(t)
	p.name.SetText(t.Name)
	p.problem.SetText("It cannot play: " + problem + ".")
	ui.SetVisible(p.problem, problem != "")
	p.count.SetText(strconv.Itoa(t.Count))
	p.code.SetText(wording.Clip(t.Code, 20))
	p.bulk.SetText(fmt.Sprintf("%s and %s of code make a bulk of %.1f. Bulk is tough but slow.", wording.Count(size,
		"square"), wording.Count(weight, "byte"), float64(d.tuning.Traits(size, weight).Bulk)/whole))
	p.shot.SetText(fmt.Sprintf("Such a shot flies %d squares, %.1f a tick.", d.tuning.Range(p.strength),
		float64(d.tuning.Speed(p.strength))/whole))
	p.bars.Refresh()
}

func (p *traitsPanel) drawGauges(drawing *ui.Drawing, size fyne.Size) {
	d, t, em := p.designer, p.designer.Document.Type(), ui.Em()
	if t == nil || d.tuning == nil {
		return
	}
	gauges := gaugesOf(d.tuning, d.tuning.Traits(len(t.Squares()), d.weigh(t).bytes), p.strength)
	for i, share := range sharesOf(d.tuning, gauges, p.strength) {
		g, line := gauges[i], ui.Box{Y: float32(i) * gaugeHeight * em, Width: size.Width, Height: 1.4 * em}
		drawing.Text(line, g.name, ui.Style{Bold: true, Size: -1})
		drawing.Text(line, g.value, ui.Style{Size: -1, Align: fyne.TextAlignTrailing})
		drawing.Bar(ui.Box{Y: line.Y + 1.5*em, Width: size.Width, Height: 0.4 * em}, share, ui.Faded(g.ink, 1))
		line.Y += 2 * em
		drawing.Text(line, g.words, ui.Style{Ink: ui.Muted, Size: -2})
	}
}
