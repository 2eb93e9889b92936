package shell

import (
	"fmt"
	"slices"
	"strings"

	"grimoire/assets/look"
	"grimoire/editor"
	"grimoire/vm"
	"grimoire/vm/debug"
)

func (s *Shell) rememberBreakpoints(code *codeDocument) {
	if delete(s.breakpoints, code.path()); code.disk != nil && len(code.editor.Breakpoints()) > 0 {
		s.breakpoints[code.path()] = code.editor.Breakpoints()
	}
	s.refresh()
}

func (s *Shell) toggleBreakpoint() {
	code := s.activeCode()
	line, _ := code.editor.Cursor()
	code.editor.ToggleBreakpoint(line)
}

func (s *Shell) editBreakpoint(code *codeDocument, line int) {
	if !code.isMinion() {
		return
	}
	onLine := func(b editor.Breakpoint) bool { return b.Line == line }
	condition := ""
	if i := slices.IndexFunc(code.editor.Breakpoints(), onLine); i >= 0 {
		condition = code.editor.Breakpoints()[i].Condition
	}
	look.Prompt{
		Title: fmt.Sprintf("Stop on line %d when…", line), Text: condition, Hint: "r3 > 10", Confirm: "Set breakpoint",
		Message: `Compare registers, aliases, constants, array elements such as r0[2], tick, gas or cmp, and join tests with "and" or "or". Leave it blank to stop every time.`,
		Accept: func(text string) error {
			program, _ := vm.Check(code.name, code.editor.Text())
			if _, err := debug.ParseCondition(text, program); err != nil {
				return err
			}
			others := slices.DeleteFunc(code.editor.Breakpoints(), onLine)
			code.editor.SetBreakpoints(append(others, editor.Breakpoint{Line: line, Condition: strings.TrimSpace(text)}))
			return nil
		},
	}.Show(s.window.Canvas())
}
