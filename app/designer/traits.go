package designer

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/assets/look"
	"grimoire/assets/wording"
)

// A traitsPanel shows the type in hand, and what its size and weight make of it.
type traitsPanel struct {
	designer                  *Designer
	content, body             fyne.CanvasObject
	name, problem, bulk, shot *look.Label
	count, code               *look.Button
	bars                      *look.Sketch
	// strength is that of the shots that the gauges are for.
	strength int
	stronger *fyne.Container
	// strongest is the end of the slider in stronger.
	strongest int
}

// gaugeHeight is in ems.
const gaugeHeight = 3.85

func newTraitsPanel(d *Designer) *traitsPanel {
	small := look.Style{Ink: look.Muted, Size: -1}
	p := &traitsPanel{
		designer: d, name: look.NewLine("", look.Style{Bold: true, Size: 4}), problem: look.NewParagraph("", look.Style{Ink: look.Danger, Size: -1}),
		bulk: look.NewParagraph("", small), shot: look.NewLine("", small), stronger: container.NewStack(),
	}
	var more *look.Button
	more = look.NewTool(look.Down, "Duplicate, rename or remove this type", func() { look.ShowMenu(more, d.typeItems()...) })
	p.count = look.NewButton("", "", look.Solid, d.AskForCount).WithTip("Type a count (K)")
	p.code = look.NewButton(look.Pencil, "", look.Solid, d.host.EditCode).WithTip("Edit its code (Ctrl+U)")
	p.bars = look.NewSketch(10, 6*gaugeHeight, p.drawGauges)
	labelled := func(name string, objects ...fyne.CanvasObject) fyne.CanvasObject {
		return look.Row(2, append([]fyne.CanvasObject{look.AtLeast(4, 0, look.NewLabel(name, small))}, objects...)...)
	}
	p.body = look.Column(0, look.Grow(container.NewVScroll(look.Pad(12, 6, look.Column(5,
		look.Row(0, look.Grow(p.name), more), p.problem,
		labelled("Count", look.NewTool(look.Minus, "One fewer (,)", func() { d.AddUnits(-1) }), look.Grow(p.count), look.NewTool(look.Plus, "One more (.)", func() { d.AddUnits(1) })),
		labelled("Code", look.Grow(p.code)), p.bulk, look.Rule(), p.bars, p.stronger, p.shot)))),
		look.Pad(12, 8, look.NewButton(look.Flask, "Try it", look.Primary, d.host.Try).WithTip("Save, and play a quick match beside this unit's code (F7)")))
	p.content = container.NewStack(p.body)
	return p
}

func (p *traitsPanel) refresh() {
	d, t := p.designer, p.designer.Document.Type()
	if look.SetVisible(p.body, t != nil); t == nil {
		return
	}
	if strongest := d.tuning.MaxStrength(); strongest != p.strongest {
		p.strongest, p.strength = strongest, (strongest+1)/2
		look.Fill(p.stronger, look.NewSlider("Strength", 1, strongest, p.strength, func(strength int) {
			p.strength = strength
			p.refresh()
		}))
	}
	size, weight, problem := len(t.Squares()), d.weigh(t).bytes, d.problemOf(t)
	p.name.SetText(t.Name)
	p.problem.SetText("It cannot play: " + problem + ".")
	look.SetVisible(p.problem, problem != "")
	p.count.SetText(strconv.Itoa(t.Count))
	p.code.SetText(wording.Clip(t.Code, 20))
	p.bulk.SetText(fmt.Sprintf("%s and %s of code make a bulk of %.1f. Bulk is tough but slow.", wording.Count(size, "square"), wording.Count(weight, "byte"), float64(d.tuning.Traits(size, weight).Bulk)/whole))
	p.shot.SetText(fmt.Sprintf("Such a shot flies %d squares, %.1f a tick.", d.tuning.Range(p.strength), float64(d.tuning.Speed(p.strength))/whole))
	p.bars.Refresh()
}

func (p *traitsPanel) drawGauges(drawing *look.Drawing, size fyne.Size) {
	d, t, em := p.designer, p.designer.Document.Type(), look.Em()
	if t == nil || d.tuning == nil {
		return
	}
	gauges := gaugesOf(d.tuning, d.tuning.Traits(len(t.Squares()), d.weigh(t).bytes), p.strength)
	for i, share := range sharesOf(d.tuning, gauges, p.strength) {
		g, line := gauges[i], look.Box{Y: float32(i) * gaugeHeight * em, Width: size.Width, Height: 1.4 * em}
		drawing.Text(line, g.name, look.Style{Bold: true, Size: -1})
		drawing.Text(line, g.value, look.Style{Size: -1, Align: fyne.TextAlignTrailing})
		drawing.Bar(look.Box{Y: line.Y + 1.5*em, Width: size.Width, Height: 0.4 * em}, share, look.Faded(g.ink, 1))
		line.Y += 2 * em
		drawing.Text(line, g.words, look.Style{Ink: look.Muted, Size: -2})
	}
}
