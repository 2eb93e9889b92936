package debugger

import (
	"fmt"

	"grimoire/assets/look"
)

func (s *Minion) makePanel() {
	undo := look.NewButton("", "Undo edits", look.Flat, s.UndoEdits)
	s.whatIf = look.Card(look.GoldWash, look.Pad(2, 1, look.Row(0, look.Pad(8, 0, look.NewLabel("What-if", look.Style{Ink: look.Gold, Bold: true})), look.Grow(), undo)))
	s.panel = newPanel(s, s.config.Host, panelParts{
		steps:  []*look.Button{look.NewTool(look.StepOver, "Step (F10)", s.Step)},
		onward: []*look.Button{look.NewTool(look.ToCursor, "Run to the cursor (F4)", s.RunToCursor)},
		notice: s.whatIf, body: s.registers.list,
		sightChanged: func() { s.arrive(s.news, s.newsInk) },
	})
}

func (s *Minion) refreshPanel() {
	turn := s.cursor.Turn()
	now := status{
		name: s.name, place: fmt.Sprintf("tick %d  ·  step %d of %d", turn.Tick, s.cursor.Position().Step, turn.Steps),
		fuel: "gas", used: s.cursor.GasUsed(), limit: turn.GasLimit,
	}
	if now.news, now.ink = s.describe(); s.Stale() {
		now.edited = s.config.Editor
	}
	look.SetVisible(s.whatIf, len(s.trace.Edits) > 0)
	s.show(now)
}

func (s *Minion) describe() (string, look.Ink) {
	switch outcome := s.cursor.Turn().Outcome; {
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
