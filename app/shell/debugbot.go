package shell

import (
	"maps"
	"slices"

	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/render"
	"grimoire/arena/trace"
	"grimoire/assets/source"
	"grimoire/editor"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
	"grimoire/scripting/debug"
)

// A debuggedBot joins a Lua session to its seat and its files.
type debuggedBot struct {
	*debugging
	shell *Shell
	lua   *debugger.Lua
	seat  int
	// entity is the one that was chosen. In a crew, it alone is debugged.
	entity event.ID
	// bot is as it was played in the run that the session is attached to.
	bot botcode.Bot
}

// debugBot returns a session for an entity's Lua, which the caller then moves, or nil if there is no Lua.
func (s *Shell) debugBot(match *matchDocument, entity event.ID, seat int) *debugger.Lua {
	if err := trace.CheckLua(match.view.Match().Setup.Bots[seat]); err != nil {
		s.say(err.Error()+".", ui.Caution)
		return nil
	}
	d := subjectOf[*debuggedBot](s)
	if d == nil || d.match != match || d.seat != seat ||
		d.entity != entity && match.view.Game().Abilities().Crews != nil {
		s.stopDebugging()
		s.tracing.Cancel()
		d = &debuggedBot{debugging: &debugging{match: match}, shell: s, seat: seat, entity: entity}
		d.lua = debugger.NewLua(debugger.LuaConfig{
			Host: debugger.Host{Stop: s.stopDebugging, Save: d.save}, Pool: s.config.Pool, Code: d,
			Choices: &s.luaChoices,
			Moved:   d.moved, Failed: d.failed,
		})
		s.debugging = d.debugging
		d.subject = d
		d.session = d.lua
		d.attach()
	}
	return d.lua
}

func (d *debuggedBot) attach() {
	record := d.match.view.Record()
	d.bot = record.Setup.Bots[d.seat]
	match, info := d.match.view.Match(), d.match.view.Game().Info()
	name, subject := match.Names()[d.seat], trace.Subject{Seat: d.seat}
	if leader := match.Timeline.Last().Leader(info, d.seat); d.match.view.Game().Abilities().Crews != nil &&
		leader != nil {
		name = match.Timeline.Name(d.entity, match.Names())
		subject.Leader = leader.ID
		subject.Member = d.entity
	}
	d.lua.Attach(name, record, subject)
}

func (d *debuggedBot) follow(tick int) { d.lua.Follow(debug.Position{Tick: tick}) }

func (d *debuggedBot) resume() {
	at := debug.Position{Tick: d.match.view.Tick()}
	if state := d.lua.State(); state != nil {
		at = state.At
		if state.Ended != nil {
			at.Step = debug.LastStep
		}
	}
	d.attach()
	d.lua.Follow(at)
}

func (*debuggedBot) needs(document) bool { return false }

func (d *debuggedBot) moved(led bool) {
	if d.lua.State() != nil {
		d.pinMoment(d.entity, led, render.Overlays{})
		d.shell.refresh()
	}
}

func (d *debuggedBot) failed(err error) {
	if d.lua.State() == nil {
		d.shell.stopDebugging()
	}
	d.shell.fail(d.bot.Name+" cannot be debugged there", err)
}

func (d *debuggedBot) save() {
	d.shell.saveEach(slices.DeleteFunc(d.shell.files(), func(f fileDocument) bool {
		return !workspace.Within(d.bot.Folder, f.path())
	}), nil)
}

func (d *debuggedBot) luaFiles() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.bot.Files)), func(file string) bool {
		return workspace.KindOf(file) != workspace.Lua
	})
}

func (d *debuggedBot) document(file string) *codeDocument { return d.shell.documentOf(d.bot, file) }

// Editor implements debugger.LuaCode.
func (d *debuggedBot) Editor(file string) *editor.Editor {
	if code := d.document(file); code != nil {
		return code.editor
	}
	return nil
}

// Show implements debugger.LuaCode.
func (d *debuggedBot) Show(place source.Place) {
	if _, played := d.bot.Files[place.File]; played {
		d.shell.openSource(d.match, d.seat, place)
	}
}

// Breakpoints implements debugger.LuaCode.
func (d *debuggedBot) Breakpoints() []debug.Breakpoint { return d.shell.breakpointsOf(d.bot) }

// Caret implements debugger.LuaCode.
func (d *debuggedBot) Caret() source.Place {
	for _, file := range d.luaFiles() {
		if code := d.document(file); code != nil && code == d.shell.activeCode() {
			line, _ := code.editor.Cursor()
			return source.Place{File: file, Line: line}
		}
	}
	return source.Place{}
}

// Edited implements debugger.LuaCode.
func (d *debuggedBot) Edited() *editor.Editor {
	for _, file := range d.luaFiles() {
		if open := d.Editor(file); open != nil && !open.Holds(workspace.AsShown(d.bot.Files[file])) {
			return open
		}
	}
	return nil
}

// valueOf is what a name in some code holds, if a session stands in that code.
func (s *Shell) valueOf(code *codeDocument, expression string) (string, bool) {
	if d := subjectOf[*debuggedBot](s); d != nil && d.lua.State() != nil &&
		d.document(d.lua.State().Place.File) == code {
		return d.lua.ValueOf(expression)
	}
	return "", false
}
