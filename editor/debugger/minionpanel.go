package debugger

import (
	"cmp"
	"fmt"

	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

func (s *Minion) makePanel() {
	undo := ui.NewButton("", "Undo edits", ui.Flat, s.UndoEdits)
	s.whatIf = ui.Card(ui.GoldWash, ui.Pad(2, 1,
		ui.Row(0, ui.Pad(8, 0, ui.NewLabel("What-if", ui.Style{Ink: ui.Gold, Bold: true})), ui.Grow(), undo)))
	stackHeight := 6.6 * ui.Em()
	s.stackPart = ui.Column(0, ui.Pad(10, 5, ui.NewLabel("CALL STACK", ui.Caption)), ui.Grow(s.stack))
	parts := panelParts{
		steps:  []*ui.Button{ui.NewTool(ui.StepOver, "Step (F10)", s.Step)},
		onward: []*ui.Button{ui.NewTool(ui.ToCursor, "Run to the cursor (F4)", s.RunToCursor)},
		notice: s.whatIf, body: ui.NewDock(ui.AtBottom, &stackHeight, 12, s.stackPart, s.values.list),
		sightChanged: func() { s.arrive(s.news, s.newsInk) },
	}
	if s.config.IsLua {
		parts.onward = nil
		parts.steps = []*ui.Button{
			ui.NewTool(ui.StepOver, "Step over (F10)", s.Step),
			ui.NewTool(ui.StepIn, "Step in (F7)", s.StepIn),
			ui.NewTool(ui.StepOut, "Step out (Shift+F7)", s.StepOut),
		}
		parts.fine = []*ui.Button{
			ui.NewTool(ui.Up, "Back one instruction (Ctrl+Shift+F10)", s.StepInstructionBack),
			ui.NewTool(ui.Down, "Step one instruction (Ctrl+F10)", s.StepInstruction),
		}
	}
	s.panel = newPanel(s, s.config.Host, parts)
}

// makeStack lists the calls under way. Choosing one shows its line and its variables.
func (s *Minion) makeStack() {
	s.stack = ui.NewList(func() int { return len(s.calls) }, func(row int, cells *ui.Cells) {
		call := s.calls[row]
		cells.WriteRight(wording.Clip(call.String(), 28), ui.Style{Ink: ui.Muted, Size: -2})
		cells.Write(cmp.Or(call.Function, "the tick"), ui.Style{Ink: ui.Function, Mono: true, Size: -1})
	})
	s.stack.RowHeight = 1.5
	s.stack.OnActivate = func(row int, _ float32) {
		s.chosen = row
		s.config.Code.Show(s.calls[row].Place)
		s.values.refresh()
		s.Refresh()
	}
}

func (s *Minion) refreshPanel() {
	turn := s.cursor.Turn()
	now := status{
		name: s.name, place: fmt.Sprintf("tick %d  ·  step %d of %d", turn.Tick, s.cursor.Position().Step, turn.Steps),
		resource: "gas", used: s.cursor.GasUsed(), limit: turn.GasLimit,
	}
	now.news, now.ink = s.describe()
	now.edited = s.config.Code.Edited()
	ui.SetVisible(s.stackPart, s.trace.Lines().HasCalls())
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
	case s.calls[s.chosen].IsSuspended:
		return "This call waits for a recursive one. Its variables are as they were before it made that.", ui.Muted
	case s.config.IsLua:
		return "F10 steps a line, and Ctrl+F10 an instruction. Rest the pointer on a name to see its value.", ui.Muted
	default:
		return "Click a value to change it, or the dot beside it to stop when it changes.", ui.Muted
	}
}
