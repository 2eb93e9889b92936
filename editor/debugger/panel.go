package debugger

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/assets/look"
)

// A panel is the session's controls and what it says about where it stands.
type panel struct {
	session *Session
	content fyne.CanvasObject

	name, place, news *look.Label
	gas               *look.Sketch
	run, sight        *look.Button
	moves             []*look.Button
	save, whatIf      fyne.CanvasObject
}

func newPanel(s *Session) *panel {
	p := &panel{
		session: s, name: look.NewLine("", look.Style{Bold: true}),
		place: look.NewLine("", look.Style{Ink: look.Muted, Size: -1}), news: look.NewParagraph("", look.Style{Size: -1}),
	}
	p.gas = look.NewSketch(0, 1.5, p.drawGas)
	p.run = look.NewButton(look.Play, "", look.Primary, p.runOrInterrupt).WithTip("Run to the next breakpoint, watched change or fault (F5)")
	p.moves = []*look.Button{
		look.NewTool(look.PreviousTick, "Previous tick (Shift+F11)", s.PreviousTick),
		look.NewTool(look.PlayBack, "Run backward (Shift+F5)", s.RunBack),
		look.NewTool(look.StepBack, "Step back (Shift+F10)", s.StepBack),
		look.NewTool(look.StepOver, "Step (F10)", s.Step),
		p.run,
		look.NewTool(look.ToCursor, "Run to the cursor (F4)", s.RunToCursor),
		look.NewTool(look.NextTick, "Next tick (F11)", s.NextTick),
	}
	controls := look.Row(0)
	for i, button := range p.moves {
		if i > 0 {
			controls.Add(look.Grow())
		}
		controls.Add(button)
	}
	p.sight = look.NewTool(look.Eye, "Show only what this minion sees", func() {
		s.OwnSight = !s.OwnSight
		s.arrive(s.news, s.newsInk)
	})
	p.save = look.Row(0, look.NewButton(look.Save, "Save and re-run", look.Primary, s.config.Save))
	undo := look.NewButton("", "Undo edits", look.Flat, s.UndoEdits)
	p.whatIf = look.Card(look.GoldWash, look.Pad(2, 1, look.Row(0, look.Pad(8, 0, look.NewLabel("What-if", look.Style{Ink: look.Gold, Bold: true})), look.Grow(), undo)))
	stop := look.NewTool(look.Close, "Stop debugging (Shift+F6)", s.config.Stop)
	p.content = look.Column(0,
		look.AtLeast(0, 2.4, look.Pad(4, 0, look.Row(0, look.Pad(6, 0, look.Glyph(look.Bug, look.Gold)), look.Grow(p.name), p.sight, stop))),
		look.Pad(10, 2, look.Column(5, controls, p.place, p.gas, look.AtLeast(0, 3.9, p.news), p.save, p.whatIf)),
		look.Pad(0, 3, look.Rule()),
		look.Grow(s.registers.list),
	)
	return p
}

func (p *panel) runOrInterrupt() {
	if s := p.session; s.Running() {
		s.Interrupt()
	} else {
		s.Run()
	}
}

func (p *panel) refresh() {
	s := p.session
	stale, turn := s.Stale(), s.cursor.Turn()
	p.name.SetText(s.name)
	p.place.SetText(fmt.Sprintf("tick %d  ·  step %d of %d", turn.Tick, s.cursor.Position().Step, turn.Steps))
	p.news.Set(p.describe(stale))
	p.sight.SetOn(s.OwnSight)
	if p.run.SetIcon(look.Play); s.Running() {
		p.run.SetIcon(look.Pause)
	}
	for _, button := range p.moves {
		button.SetEnabled(!stale)
	}
	look.SetVisible(p.save, stale && s.config.Editor.Modified())
	look.SetVisible(p.whatIf, len(s.trace.Edits) > 0)
	p.gas.Refresh()
}

func (p *panel) describe(stale bool) (string, look.Ink) {
	s := p.session
	outcome := s.cursor.Turn().Outcome
	switch problems := s.config.Editor.Problems().Errors(); {
	case stale && len(problems) > 0:
		return fmt.Sprintf("Line %d has an error: %s", problems[0].Line, problems[0].Message), look.Danger
	case stale:
		return "The code has changed since this run.", look.Caution
	case s.Running():
		return "Running…", look.Muted
	case s.newsInk == look.Danger:
		return s.news, s.newsInk
	case s.cursor.Faulted():
		return fmt.Sprintf("Fault on line %d: %s", outcome.Line, outcome.Fault), look.Danger
	case s.cursor.Done():
		return fmt.Sprintf("The turn ended with %s. %s", outcome, s.news), look.Good
	case s.news != "":
		return s.news, s.newsInk
	default:
		return "Click a value to change it, or the dot beside it to stop when it changes.", look.Muted
	}
}

func (p *panel) drawGas(d *look.Drawing, size fyne.Size) {
	cursor := p.session.cursor
	if cursor == nil {
		return
	}
	used, limit := cursor.GasUsed(), cursor.Turn().GasLimit
	cells := look.NewCells(d, look.Whole(size))
	cells.Write("gas", look.Style{Ink: look.Muted, Size: -1})
	cells.Text(cells.TakeRight(7), strconv.Itoa(used)+" / "+strconv.Itoa(limit), look.Style{Size: -1, Align: fyne.TextAlignTrailing})
	d.Bar(cells.Inset(0, (size.Height-5)/2), float32(used)/float32(limit), theme.Color(look.Gold))
}
