package debugger

import (
	"fmt"

	"grimoire/editor/ui"
)

func (s *Minion) makePanel() {
	undo := ui.NewButton("", "Undo edits", ui.Flat, s.UndoEdits)
	s.whatIf = ui.Card(ui.GoldWash, ui.Pad(2, 1,
		ui.Row(0, ui.Pad(8, 0, ui.NewLabel("What-if", ui.Style{Ink: ui.Gold, Bold: true})), ui.Grow(), undo)))
	s.panel = newPanel(s, s.config.Host, panelParts{
		steps:  []*ui.Button{ui.NewTool(ui.StepOver, "Step (F10)", s.Step)},
		onward: []*ui.Button{ui.NewTool(ui.ToCursor, "Run to the cursor (F4)", s.RunToCursor)},
		notice: s.whatIf, body: s.registers.list,
		sightChanged: func() { s.arrive(s.news, s.newsInk) },
	})
}

func (s *Minion) refreshPanel() {
	turn := s.cursor.Turn()
	now := status{
		name: s.name, place: fmt.Sprintf("tick %d  ·  step %d of %d", turn.Tick, s.cursor.Position().Step, turn.Steps),
		resource: "gas", used: s.cursor.GasUsed(), limit: turn.GasLimit,
	}
	now.news, now.ink = s.describe()
	if s.Stale() {
		now.edited = s.config.Editor
	}
	ui.SetVisible(s.whatIf, len(s.trace.Edits) > 0)
	s.show(now)
}

func (s *Minion) describe() (string, ui.Ink) {
	switch outcome := s.cursor.Turn().Outcome; {
	case s.Running():
		return "Running…", ui.Muted
	case s.newsInk == ui.Danger:
		return s.news, s.newsInk
	case s.cursor.Faulted():
		return fmt.Sprintf("Fault on line %d: %s", outcome.Line, outcome.Fault), ui.Danger
	case s.cursor.Done():
		return fmt.Sprintf("The turn ended with %s. %s", outcome, s.news), ui.Good
	case s.news != "":
		return s.news, s.newsInk
	case s.trace.Later != nil:
		return fmt.Sprintf("This is the old code, which it runs until tick %d.",
			s.trace.Later.Turns[0].Tick), ui.Caution
	default:
		return "Click a value to change it, or the dot beside it to stop when it changes.", ui.Muted
	}
}
