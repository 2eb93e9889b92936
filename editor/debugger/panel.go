package debugger

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/editor"
	"grimoire/editor/ui"
)

// A panel is a session's controls and what it says about where it stands, above its values.
type panel struct {
	session Session
	content fyne.CanvasObject

	name, place, news *ui.Label
	gauge             *ui.Sketch
	run, sight        *ui.Button
	moves             []*ui.Button
	save              fyne.CanvasObject
	status            status
	ownSight          bool
}

// A status is what a panel tells.
type status struct {
	name, place, news string
	ink               ui.Ink
	// resource names what is used up to a limit.
	resource    string
	used, limit int
	// edited is an editor whose text is not what ran, or nil.
	edited *editor.Editor
}

// panelParts is what sets one kind of session's panel apart.
type panelParts struct {
	// steps go between stepping back and running, and onward after running.
	steps, onward []*ui.Button
	// fine are smaller steps, which go beside the place.
	fine         []*ui.Button
	notice, body fyne.CanvasObject
	sightChanged func()
}

func newPanel(s Session, host Host, parts panelParts) *panel {
	p := &panel{
		session: s, name: ui.NewLine("", ui.Style{Bold: true}),
		place: ui.NewLine("", ui.Style{Ink: ui.Muted, Size: -1}), news: ui.NewParagraph("", ui.Style{Size: -1}),
	}
	p.gauge = ui.NewSketch(0, 1.5, p.drawGauge)
	p.run = ui.NewButton(ui.Play, "", ui.Primary, p.runOrInterrupt).WithTip("Run on to whatever stops it (F5)")
	p.moves = append([]*ui.Button{
		ui.NewTool(ui.PreviousTick, "Previous tick (Shift+F11)", s.PreviousTick),
		ui.NewTool(ui.PlayBack, "Run backward (Shift+F5)", s.RunBack),
		ui.NewTool(ui.StepBack, "Step back (Shift+F10)", s.StepBack),
	}, parts.steps...)
	p.moves = append(append(append(p.moves, p.run), parts.onward...),
		ui.NewTool(ui.NextTick, "Next tick (F11)", s.NextTick))
	controls := ui.Row(0)
	for i, button := range p.moves {
		if i > 0 {
			controls.Add(ui.Grow())
		}
		controls.Add(button)
	}
	p.sight = ui.NewTool(ui.Eye, "Show only what it sees", func() {
		p.ownSight = !p.ownSight
		p.sight.SetOn(p.ownSight)
		parts.sightChanged()
	})
	p.save = ui.Row(0, ui.NewButton(ui.Save, "Save and re-run", ui.Primary, host.Save))
	stop := ui.NewTool(ui.Close, "Stop debugging (Shift+F6)", host.Stop)
	place := ui.Row(0, ui.Grow(p.place))
	for _, button := range parts.fine {
		place.Add(button)
	}
	p.moves = append(p.moves, parts.fine...)
	head := ui.Column(5, controls, place, p.gauge, ui.AtLeast(0, 3.9, p.news), p.save)
	if parts.notice != nil {
		head.Add(parts.notice)
	}
	p.content = ui.Column(0,
		ui.AtLeast(0, 2.4,
			ui.Pad(4, 0, ui.Row(0, ui.Pad(6, 0, ui.Glyph(ui.Bug, ui.Gold)), ui.Grow(p.name), p.sight, stop))),
		ui.Pad(10, 2, head), ui.Pad(0, 3, ui.Rule()), ui.Grow(parts.body),
	)
	return p
}

// Panel implements Session.
func (p *panel) Panel() fyne.CanvasObject { return p.content }

// OwnSight implements Session.
func (p *panel) OwnSight() bool { return p.ownSight }

func (p *panel) runOrInterrupt() {
	if s := p.session; s.Running() {
		s.Interrupt()
	} else {
		s.Run()
	}
}

func (p *panel) show(now status) {
	if now.edited != nil {
		now.news, now.ink = "The code has changed since this run.", ui.Caution
		if problems := now.edited.Problems().Errors(); len(problems) > 0 {
			now.news = fmt.Sprintf("Line %d has an error: %s", problems[0].Line, problems[0].Message)
			now.ink = ui.Danger
		}
	}
	p.status = now
	p.name.SetText(now.name)
	p.place.SetText(now.place)
	p.news.Set(now.news, now.ink)
	p.run.SetIcon(ui.Play)
	if p.session.Running() {
		p.run.SetIcon(ui.Pause)
	}
	for _, button := range p.moves {
		button.SetEnabled(now.edited == nil)
	}
	ui.SetVisible(p.save, now.edited != nil && now.edited.Modified())
	p.gauge.Refresh()
}

func (p *panel) drawGauge(d *ui.Drawing, size fyne.Size) {
	now := p.status
	if now.limit == 0 {
		return
	}
	figures, limit := ui.Style{Size: -1, Align: fyne.TextAlignTrailing}, " / "+strconv.Itoa(now.limit)
	cells := ui.NewCells(d, ui.Whole(size))
	cells.Write(now.resource, ui.Style{Ink: ui.Muted, Size: -1})
	cells.Text(cells.TakeRight(figures.Measure(strconv.Itoa(now.limit)+limit).Width/ui.Em()),
		strconv.Itoa(now.used)+limit, figures)
	d.Bar(cells.Inset(0, (size.Height-5)/2), float32(now.used)/float32(now.limit), theme.Color(ui.Gold))
}
