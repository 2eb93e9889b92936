package shell

import (
	"grimoire/arena/event"
	"grimoire/arena/render"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
	"grimoire/scripting/debug"
)

// debugging joins a debugger session to its match.
type debugging struct {
	session debugger.Session
	subject subject
	match   *matchDocument
	// zoomed says that the session zoomed the board, and so should fit it again.
	zoomed bool
	// showTree brings back the workspace tree, which gives way to the debugger.
	showTree bool
}

// A subject is what is being debugged: a minion or a bot.
type subject interface {
	// follow takes the session along when the match is played or scrubbed.
	follow(tick int)
	// resume finds the subject again after its match has been re-run.
	resume()
	// needs reports whether the session cannot go on without a document.
	needs(document) bool
}

// subjectOf is what is being debugged, or nil if that is of another type.
func subjectOf[S subject](s *Shell) (found S) {
	if s.debugging != nil {
		found, _ = s.debugging.subject.(S)
	}
	return found
}

func (s *Shell) debugs(match *matchDocument) bool {
	return s.debugging != nil && s.debugging.match == match
}

// debug opens an entity's turn: at its start, or at its end. One with no program stands for its bot.
func (s *Shell) debug(match *matchDocument, id event.ID, tick int, atEnd bool) {
	if record := match.view.Record(); record != nil && record.Imported() {
		s.say("This cannot be debugged: the replay comes from another engine, and holds no orders or programs.",
			ui.Caution)
		return
	}
	match.seeksBreakpoint = false
	role, known := match.view.Match().Timeline.Role(id)
	if !known || !match.view.RunsLua(id) {
		s.debugMinion(match, id, tick, atEnd)
	} else if lua := s.debugBot(match, id, role.Seat); lua != nil {
		lua.Seek(debug.Position{Tick: tick}, atEnd)
		s.refresh()
	}
}

// pinMoment puts on the board the moment at which the session stands, and reports
// whether it did. A session that the match's own controls have led never moves the match.
func (d *debugging) pinMoment(entity event.ID, led bool, overlays render.Overlays) bool {
	view := d.match.view
	tick, offset := d.session.Moment()
	if led && (view.Playing() || view.Tick() != tick) {
		return false
	}
	var viewer event.ID
	if d.session.OwnSight() {
		viewer = entity
	}
	view.Pin(tick, offset, viewer, overlays)
	if e := view.Scene().Entity(entity); e != nil {
		view.Board.Reveal(e.At)
	}
	return true
}

func (s *Shell) stopDebugging() {
	d := s.debugging
	if d == nil {
		return
	}
	s.debugging = nil
	s.tracing.Cancel()
	d.session.Close()
	if d.match.bench != nil {
		s.say("", ui.Muted)
		s.remove(d.match) // a bench is nothing without its debugger
		return
	}
	d.match.view.ShowTimeline(nil)
	if d.zoomed {
		d.match.view.Board.Fit()
	}
	s.refresh()
}
