package debugging

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/arena/trace"
	"grimoire/assets/source"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
	"grimoire/vm"
	"grimoire/vm/debug"
)

// A minionTarget joins a minion's session to its code.
type minionTarget struct {
	session *session
	owner   *Debugger
	minion  *debugger.Minion
	// code is the file that the program starts in, and bot has the others as they were played.
	code *documents.Code
	bot  botcode.Bot
	// role is how the minion is found again when the match is re-run.
	role timeline.Role
	// isReplaced says that the code is what ran before other code took the seat.
	isReplaced bool
	// following says that the match's own controls are moving the session.
	following bool
	// outdated says that the match has been re-run, and the minion has not been found in it.
	outdated bool
}

// A destination is a place in a minion's life: a step of its first turn in or after a tick, or the end of that turn.
type destination struct {
	tick, step, entered int
	atEnd               bool
	// of is the program whose steps those are, or nil.
	of *vm.Program
}

// samePlace is where a session stands, as far as another run allows.
func samePlace(minion *debugger.Minion) destination {
	cursor := minion.Cursor()
	at := cursor.Position()
	return destination{cursor.Turn().Tick, at.Step, at.Entered, cursor.Done(), minion.Trace().Program}
}

// in finds the destination, in whichever part of a life has it.
func (to destination) in(life *trace.Trace) (*trace.Trace, debug.Position) {
	part := life.At(to.tick)
	if to.atEnd {
		return part, part.EndOf(part.TurnAt(to.tick))
	}
	at := debug.Position{Turn: part.TurnAt(to.tick), Step: to.step, Entered: to.entered}
	if to.of != nil && to.of.Assembly() != part.Program.Assembly() { // the step may now lie within a line
		at.Entered++
		start, _ := part.RunBack(context.Background(), at, debug.Stops{Depth: debug.Innermost})
		at = start.At
	}
	return part, at
}

func (d *Debugger) debugMinion(m *play.Match, id event.ID, tick int, atEnd bool) {
	to := destination{tick: tick, atEnd: atEnd}
	if t := targetOf[*minionTarget](d); t != nil && d.debugsRun(m) && t.minion.Trace().Entity == id &&
		!t.minion.Stale() && !t.lacks(tick) {
		if part, at := to.in(t.minion.Trace()); part == t.minion.Trace() {
			t.minion.Seek(at)
			t.Show(t.minion.Cursor().Place())
			return
		}
	}
	d.trace(m, id, nil, to)
}

// trace re-runs a match for one minion in the background, and then debugs it.
func (d *Debugger) trace(m *play.Match, id event.ID, edits []debug.Edit, to destination) {
	game, run := m.View.Game(), m.View.Match()
	record := run.Played()
	if record == nil {
		return
	}
	project.Start(d.preparing, func(ctx context.Context) (*trace.Trace, error) {
		return trace.Record(ctx, game, record, id, edits)
	}, func(traced *trace.Trace, err error) {
		switch {
		case m.View.Match() != run || d.matches.Current() != m: // the user has moved on meanwhile
		case errors.Is(err, trace.ErrNoTurns) && record.Unfinished:
			d.project.Status.Show("That minion has not run its program yet.", ui.Caution)
		case errors.Is(err, trace.ErrNoTurns):
			d.project.Status.Show("That minion never got to run its program.", ui.Caution)
		case err != nil:
			d.project.ErrorDialog("This match cannot be debugged", err)
		default:
			part, at := to.in(traced)
			d.attach(m, part, at)
		}
	})
}

// attach puts a trace in the session, or in a new one if it is of another bot or program.
func (d *Debugger) attach(m *play.Match, traced *trace.Trace, at debug.Position) {
	role, _ := traced.Timeline.Role(traced.Entity)
	t := targetOf[*minionTarget](d)
	replaced := replacedBot(m, role.Seat, traced)
	isNew := t == nil || t.role.Seat != role.Seat || t.minion.Trace().Program.File != traced.Program.File ||
		t.isReplaced != (replaced != nil) || t.isReplaced && !t.code.Editor.Holds(traced.Program.Source)
	if isNew {
		d.Stop()
		code := d.openProgram(m, role.Seat, replaced, traced.Program.File)
		if code == nil {
			return
		}
		t = d.newMinionTarget(m, code)
		t.isReplaced = replaced != nil
	}
	t.role = role
	t.bot = *cmp.Or(replaced, &m.View.Match().Setup.Bots[role.Seat])
	if b := play.SourceOf[*bench](m); b != nil {
		t.bot.Name, t.bot.Folder = b.bot.Name, b.bot.Folder
	}
	t.outdated = false
	t.session.run = m.View.Match()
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
		t.Show(t.minion.Cursor().Place())
	}
	m.View.Select(traced.Entity)
	d.Changed.Send() // the board must have its new size before it is zoomed
	if isNew && m.View.Board.Fitted() {
		moment := traced.Moments[at.Turn]
		m.View.Board.Frame(moment.At, moment.Vision+1)
		t.session.zoomed = true
	}
}

