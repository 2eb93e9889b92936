package shell

import (
	"context"
	"errors"
	"fmt"

	"grimoire/arena"
	"grimoire/arena/trace"
	"grimoire/assets/look"
	"grimoire/editor/debugger"
	"grimoire/scripting/source"
	"grimoire/vm/debug"
)

// debugging joins a debugger session to its match and its code.
type debugging struct {
	session *debugger.Session
	match   *matchDocument
	code    *codeDocument
	// role is how the minion is found again when the match is re-run.
	role arena.Role
	// following says that the match's own controls are moving the session.
	following bool
	// outdated says that the match has been re-run, and the minion has not been found in it.
	outdated bool
	// zoomed says that the session zoomed the board, and so should fit it again.
	zoomed bool
	// showTree brings back the workspace tree, which gives way to the debugger.
	showTree bool
}

// A destination picks a position in a trace.
type destination func(*trace.Trace) debug.Position

func startOf(tick int) destination {
	return func(t *trace.Trace) debug.Position { return debug.Position{Turn: t.TurnAt(tick)} }
}

func endOf(tick int) destination {
	return func(t *trace.Trace) debug.Position { return t.EndOf(t.TurnAt(tick)) }
}

// samePlace is where a cursor stands, as far as another run allows.
func samePlace(cursor *debug.Cursor) destination {
	tick, step := cursor.Turn().Tick, cursor.Position().Step
	if cursor.Done() {
		return endOf(tick)
	}
	return func(t *trace.Trace) debug.Position { return debug.Position{Turn: t.TurnAt(tick), Step: step} }
}

func (s *Shell) debug(match *matchDocument, id arena.ID, tick int, atEnd bool) {
	to := startOf(tick)
	if atEnd {
		to = endOf(tick)
	}
	if d := s.debugging; d != nil && d.match == match && d.session.Trace().Entity == id && !d.session.Stale() {
		d.session.Seek(to(d.session.Trace()))
		d.code.editor.GoTo(d.session.Cursor().Line(), 1)
		return
	}
	s.trace(match, id, nil, to)
}

// trace re-runs a match for one minion in the background, and then debugs it.
func (s *Shell) trace(match *matchDocument, id arena.ID, edits []debug.Edit, to destination) {
	view := match.view
	game, record := view.Game(), view.Record()
	if record == nil {
		return
	}
	look.Start(&s.tracing, func(ctx context.Context) (*trace.Trace, error) { return trace.Record(ctx, game, record, id, edits) },
		func(traced *trace.Trace, err error) {
			switch {
			case view.Record() != record || s.stage != match: // overtaken
			case errors.Is(err, trace.ErrNoTurns):
				s.say("That minion never got to run its program.", look.Caution)
			case err != nil:
				s.fail("This match cannot be debugged", err)
			default:
				s.attach(match, traced, to(traced))
			}
			s.refresh()
		})
}

func (s *Shell) attach(match *matchDocument, traced *trace.Trace, at debug.Position) {
	role, _ := traced.Timeline.Role(traced.Entity)
	d := s.debugging
	isNew := d == nil || d.role.Seat != role.Seat || d.session.Trace().Program.File != traced.Program.File
	if isNew {
		s.stopDebugging()
		code := s.openSource(match, role.Seat, source.Place{File: traced.Program.File})
		if code == nil {
			return
		}
		d = s.newDebugging(match, code)
	}
	d.role, d.outdated, s.debugging = role, false, d
	var whatIf *arena.Timeline
	if len(traced.Edits) > 0 {
		whatIf = traced.Timeline
	}
	if whatIf != nil || d.session.Trace() != nil && len(d.session.Trace().Edits) > 0 {
		match.view.ShowTimeline(whatIf)
	}
	d.following = match.view.Playing()
	d.session.Attach(traced.Timeline.Name(traced.Entity, match.view.Match().Names()), traced, at)
	if d.following = false; isNew {
		d.code.editor.GoTo(d.session.Cursor().Line(), 1)
	}
	match.view.Select(traced.Entity)
	s.refresh()
	if isNew && match.view.Board.Fitted() {
		moment := traced.Moments[at.Turn]
		match.view.Board.Frame(moment.At, moment.Vision+1)
		d.zoomed = true
	}
}

func (s *Shell) newDebugging(match *matchDocument, code *codeDocument) *debugging {
	d := &debugging{match: match, code: code}
	d.session = debugger.New(debugger.Config{
		Editor: code.editor,
		Moved:  func() { s.showMoment(d) },
		Retrace: func(edits []debug.Edit) {
			s.trace(match, d.session.Trace().Entity, edits, samePlace(d.session.Cursor()))
		},
		Stop: s.stopDebugging,
		Save: func() { s.save(code, nil) },
	})
	return d
}

// showMoment puts on the board the moment at which the session stands.
func (s *Shell) showMoment(d *debugging) {
	view := d.match.view
	tick, offset := d.session.Moment()
	if d.following && (view.Playing() || view.Tick() != tick) || d.outdated {
		return
	}
	var viewer arena.ID
	if d.session.OwnSight {
		viewer = d.session.Trace().Entity
	}
	view.Pin(tick, offset, viewer, d.session.Overlays())
	view.Board.Reveal(d.session.Trace().Moments[d.session.Cursor().Position().Turn].At)
	if !d.following && s.active != d.code && s.active != d.match {
		s.activate(d.code)
	}
	s.refresh()
}

// followTick takes the session along when the match is played or scrubbed.
func (s *Shell) followTick(match *matchDocument, tick int) {
	if d := s.debugging; d != nil && d.match == match {
		d.following = true
		d.session.Seek(startOf(tick)(d.session.Trace()))
		d.following = false
	}
}

// resumeDebugging finds the minion again after its match has been re-run.
func (s *Shell) resumeDebugging(match *matchDocument) {
	d := s.debugging
	if d == nil || d.match != match {
		return
	}
	traced := d.session.Trace()
	d.outdated = true
	if id := successor(match.view.Match().Timeline, traced, d.role, d.session.Cursor().Turn().Tick); id != 0 {
		s.trace(match, id, nil, samePlace(d.session.Cursor()))
		return
	}
	// While the code is being mended the session waits; otherwise there is nothing left to step.
	if !d.session.Stale() {
		s.stopDebugging()
	}
	if d.code.editor.CheckNow(); d.code.editor.Problems().Err() == nil {
		s.say(fmt.Sprintf("No minion of that bot runs %s now.", traced.Program.File), look.Caution)
	}
}

// successor is the minion of a new run that best stands for one of the last: the
// same one, or else the last of its role and program to appear by a tick, or else the first after.
func successor(timeline *arena.Timeline, traced *trace.Trace, role arena.Role, tick int) (best arena.ID) {
	for _, entry := range timeline.Story {
		if entry.Type != arena.Spawned {
			continue
		}
		e := timeline.Event(entry)
		switch {
		case (arena.Role{Kind: e.Code, Seat: e.Seat}) != role || e.Place.File != traced.Program.File:
		case e.Entity == traced.Entity:
			return e.Entity
		case best == 0 || int(entry.Tick) < tick:
			best = e.Entity
		}
	}
	return best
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
		s.say("", look.Muted)
		s.remove(d.match) // a bench is nothing without its debugger
		return
	}
	if d.match.view.ShowTimeline(nil); d.zoomed {
		d.match.view.Board.Fit()
	}
	s.refresh()
}
