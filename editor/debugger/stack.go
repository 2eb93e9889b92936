package debugger

import (
	"fmt"

	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// newStack lists the calls under way. Choosing one shows its line and its variables.
func newStack(s *Lua) *ui.List {
	list := ui.NewList(func() int {
		if s.state == nil {
			return 0
		}
		return len(s.state.Stack) + min(s.state.Deeper, 1)
	}, s.drawCall)
	list.RowHeight, list.Empty = 1.5, "No call is under way."
	list.OnActivate = func(row int, _ float32) {
		if row < len(s.state.Stack) {
			if call := s.state.Stack[row]; call.File != "" {
				s.config.Code.Show(call.Place)
			}
			s.view.Call = row
			s.reloadValues()
		}
	}
	list.Tip = func(row int) string {
		if row == len(s.state.Stack) || s.state.Stack[row].TailCalls == 0 {
			return ""
		}
		return "It took the place of " + wording.Count(s.state.Stack[row].TailCalls,
			"function") + ", by a call in a return statement."
	}
	return list
}

func (s *Lua) drawCall(row int, cells *ui.Cells) {
	faint := ui.Style{Ink: ui.Muted, Size: -2}
	if row == len(s.state.Stack) {
		cells.Write(fmt.Sprintf("and %d more", s.state.Deeper), faint)
		return
	}
	call := s.state.Stack[row]
	place := "loadstring"
	if call.File != "" {
		place = wording.Clip(call.String(), 28)
	}
	cells.WriteRight(place, faint)
	cells.Write(call.Function, ui.Style{Ink: ui.Function, Mono: true, Size: -1})
	if call.TailCalls > 0 {
		cells.Write("tail call", faint)
	}
}
