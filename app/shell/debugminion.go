package shell

import (
	"context"
	"errors"
	"fmt"

	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/arena/trace"
	"grimoire/assets/source"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
	"grimoire/vm/debug"
)

// A debuggedMinion joins a minion's session to its code.
type debuggedMinion struct {
	*debugging
	shell  *Shell
	minion *debugger.Minion
	code   *codeDocument
	// role is how the minion is found again when the match is re-run.
	role timeline.Role
	// following says that the match's own controls are moving the session.
	following bool
	// outdated says that the match has been re-run, and the minion has not been found in it.
	outdated bool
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

func (s *Shell) debugMinion(match *matchDocument, id event.ID, tick int, atEnd bool) {
	to := startOf(tick)
	if atEnd {
		to = endOf(tick)
	}
	if d := subjectOf[*debuggedMinion](s); d != nil && d.match == match && d.minion.Trace().Entity == id &&
		!d.minion.Stale() {
		d.minion.Seek(to(d.minion.Trace()))
		d.code.editor.GoTo(d.minion.Cursor().Line(), 1)
		return
	}
	s.trace(match, id, nil, to)
}

// trace re-runs a match for one minion in the background, and then debugs it.
func (s *Shell) trace(match *matchDocument, id event.ID, edits []debug.Edit, to destination) {
	view := match.view
	game, record := view.Game(), view.Record()
	if record == nil {
		return
	}
	ui.Start(&s.tracing, func(ctx context.Context) (*trace.Trace, error) {
		return trace.Record(ctx, game, record, id, edits)
	},
		func(traced *trace.Trace, err error) {
			switch {
			case view.Record() != record || s.stage != match: // overtaken
			case errors.Is(err, trace.ErrNoTurns):
				s.say("That minion never got to run its program.", ui.Caution)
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
	d := subjectOf[*debuggedMinion](s)
	isNew := d == nil || d.role.Seat != role.Seat || d.minion.Trace().Program.File != traced.Program.File
	if isNew {
		s.stopDebugging()
		code := s.openSource(match, role.Seat, source.Place{File: traced.Program.File})
		if code == nil {
			return
		}
		d = s.newDebuggedMinion(match, code)
	}
	d.role = role
	d.outdated = false
	s.debugging = d.debugging
	var whatIf *timeline.Timeline
	if len(traced.Edits) > 0 {
		whatIf = traced.Timeline
	}
	if whatIf != nil || d.minion.Trace() != nil && len(d.minion.Trace().Edits) > 0 {
		match.view.ShowTimeline(whatIf)
	}
	d.following = match.view.Playing()
	d.minion.Attach(traced.Timeline.Name(traced.Entity, match.view.Match().Names()), traced, at)
	d.following = false
	if isNew {
		d.code.editor.GoTo(d.minion.Cursor().Line(), 1)
	}
	match.view.Select(traced.Entity)
	s.refresh()
	if isNew && match.view.Board.Fitted() {
		moment := traced.Moments[at.Turn]
		match.view.Board.Frame(moment.At, moment.Vision+1)
		d.zoomed = true
	}
}

func (s *Shell) newDebuggedMinion(match *matchDocument, code *codeDocument) *debuggedMinion {
	d := &debuggedMinion{debugging: &debugging{match: match}, shell: s, code: code}
	d.minion = debugger.NewMinion(debugger.MinionConfig{
		Host:   debugger.Host{Stop: s.stopDebugging, Save: func() { s.save(code, nil) }},
		Editor: code.editor,
		Moved:  d.moved,
		Retrace: func(edits []debug.Edit) {
			s.trace(match, d.minion.Trace().Entity, edits, samePlace(d.minion.Cursor()))
		},
	})
	d.session, d.subject = d.minion, d
	return d
}

func (d *debuggedMinion) moved() {
	s := d.shell
	if d.outdated || !d.pinMoment(d.minion.Trace().Entity, d.following, d.minion.Overlays()) {
		return
	}
	if !d.following && s.active != d.code && s.active != d.match {
		s.activate(d.code)
	}
	s.refresh()
}

func (d *debuggedMinion) follow(tick int) {
	d.following = true
	d.minion.Seek(startOf(tick)(d.minion.Trace()))
	d.following = false
}

func (d *debuggedMinion) needs(other document) bool { return other == d.code }

func (d *debuggedMinion) resume() {
	s, match := d.shell, d.match
	traced := d.minion.Trace()
	d.outdated = true
	if id := successor(match.view.Match().Timeline, traced, d.role, d.minion.Cursor().Turn().Tick); id != 0 {
		s.trace(match, id, nil, samePlace(d.minion.Cursor()))
		return
	}
	// While the code is being mended the session waits; otherwise there is nothing left to step.
	if !d.minion.Stale() {
		s.stopDebugging()
	}
	d.code.editor.CheckNow()
	if d.code.editor.Problems().Err() == nil {
		s.say(fmt.Sprintf("No minion of that bot runs %s now.", traced.Program.File), ui.Caution)
	}
}

// successor is the minion of a new run that best stands for one of the last: the
// same one, or else the last of its role and program to appear by a tick, or else the first after.
func successor(timeline *timeline.Timeline, traced *trace.Trace, role timeline.Role, tick int) (best event.ID) {
	for _, entry := range timeline.Story {
		if entry.Type != event.Spawned {
			continue
		}
		e := timeline.Event(entry)
		switch {
		case e.Code != role.Kind || e.Seat != role.Seat || e.Place.File != traced.Program.File:
		case e.Entity == traced.Entity:
			return e.Entity
		case best == 0 || int(entry.Tick) < tick:
			best = e.Entity
		}
	}
	return best
}