// replacedBot is the bot whose program a trace ran, if that gave up its seat to one with another text. Else it is nil.
func replacedBot(m *play.Match, seat int, traced *trace.Trace) *botcode.Bot {
	setup, file := &m.View.Match().Setup, traced.Program.File
	born := traced.Turns[0].Tick
	differs := func(file string) bool { return setup.Bots[seat].Text(file) != setup.BotAt(seat, born).Text(file) }
	if _, found := setup.Bots[seat].Files[file]; found && !slices.ContainsFunc(traced.Lines().Files(), differs) {
		return nil
	}
	for tick := born; tick >= 0; tick-- { // a minion keeps a program that later bots lack
		if bot := setup.BotAt(seat, tick); bot != &setup.Bots[seat] && bot.Files[file] != "" {
			return bot
		}
	}
	return nil
}

func (d *Debugger) openProgram(m *play.Match, seat int, replaced *botcode.Bot, file string) *documents.Code {
	if replaced != nil {
		return d.matches.OpenBotCode(m.View.Game(), *replaced, source.Place{File: file})
	}
	return d.matches.OpenCode(m, seat, source.Place{File: file})
}

func (d *Debugger) newMinionTarget(m *play.Match, code *documents.Code) *minionTarget {
	t := &minionTarget{owner: d, code: code}
	t.minion = debugger.NewMinion(debugger.MinionConfig{
		Host:    debugger.Host{Stop: d.Stop, Save: func() { d.files.Save(cmp.Or(t.edited(), code), nil) }},
		Code:    t,
		IsLua:   code.IsMinionLua(),
		Moved:   t.moved,
		Cross:   func(part *trace.Trace, at debug.Position) { d.attach(m, part, at) },
		Retrace: func(edits []debug.Edit) { d.trace(m, t.minion.Trace().Entity, edits, samePlace(t.minion)) },
	})
	t.session = &session{Session: t.minion, target: t, match: m}
	return t
}

func (t *minionTarget) moved() {
	if t.outdated || !t.session.showMoment(t.minion.Trace().Entity, t.following, t.minion.Overlays()) {
		return
	}
	if !t.following {
		t.Show(source.Place{File: t.minion.Cursor().Place().File})
	}
	if to := samePlace(t.minion); !t.following && to.atEnd && t.lacks(to.tick+1) {
		t.extend(to)
	}
	t.owner.Changed.Send()
}

// lacks reports whether the minion may have a turn in a tick, which has been computed since it was traced.
func (t *minionTarget) lacks(tick int) bool {
	traced := t.minion.Trace().At(tick)
	return traced.IsCutShort() && tick >= traced.Timeline.Ticks() && tick < t.session.run.Timeline.Ticks()
}

// extend traces the minion again, through all the ticks that there are now.
func (t *minionTarget) extend(to destination) {
	if m := t.session.match; t.owner.debugsRun(m) && !t.owner.preparing.Busy() {
		t.owner.trace(m, t.minion.Trace().Entity, t.minion.Trace().Edits, to)
	}
}

func (t *minionTarget) finish() {
	t.owner.preparing.Cancel()
	t.extend(samePlace(t.minion))
}

func (t *minionTarget) follow(tick int) {
	if t.lacks(tick) {
		t.extend(destination{tick: tick})
		return
	}
	part, at := destination{tick: tick}.in(t.minion.Trace())
	if part != t.minion.Trace() {
		t.owner.attach(t.session.match, part, at)
		return
	}
	t.following = true
	t.minion.Seek(at)
	t.following = false
}

func (t *minionTarget) needs(other documents.Document) bool { return other == t.code }

func (t *minionTarget) resume() {
	m, traced := t.session.match, t.minion.Trace()
	t.outdated = true
	to := samePlace(t.minion)
	if past := m.View.Match().Setup.Past; past != nil && to.tick < past.Ticks && t.minion.Stale() {
		to = destination{tick: past.Ticks} // the edit counts only from there
	}
	if id := successor(m.View.Match().Timeline, traced, t.role, to.tick); id != 0 {
		t.owner.trace(m, id, nil, to)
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
	const opening = -1 // a situation's minions are there from the start
	for born := opening; born < timeline.Ticks(); born++ {
		for e := range timeline.Chunk(born).Events() {
			switch {
			case e.Type != event.Spawned:
			case e.Code != role.Kind || e.Seat != role.Seat || e.Place.File != traced.Program.File:
			case e.Entity == traced.Entity:
				return e.Entity
			case best == 0 || born < tick:
				best = e.Entity
			}
		}
	}
	return best
}
