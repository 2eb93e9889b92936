package debugging

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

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
	"grimoire/scripting/minion"
	"grimoire/scripting/minion/expression"
	"grimoire/vm"
	"grimoire/vm/debug"
)

// breakpointsOf lists those in all the files that a bot has played with.
func (d *Debugger) breakpointsOf(bot botcode.Bot) (all []luadebug.Breakpoint) {
	for _, file := range slices.Sorted(maps.Keys(bot.Files)) {
		all = append(all, inFile(file, d.files.BreakpointsOf(bot, file))...)
	}
	return all
}

// warnOfScriptBreakpoints keeps a breakpoint in an outside bot's source from being ignored in silence.
func (d *Debugger) warnOfScriptBreakpoints(code *documents.Code) {
	remember := code.Editor.OnBreakpoints
	code.Editor.OnBreakpoints = func() {
		remember()
		if botcode.IsScript(code.Name()) && len(code.Editor.Breakpoints()) > 0 {
			d.project.Status.Show("An outside bot stops only in your own debugger. "+
				"See “Bots in Python” in the manual.", ui.Caution)
		}
	}
}

// libraryBreakpoints lists those in the open files of the minions' library.
func (d *Debugger) libraryBreakpoints() (all []luadebug.Breakpoint) {
	for _, code := range documents.All[*documents.Code](d.tabs) {
		if code.Origin() == libraryName {
			all = append(all, inFile(code.Name(), code.Editor.Breakpoints())...)
		}
	}
	return all
}

func inFile(file string, set []editor.Breakpoint) (placed []luadebug.Breakpoint) {
	for _, b := range set {
		place := source.Place{File: file, Line: b.Line}
		placed = append(placed, luadebug.Breakpoint{Place: place, Condition: b.Condition})
	}
	return placed
}

func (d *Debugger) editBreakpoint(code *documents.Code, line int) {
	hint := "r3 > 10"
	message := "Compare registers, aliases, constants, array elements such as r0[2], tick, gas or cmp, " +
		`and join tests with "and" or "or".`
	check := func(text string) error { return d.checkMinionCondition(code, line, text) }
	switch {
	case code.Assembly() != nil:
		hint = "life and life < 50"
		message = "A Lua expression that is true when it should stop. It may use this line's variables, memory, " +
			"constants, registers, tick and gas."
	case code.IsLua():
		hint = "TICK >= 80 and x > 10"
		message = "Any Lua expression that is true when it should stop. TICK is the tick."
		check = scripting.CheckExpression
	case !code.IsMinion():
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

// checkMinionCondition knows the names of the program being debugged, or else of the code as it stands.
func (d *Debugger) checkMinionCondition(code *documents.Code, line int, text string) error {
	code.Editor.CheckNow()
	file := code.Name()
	var program *vm.Program
	if t := targetOf[*minionTarget](d); t != nil && t.fileOf(code) != "" && !t.minion.Stale() {
		file = t.fileOf(code)
		program = t.minion.Trace().Program
	} else if code.IsMinion() {
		program, _ = botcode.CheckProgram(cmp.Or(code.Path(), file), code.Text(), minion.Options{})
	} else if pane := code.Assembly(); !pane.Stale() {
		file = pane.File()
		program = pane.Program()
	}
	place := source.Place{File: file, Line: line}
	if program == nil {
		_, err := expression.Condition(text, nil, place)
		return err
	}
	_, err := debugger.MinionCondition(luadebug.Breakpoint{Place: place, Condition: text}, debug.NewLineTable(program))
	return err
}

// seekEarly looks for a breakpoint in a long match that is still being computed. Each search starts from tick 0,
// so the next waits for twice as many ticks.
func (d *Debugger) seekEarly() {
	const longMatch = time.Second
	m := d.seeking
	if m == nil || !m.View.ShowsRun() || d.preparing.Busy() || time.Since(d.seekingSince) < longMatch {
		return
	}
	if ticks := m.View.Match().Timeline.Ticks(); ticks > 2*d.sought {
		d.sought = ticks
		d.seekBreakpoint(m)
	}
}

// seekBreakpoint opens a session at the first breakpoint that a match reaches. Meanwhile the match plays.
func (d *Debugger) seekBreakpoint(m *play.Match) {
	game, run, status := m.View.Game(), m.View.Match(), d.project.Status
	record := run.Played()
	var bySeat [][]luadebug.Breakpoint
	for _, bot := range record.Setup.Bots {
		bySeat = append(bySeat, append(d.breakpointsOf(bot), d.libraryBreakpoints()...))
	}
	if len(slices.Concat(bySeat...)) == 0 {
		if record.Unfinished { // a bot may yet load a file that has some
			return
		}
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
		if m.View.Running() && !m.View.ShowsRun() || m.View.Match() != run || d.matches.Current() != m {
			return // a newer run has begun, and will seek again
		}
		if record.Unfinished && stop == nil {
			return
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
		if session := d.Minion(); session != nil {
			session.Reach(stop.Stop)
		}
	} else if lua := d.debugBot(m, stop.Entity, stop.Seat); lua != nil {
		m.View.Select(stop.Entity)
		lua.RunFrom(stop.Tick)
	}
	d.project.Status.Show("Stopped at a breakpoint. F5 runs on, and Shift+F6 stops debugging.", ui.Muted)
}
