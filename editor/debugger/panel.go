package debugger

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/assets/look"
	"grimoire/editor"
)

// A panel is a session's controls and what it says about where it stands, above its values.
type panel struct {
	session Session
	content fyne.CanvasObject

	name, place, news *look.Label
	gauge             *look.Sketch
	run, sight        *look.Button
	moves             []*look.Button
	save              fyne.CanvasObject
	status            status
	ownSight          bool
}

// A status is what a panel tells.
type status struct {
	name, place, news string
	ink               look.Ink
	// fuel names what is used up to a limit.
	fuel        string
	used, limit int
	// edited is an editor whose text is not what ran, or nil.
	edited *editor.Editor
}

// panelParts is what sets one kind of session's panel apart.
type panelParts struct {
	// steps go between stepping back and running, and onward after running.
	steps, onward []*look.Button
	notice, body  fyne.CanvasObject
	sightChanged  func()
}

func newPanel(s Session, host Host, parts panelParts) *panel {
	p := &panel{
		session: s, name: look.NewLine("", look.Style{Bold: true}),
		place: look.NewLine("", look.Style{Ink: look.Muted, Size: -1}), news: look.NewParagraph("", look.Style{Size: -1}),
	}
	p.gauge = look.NewSketch(0, 1.5, p.drawGauge)
	p.run = look.NewButton(look.Play, "", look.Primary, p.runOrInterrupt).WithTip("Run on to whatever stops it (F5)")
	p.moves = append([]*look.Button{
		look.NewTool(look.PreviousTick, "Previous tick (Shift+F11)", s.PreviousTick),
		look.NewTool(look.PlayBack, "Run backward (Shift+F5)", s.RunBack),
		look.NewTool(look.StepBack, "Step back (Shift+F10)", s.StepBack),
	}, parts.steps...)
	p.moves = append(append(append(p.moves, p.run), parts.onward...), look.NewTool(look.NextTick, "Next tick (F11)", s.NextTick))
	controls := look.Row(0)
	for i, button := range p.moves {
		if i > 0 {
			controls.Add(look.Grow())
		}
		controls.Add(button)
	}
	p.sight = look.NewTool(look.Eye, "Show only what it sees", func() {
		p.ownSight = !p.ownSight
		p.sight.SetOn(p.ownSight)
		parts.sightChanged()
	})
	p.save = look.Row(0, look.NewButton(look.Save, "Save and re-run", look.Primary, host.Save))
	stop := look.NewTool(look.Close, "Stop debugging (Shift+F6)", host.Stop)
	head := look.Column(5, controls, p.place, p.gauge, look.AtLeast(0, 3.9, p.news), p.save)
	if parts.notice != nil {
		head.Add(parts.notice)
	}
	p.content = look.Column(0,
		look.AtLeast(0, 2.4, look.Pad(4, 0, look.Row(0, look.Pad(6, 0, look.Glyph(look.Bug, look.Gold)), look.Grow(p.name), p.sight, stop))),
		look.Pad(10, 2, head), look.Pad(0, 3, look.Rule()), look.Grow(parts.body),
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
		now.news, now.ink = "The code has changed since this run.", look.Caution
		if problems := now.edited.Problems().Errors(); len(problems) > 0 {
			now.news, now.ink = fmt.Sprintf("Line %d has an error: %s", problems[0].Line, problems[0].Message), look.Danger
		}
	}
	p.status = now
	p.name.SetText(now.name)
	p.place.SetText(now.place)
	p.news.Set(now.news, now.ink)
	if p.run.SetIcon(look.Play); p.session.Running() {
		p.run.SetIcon(look.Pause)
	}
	for _, button := range p.moves {
		button.SetEnabled(now.edited == nil)
	}
	look.SetVisible(p.save, now.edited != nil && now.edited.Modified())
	p.gauge.Refresh()
}

func (p *panel) drawGauge(d *look.Drawing, size fyne.Size) {
	now := p.status
	if now.limit == 0 {
		return
	}
	figures, limit := look.Style{Size: -1, Align: fyne.TextAlignTrailing}, " / "+strconv.Itoa(now.limit)
	cells := look.NewCells(d, look.Whole(size))
	cells.Write(now.fuel, look.Style{Ink: look.Muted, Size: -1})
	cells.Text(cells.TakeRight(figures.Measure(strconv.Itoa(now.limit)+limit).Width/look.Em()), strconv.Itoa(now.used)+limit, figures)
	d.Bar(cells.Inset(0, (size.Height-5)/2), float32(now.used)/float32(now.limit), theme.Color(look.Gold))
}
