// Package debugging joins the debugger's sessions, from editor/debugger, to the window's matches and tabs.
//
// A [Debugger] has at most one session, always on the current match, for a minion or for a bot's Lua. Debugging is
// re-running: a minion's trace is made in the background from the match's orders, and when a save plays the match
// again the session looks for the same place in the new run. The test bench is an unsaved situation, which is played
// only to be debugged.
package debugging

import (
	"time"

	"grimoire/app/announce"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/views/matchview"
	"grimoire/arena/event"
	"grimoire/arena/render"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
	luadebug "grimoire/scripting/debug"
)

// A Debugger starts, follows and ends sessions.
type Debugger struct {
	// Changed says that a session has started, moved or ended, or that an option has changed.
	Changed announce.Signal
	// LuaChoices are kept with the workspace's session.
	LuaChoices debugger.LuaChoices

	project *project.Project
	tabs    *documents.Tabs
	files   *documents.Files
	matches *play.Matches
	// session is nil while nothing is being debugged.
	session *session
	// preparing makes a trace or a bench, or looks for a breakpoint.
	preparing *project.Job
	// seeking is the match that Run started, until it is known whether that reaches a breakpoint.
	seeking *play.Match
	// sought counts the ticks of it that have been searched while it was computed, and seekingSince is when it began.
	sought       int
	seekingSince time.Time
	// arrangements is how each open program was last set out on the test bench.
	arrangements map[*documents.Code]*tools.Hand
}

// A session is what minions' and bots' sessions have in common.
type session struct {
	debugger.Session
	target target
	match  *play.Match
	// run is the playing of that match which is debugged. After a save, the view has another for a while.
	run *matchview.Match
	// zoomed says that the session zoomed the board, and so should fit it again.
	zoomed bool
}

// A target is what is being debugged: a minion or a bot.
type target interface {
	// follow takes the session along when the match is played or scrubbed.
	follow(tick int)
	// resume finds the target again after its match has been re-run.
	resume()
	// finish takes in the rest of a run that was unfinished.
	finish()
	// needs reports whether the session cannot go on without a document.
	needs(documents.Document) bool
}

// New returns a debugger with no session. It is for matches.Debugger.
func New(p *project.Project, tabs *documents.Tabs, files *documents.Files, matches *play.Matches) *Debugger {
	d := &Debugger{
		project: p, tabs: tabs, files: files, matches: matches, preparing: p.Jobs.New(),
		arrangements: map[*documents.Code]*tools.Hand{},
	}
	tabs.Removed.Listen(d.removed)
	matches.Changed.Listen(d.seekEarly)
	files.CodeCreated.Listen(func(code *documents.Code) {
		d.warnOfScriptBreakpoints(code)
		code.Editor.OnEditBreakpoint = func(line int) { d.editBreakpoint(code, line) }
		code.Editor.ValueOf = func(expression string) (string, bool) {
			if t := targetOf[*minionTarget](d); t != nil {
				return t.minion.ValueOf(t.fileOf(code), expression)
			}
			return d.valueOf(code, expression)
		}
		code.Editor.MenuItems = d.editorMenu
	})
	return d
}

func (d *Debugger) removed(closed documents.Document) {
	if d.session != nil && (d.session.target.needs(closed) || closed == d.session.match) {
		d.Stop()
	}
	if code, isCode := closed.(*documents.Code); isCode {
		delete(d.arrangements, code)
		if b := play.FindSource(d.tabs, func(b *bench) bool { return b.code == code }); b != nil {
			d.tabs.Remove(b.match)
		}
	}
}

// targetOf is what is being debugged, or nil if that is of another type.
func targetOf[T target](d *Debugger) (found T) {
	if d.session != nil {
		found, _ = d.session.target.(T)
	}
	return found
}

// Session is the one under way, or nil.
func (d *Debugger) Session() debugger.Session {
	if d.session == nil {
		return nil
	}
	return d.session.Session
}

// Minion is the session if it is a minion's, or nil.
func (d *Debugger) Minion() *debugger.Minion {
	minion, _ := d.Session().(*debugger.Minion)
	return minion
}

// Lua is the session if it is a bot's, or nil.
func (d *Debugger) Lua() *debugger.Lua {
	lua, _ := d.Session().(*debugger.Lua)
	return lua
}

// Active implements play.Debugger.
func (d *Debugger) Active() bool { return d.session != nil }

// Debugs reports whether there is a session on a match.
func (d *Debugger) Debugs(m *play.Match) bool { return d.session != nil && d.session.match == m }

// debugsRun is Debugs, for the run of the match that is on show.
func (d *Debugger) debugsRun(m *play.Match) bool {
	return d.Debugs(m) && d.session.run == m.View.Match()
}

// Debug implements play.Debugger. An entity with no program stands for its bot.
func (d *Debugger) Debug(m *play.Match, id event.ID, tick int, atEnd bool) {
	if record := m.View.Record(); record != nil && record.Imported() {
		d.project.Status.Show(
			"This cannot be debugged: the replay comes from another engine, and holds no orders or programs.",
			ui.Caution)
		return
	} else if record != nil && record.HasNoCode {
		d.project.Status.Show(play.NoCodeNotice, ui.Caution)
		return
	}
	d.seeking = nil
	role, known := m.View.Match().Timeline.Role(id)
	if !known || !m.View.RunsLua(id) {
		d.debugMinion(m, id, tick, atEnd)
	} else if lua := d.debugBot(m, id, role.Seat); lua != nil {
		lua.Seek(luadebug.Position{Tick: tick}, atEnd)
	}
}

// Follow implements play.Debugger.
func (d *Debugger) Follow(m *play.Match, tick int) {
	if d.Debugs(m) {
		d.session.target.follow(tick)
	}
}

// StopAtBreakpoint implements play.Debugger.
func (d *Debugger) StopAtBreakpoint(m *play.Match) {
	d.seeking = m
	d.sought = 0
	d.seekingSince = time.Now()
}

// RunFinished implements play.Debugger.
func (d *Debugger) RunFinished(m *play.Match) {
	switch {
	case d.debugsRun(m):
		d.session.target.finish()
	case d.Debugs(m):
		d.session.target.resume()
	case d.seeking == m:
		d.seekBreakpoint(m)
	}
}

// Stop implements play.Debugger.
func (d *Debugger) Stop() {
	s := d.session
	if s == nil {
		return
	}
	d.session = nil
	d.preparing.Cancel()
	s.Close()
	if s.match.Scratch() != nil { // a bench is nothing without its debugger
		d.project.Status.Clear()
		d.tabs.Remove(s.match)
	} else {
		s.match.View.ShowTimeline(nil)
		if s.zoomed {
			s.match.View.Board.Fit()
		}
	}
	d.Changed.Send()
}

// Abandon implements play.Debugger.
func (d *Debugger) Abandon() {
	d.seeking = nil
	d.preparing.Cancel()
	d.Stop()
}

// Close frees any session, when the project closes.
func (d *Debugger) Close() {
	if d.session != nil {
		d.session.Close()
	}
}

// showMoment puts on the board the moment at which the session stands, and reports whether it did. While the session
// is only following the match's own controls, it never moves the match.
func (s *session) showMoment(entity event.ID, following bool, overlays render.Overlays) bool {
	view := s.match.View
	tick, offset := s.Moment()
	if following && (view.Playing() || view.Tick() != tick) {
		return false
	}
	var viewer event.ID
	if s.OwnSight() {
		viewer = entity
	}
	view.Pin(tick, offset, viewer, overlays)
	if e := view.Scene().Entity(entity); e != nil {
		view.Board.Reveal(e.At)
	}
	return true
}
