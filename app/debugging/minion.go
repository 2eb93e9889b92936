package debugging

import (
	"context"
	"errors"
	"fmt"

	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/arena/trace"
	"grimoire/assets/source"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
	"grimoire/vm/debug"
)

// A minionTarget joins a minion's session to its code.
type minionTarget struct {
	session *session
	owner   *Debugger
	minion  *debugger.Minion
	code    *documents.Code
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

func (d *Debugger) debugMinion(m *play.Match, id event.ID, tick int, atEnd bool) {
	to := startOf(tick)
	if atEnd {
		to = endOf(tick)
	}
	if t := targetOf[*minionTarget](d); t != nil && d.Debugs(m) && t.minion.Trace().Entity == id && !t.minion.Stale() {
		t.minion.Seek(to(t.minion.Trace()))
		t.code.Editor.GoTo(t.minion.Cursor().Line(), 1)
		return
	}
	d.trace(m, id, nil, to)
}

// trace re-runs a match for one minion in the background, and then debugs it.
func (d *Debugger) trace(m *play.Match, id event.ID, edits []debug.Edit, to destination) {
	game, record := m.View.Game(), m.View.Record()
	if record == nil {
		return
	}
	project.Start(d.preparing, func(ctx context.Context) (*trace.Trace, error) {
		return trace.Record(ctx, game, record, id, edits)
	}, func(traced *trace.Trace, err error) {
		switch {
		case m.View.Record() != record || d.matches.Current() != m: // the user has moved on meanwhile
		case errors.Is(err, trace.ErrNoTurns):
			d.project.Status.Show("That minion never got to run its program.", ui.Caution)
		case err != nil:
			d.project.ErrorDialog("This match cannot be debugged", err)
		default:
			d.attach(m, traced, to(traced))
		}
	})
}

// attach puts a trace in the session, or in a new one if it is of another bot or program.
func (d *Debugger) attach(m *play.Match, traced *trace.Trace, at debug.Position) {
	role, _ := traced.Timeline.Role(traced.Entity)
	t := targetOf[*minionTarget](d)
	isNew := t == nil || t.role.Seat != role.Seat || t.minion.Trace().Program.File != traced.Program.File
	if isNew {
		d.Stop()
		code := d.matches.OpenCode(m, role.Seat, source.Place{File: traced.Program.File})
		if code == nil {
			return
		}
		t = d.newMinionTarget(m, code)
	}
	t.role = role
	t.outdated = false
	d.session = t.session
	var whatIf *timeline.Timeline
	if len(traced.Edits) > 0 {
		whatIf = traced.Timeline
	}
	if whatIf != nil || t.minion.Trace() != nil && len(t.minion.Trace().Edits) > 0 {
		m.View.ShowTimeline(whatIf)
	}
	t.following = m.View.Playing()
	t.minion.Attach(traced.Timeline.Name(traced.Entity, m.View.Match().Names()), traced, at)
	t.following = false
	if isNew {
		t.code.Editor.GoTo(t.minion.Cursor().Line(), 1)
	}
	m.View.Select(traced.Entity)
	d.Changed.Send() // the board must have its new size before it is zoomed
	if isNew && m.View.Board.Fitted() {
		moment := traced.Moments[at.Turn]
		m.View.Board.Frame(moment.At, moment.Vision+1)
		t.session.zoomed = true
	}
}

func (d *Debugger) newMinionTarget(m *play.Match, code *documents.Code) *minionTarget {
	t := &minionTarget{owner: d, code: code}
	t.minion = debugger.NewMinion(debugger.MinionConfig{
		Host:    debugger.Host{Stop: d.Stop, Save: func() { d.files.Save(code, nil) }},
		Editor:  code.Editor,
		Moved:   t.moved,
		Retrace: func(edits []debug.Edit) { d.trace(m, t.minion.Trace().Entity, edits, samePlace(t.minion.Cursor())) },
	})
	t.session = &session{Session: t.minion, target: t, match: m}
	return t
}

func (t *minionTarget) moved() {
	if t.outdated || !t.session.showMoment(t.minion.Trace().Entity, t.following, t.minion.Overlays()) {
		return
	}
	if tabs := t.owner.tabs; !t.following && tabs.Active() != t.code && tabs.Active() != t.session.match {
		tabs.Activate(t.code)
	}
	t.owner.Changed.Send()
}

func (t *minionTarget) follow(tick int) {
	t.following = true
	t.minion.Seek(startOf(tick)(t.minion.Trace()))
	t.following = false
}

func (t *minionTarget) needs(other documents.Document) bool { return other == t.code }

func (t *minionTarget) resume() {
	m, traced := t.session.match, t.minion.Trace()
	t.outdated = true
	if id := successor(m.View.Match().Timeline, traced, t.role, t.minion.Cursor().Turn().Tick); id != 0 {
		t.owner.trace(m, id, nil, samePlace(t.minion.Cursor()))
		return
	}
	// While the code is being mended the session waits; otherwise there is nothing left to step.
	if !t.minion.Stale() {
		t.owner.Stop()
	}
	t.code.Editor.CheckNow()
	if t.code.Editor.Problems().Err() == nil {
		t.owner.project.Status.Show(fmt.Sprintf("No minion of that bot runs %s now.", traced.Program.File), ui.Caution)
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
