package shell

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/editor"
	"grimoire/editor/ui"
	"grimoire/scripting"
	luadebug "grimoire/scripting/debug"
	"grimoire/vm"
	"grimoire/vm/debug"
)

func (s *Shell) rememberBreakpoints(code *codeDocument) {
	delete(s.breakpoints, code.path())
	if code.disk != nil && len(code.editor.Breakpoints()) > 0 {
		s.breakpoints[code.path()] = code.editor.Breakpoints()
	}
	s.refresh()
}

// breakpointsOfPlayed borrows those of the workspace's file, if a bot of that name still has the text that was played.
func (s *Shell) breakpointsOfPlayed(origin, name, text string) []editor.Breakpoint {
	for _, path := range slices.Sorted(maps.Keys(s.breakpoints)) {
		folder, named := strings.CutSuffix(path, string(filepath.Separator)+filepath.FromSlash(name))
		if !named || filepath.Base(folder) != origin && botcode.NameOf(path) != origin {
			continue
		}
		if saved, err := source.ReadFile(path, source.MaxCodeBytes); err == nil && saved == text {
			return s.breakpoints[path]
		}
	}
	return nil
}

// documentOf is the tab of one of a bot's files, or nil.
func (s *Shell) documentOf(bot botcode.Bot, file string) *codeDocument {
	if bot.Folder == "" {
		return s.findPlayed(bot.Name, file, bot.Files[file])
	}
	return findDocument(s, func(code *codeDocument) bool { return code.path() == filepath.Join(bot.Folder, file) })
}

// breakpointsOf lists those in all the files that a bot has played with.
func (s *Shell) breakpointsOf(bot botcode.Bot) (all []luadebug.Breakpoint) {
	for _, file := range slices.Sorted(maps.Keys(bot.Files)) {
		var set []editor.Breakpoint
		switch code := s.documentOf(bot, file); {
		case code != nil:
			set = code.editor.Breakpoints()
		case bot.Folder != "":
			set = s.breakpoints[filepath.Join(bot.Folder, file)]
		default:
			set = s.breakpointsOfPlayed(bot.Name, file, bot.Files[file])
		}
		for _, b := range set {
			all = append(all,
				luadebug.Breakpoint{Place: source.Place{File: file, Line: b.Line}, Condition: b.Condition})
		}
	}
	return all
}

func (s *Shell) canBreak() bool {
	return s.canBench() || s.activeCode() != nil && s.activeCode().isLua()
}

func (s *Shell) toggleBreakpoint() {
	code := s.activeCode()
	line, _ := code.editor.Cursor()
	code.editor.ToggleBreakpoint(line)
}

func (s *Shell) editBreakpoint(code *codeDocument, line int) {
	hint, message := "r3 > 10",
		`Compare registers, aliases, constants, array elements such as r0[2], tick, gas or cmp, and join tests with "and" or "or".`
	check := func(text string) error {
		program, _ := vm.Check(code.name, code.editor.Text())
		_, err := debug.ParseCondition(text, program)
		return err
	}
	if code.isLua() {
		hint = "TICK >= 80 and x > 10"
		message = "Any Lua expression that is true when it should stop. TICK is the tick."
		check = scripting.CheckExpression
	} else if !code.isMinion() {
		return
	}
	onLine := func(b editor.Breakpoint) bool { return b.Line == line }
	condition := ""
	if i := slices.IndexFunc(code.editor.Breakpoints(), onLine); i >= 0 {
		condition = code.editor.Breakpoints()[i].Condition
	}
	ui.Prompt{
		Title: fmt.Sprintf("Stop on line %d when…", line), Text: condition, Hint: hint, Confirm: "Set breakpoint",
		Message: message + " Leave it blank to stop every time.",
		Accept: func(text string) error {
			if err := check(text); err != nil {
				return err
			}
			others := slices.DeleteFunc(code.editor.Breakpoints(), onLine)
			code.editor.SetBreakpoints(
				append(others, editor.Breakpoint{Line: line, Condition: strings.TrimSpace(text)}))
			return nil
		},
	}.Show(s.window.Canvas())
}
