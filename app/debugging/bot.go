package debugging

import (
	"maps"
	"slices"

	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/render"
	"grimoire/arena/trace"
	"grimoire/assets/source"
	"grimoire/editor"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
	luadebug "grimoire/scripting/debug"
)

// A botTarget joins a Lua session to its seat and its files. It implements debugger.LuaCode.
type botTarget struct {
	session *session
	owner   *Debugger
	lua     *debugger.Lua
	seat    int
	// entity is the one that was chosen. In a crew, it alone is debugged.
	entity event.ID
	// bot is as it was played in the run that the session is attached to.
	bot botcode.Bot
}

// debugBot returns a session for an entity's Lua, which the caller then moves, or nil if there is no Lua.
func (d *Debugger) debugBot(m *play.Match, entity event.ID, seat int) *debugger.Lua {
	if err := trace.CheckLua(m.View.Match().Setup.Bots[seat]); err != nil {
		d.project.Status.Show(err.Error()+".", ui.Caution)
		return nil
	}
	b := targetOf[*botTarget](d)
	if b != nil && d.debugsRun(m) && b.seat == seat &&
		(b.entity == entity || m.View.Game().Abilities().Crews == nil) {
		return b.lua
	}
	d.Abandon()
	b = &botTarget{owner: d, seat: seat, entity: entity}
	b.lua = debugger.NewLua(debugger.LuaConfig{
		Host: debugger.Host{Stop: d.Stop, Save: func() { d.files.SaveCodeOf(b.bot.Folder, nil) }},
		Pool: d.project.Pool, Code: b, Choices: &d.LuaChoices, Moved: b.moved, Failed: b.failed,
		Latest: b.latest,
	})
	b.session = &session{Session: b.lua, target: b, match: m}
	d.session = b.session
	b.attach()
	d.Changed.Send()
	return b.lua
}

func (b *botTarget) attach() {
	view := b.session.match.View
	match, game := view.Match(), view.Game()
	b.session.run = match
	name, subject := match.Names()[b.seat], trace.Subject{Seat: b.seat}
	if leader := match.Timeline.Last().Leader(game.Info(), b.seat); game.Abilities().Crews != nil && leader != nil {
		name = match.Timeline.Name(b.entity, match.Names())
		subject.Leader = leader.ID
		subject.Member = b.entity
	}
	b.lua.Attach(name, b.latest(), subject)
}

// latest also notes the files that the bot has read by now.
func (b *botTarget) latest() *arena.Record {
	record := b.session.run.Played()
	b.bot = record.Setup.Bots[b.seat]
	return record
}

func (b *botTarget) finish() {
	b.lua.MeasureAgain()
	b.moved(true)
}

func (b *botTarget) follow(tick int) { b.lua.Follow(luadebug.Position{Tick: tick}) }

func (b *botTarget) resume() {
	at := luadebug.Position{Tick: b.session.match.View.Tick()}
	if state := b.lua.State(); state != nil {
		at = state.At
		if state.Ended != nil {
			at.Step = luadebug.LastStep
		}
	}
	b.attach()
	b.lua.Follow(at)
}

func (*botTarget) needs(documents.Document) bool { return false }

func (b *botTarget) moved(following bool) {
	if b.lua.State() != nil {
		b.session.showMoment(b.entity, following, render.Overlays{})
		b.owner.Changed.Send()
	}
}

func (b *botTarget) failed(err error) {
	if b.lua.State() == nil {
		b.owner.Stop()
	}
	b.owner.project.ErrorDialog(b.bot.Name+" cannot be debugged there", err)
}

func (b *botTarget) luaFiles() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(b.bot.Files)), func(file string) bool {
		return workspace.KindOf(file) != workspace.Lua
	})
}

func (b *botTarget) Editor(file string) *editor.Editor {
	if code := b.owner.files.CodeOf(b.bot, file); code != nil {
		return code.Editor
	}
	return nil
}

func (b *botTarget) Show(place source.Place) {
	if _, played := b.bot.Files[place.File]; played {
		b.owner.matches.OpenCode(b.session.match, b.seat, place)
	}
}

func (b *botTarget) Breakpoints() []luadebug.Breakpoint { return b.owner.breakpointsOf(b.bot) }

func (b *botTarget) Caret() source.Place {
	for _, file := range b.luaFiles() {
		if open := b.Editor(file); open != nil && open == b.owner.tabs.ActiveEditor() {
			line, _ := open.Cursor()
			return source.Place{File: file, Line: line}
		}
	}
	return source.Place{}
}

func (b *botTarget) Edited() *editor.Editor {
	for _, file := range b.luaFiles() {
		if open := b.Editor(file); open != nil && !open.Holds(workspace.AsShown(b.bot.Text(file))) {
			return open
		}
	}
	return nil
}

// valueOf is what a name in some code holds, if a session stands in that code.
func (d *Debugger) valueOf(code *documents.Code, expression string) (string, bool) {
	b := targetOf[*botTarget](d)
	if b == nil || b.lua.State() == nil || b.Editor(b.lua.State().Place.File) != code.Editor {
		return "", false
	}
	return b.lua.ValueOf(expression)
}
