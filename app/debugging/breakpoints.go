package debugging

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/editor"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
	"grimoire/scripting"
	luadebug "grimoire/scripting/debug"
	"grimoire/vm"
	"grimoire/vm/debug"
)

// breakpointsOf lists those in all the files that a bot has played with.
func (d *Debugger) breakpointsOf(bot botcode.Bot) (all []luadebug.Breakpoint) {
	for _, file := range slices.Sorted(maps.Keys(bot.Files)) {
		for _, b := range d.files.BreakpointsOf(bot, file) {
			all = append(all,
				luadebug.Breakpoint{Place: source.Place{File: file, Line: b.Line}, Condition: b.Condition})
		}
	}
	return all
}

func (d *Debugger) editBreakpoint(code *documents.Code, line int) {
	hint := "r3 > 10"
	message := "Compare registers, aliases, constants, array elements such as r0[2], tick, gas or cmp, " +
		`and join tests with "and" or "or".`
	check := func(text string) error {
		program, _ := vm.Check(code.Name(), code.Text())
		_, err := debug.ParseCondition(text, program)
		return err
	}
	if code.IsLua() {
		hint = "TICK >= 80 and x > 10"
		message = "Any Lua expression that is true when it should stop. TICK is the tick."
		check = scripting.CheckExpression
	} else if !code.IsMinion() {
		return
	}
	onLine := func(b editor.Breakpoint) bool { return b.Line == line }
	condition := ""
	if i := slices.IndexFunc(code.Editor.Breakpoints(), onLine); i >= 0 {
		condition = code.Editor.Breakpoints()[i].Condition
	}
	ui.Prompt{
		Title: fmt.Sprintf("Stop on line %d when…", line), Text: condition, Hint: hint, Confirm: "Set breakpoint",
		Message: message + " Leave it blank to stop every time.",
		Accept: func(text string) error {
			if err := check(text); err != nil {
				return err
			}
			others := slices.DeleteFunc(code.Editor.Breakpoints(), onLine)
			code.Editor.SetBreakpoints(
				append(others, editor.Breakpoint{Line: line, Condition: strings.TrimSpace(text)}))
			return nil
		},
	}.Show(d.project.Canvas)
}

// seekBreakpoint opens a session at the first breakpoint that a finished match reaches. Meanwhile the match plays.
func (d *Debugger) seekBreakpoint(m *play.Match) {
	game, record, status := m.View.Game(), m.View.Record(), d.project.Status
	var bySeat [][]luadebug.Breakpoint
	for _, bot := range record.Setup.Bots {
		bySeat = append(bySeat, d.breakpointsOf(bot))
	}
	if len(slices.Concat(bySeat...)) == 0 {
		d.seeking = nil
		if code := d.activeCode(); code != nil && len(code.Editor.Breakpoints()) > 0 {
			status.ShowImportant(
				fmt.Sprintf("Nothing in this match runs %s, so its breakpoints are not reached.", code.Name()),
				ui.Caution)
		}
		return
	}
	status.Show("Running to the first breakpoint…", ui.Muted)
	project.Start(d.preparing, func(ctx context.Context) (*debugger.Stop, error) {
		return debugger.FirstStop(ctx, d.project.Pool, game, record, bySeat)
	}, func(stop *debugger.Stop, err error) {
		if m.View.Running() || m.View.Record() != record || d.matches.Current() != m {
			return // a newer run has begun, and will seek again
		}
		d.seeking = nil
		switch {
		case err != nil:
			status.ShowError(err)
		case stop == nil:
			status.ShowImportant("The match reaches no breakpoint.", ui.Caution)
		default:
			d.stopAt(m, stop)
		}
	})
}

func (d *Debugger) stopAt(m *play.Match, stop *debugger.Stop) {
	m.View.Seek(stop.Tick)
	if !stop.IsLua {
		d.attach(m, stop.Trace, stop.At)
	} else if lua := d.debugBot(m, stop.Entity, stop.Seat); lua != nil {
		m.View.Select(stop.Entity)
		lua.RunFrom(stop.Tick)
	}
	news := fmt.Sprintf("Stopped at a breakpoint in tick %d. F5 runs on, and Shift+F6 stops debugging.", stop.Tick)
	d.project.Status.Show(news, ui.Muted)
}
