// Package trace prepares code for the debuggers, by playing a match again from its recorded orders.
//
// [Record] takes down every turn of one minion as a [Trace]. No Lua runs, so it works on any replay.
// [Bot] runs one seat's Lua among everyone else's recorded orders, and so belongs in a worker process.
// [NewBench] makes up a small situation, for trying a minion's program when there is none to replay.
package trace

import (
	"context"
	"errors"
	"maps"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
	"grimoire/vm"
	"grimoire/vm/debug"
)

// A Trace is one minion's life, and the match around it. In a match that plays on with other code, it is the part of
// that life in which the program has one text.
type Trace struct {
	*debug.Recording
	Entity event.ID
	// Moments places each of the recording's turns in the match.
	Moments []Moment
	// Timeline is the match as it went. With edits, the bots still give their
	// recorded orders, though they might have chosen others.
	Timeline *timeline.Timeline
	// Earlier and Later, unless nil, are the parts of its life in which the program had other texts.
	Earlier, Later *Trace
	// Unfinished says that the match had been computed only as far as the Timeline goes.
	Unfinished bool
}

// At returns the part of the minion's life that has its first turn in or after a tick, or else the last part.
func (t *Trace) At(tick int) *Trace {
	for t.Earlier != nil {
		t = t.Earlier
	}
	for t.Later != nil && t.Turns[len(t.Turns)-1].Tick < tick {
		t = t.Later
	}
	return t
}

// IsCutShort reports whether the minion may have later turns, which had not been computed.
func (t *Trace) IsCutShort() bool {
	return t.Unfinished && t.Later == nil && t.Timeline.Last().Entity(t.Entity) != nil
}

// A Moment is where a turn lies in its match.
type Moment struct {
	// Offset is for Playhead.SeekWithin.
	Offset int
	At     grid.Point
	Vision int
	// Route is the way that the turn's MoveTo heads, if it ends with one.
	Route []grid.Point
}

// ErrNoTurns is the error for an entity that never ran a program.
var ErrNoTurns = errors.New("it never ran its program")

// Record re-runs a match and takes down every turn of one entity, with the edits made to it.
// It returns the last part of its life.
func Record(
	ctx context.Context, rules arena.Rules, record *arena.Record, id event.ID, edits []debug.Edit,
) (*Trace, error) {
	run, recording, err := record.Rerun(rules)
	if err != nil {
		return nil, err
	}
	t := &Trace{Recording: &debug.Recording{Edits: edits}, Entity: id, Unfinished: record.Unfinished}
	t.Timeline = timeline.New(rules.Info(), record.Setup.Map.Terrain, len(record.Setup.Bots))
	if minions := rules.Abilities().Minions; minions != nil {
		minions.Watch(run.Match, id, func(turn arena.MinionTurn) {
			if t.Program != nil && !isSameText(t.Program, turn.Machine.Program()) {
				t.Later = &Trace{
					Recording: &debug.Recording{Edits: edits}, Entity: id, Timeline: t.Timeline, Earlier: t,
					Unfinished: record.Unfinished,
				}
				t = t.Later
			}
			t.add(run.Ticks(), turn)
		})
	}
	_, err = run.Play(ctx, recording, func(chunk event.Chunk) error {
		if len(edits) == 0 {
			if err := record.Confirm(run.Ticks(), chunk); err != nil {
				return err
			}
		}
		return t.Timeline.Append(chunk)
	})
	if err == nil && len(t.Turns) == 0 {
		err = ErrNoTurns
	}
	return t, err
}

func isSameText(a, b *vm.Program) bool {
	return a.Source == b.Source && a.Assembly() == b.Assembly() && maps.Equal(a.Included, b.Included)
}

func (t *Trace) add(tick int, turn arena.MinionTurn) {
	t.Record(tick, turn.Machine, turn.World, turn.Memory, turn.Gas)
	self := turn.World.Self()
	moment := Moment{Offset: turn.Offset, At: grid.Point{X: int(self.X), Y: int(self.Y)}, Vision: turn.Vision}
	if outcome := turn.Machine.Outcome(); outcome.Action == vm.MoveTo {
		moment.Route = turn.Route(grid.Point{X: int(outcome.X), Y: int(outcome.Y)})
	}
	t.Moments = append(t.Moments, moment)
}
