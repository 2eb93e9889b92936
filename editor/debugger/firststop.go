package debugger

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/trace"
	"grimoire/arena/worker"
	luadebug "grimoire/scripting/debug"
	"grimoire/vm"
	"grimoire/vm/debug"
)

// A Runner is an entity whose code can be debugged. Where one Lua moves a whole seat, one entity stands for it.
type Runner struct {
	Entity event.ID
	trace.Subject
	// File is the one that its code starts in.
	File  string
	IsLua bool
	// Since is the tick in which it appears.
	Since int
}

// Runners lists a match's runners, in the order in which they appear.
func Runners(game arena.Game, record *arena.Record) (runners []Runner) {
	info, leaders := game.Info(), map[int]event.ID{}
	hasLeaders := slices.ContainsFunc(info.Kinds, func(kind gameinfo.Kind) bool { return kind.Leader })
	for i, chunk := range record.Chunks {
		for e := range chunk.Events() {
			if e.Type != event.Spawned || info.Kinds[e.Code].Neutral {
				continue
			}
			r := Runner{Entity: e.Entity, Subject: trace.Subject{Seat: e.Seat}, File: e.Place.File, Since: max(i-1, 0)}
			switch leads := leaders[e.Seat] == 0 && (info.Kinds[e.Code].Leader || !hasLeaders); {
			case leads && game.Abilities().Crews != nil:
				leaders[e.Seat] = e.Entity
			case leads:
				leaders[e.Seat] = e.Entity
				r.File = record.Setup.Bots[e.Seat].Entry
				r.IsLua = true
			case game.Abilities().Crews != nil:
				r.Leader = leaders[e.Seat]
				r.Member = e.Entity
				r.IsLua = true
			}
			if r.File != "" {
				runners = append(runners, r)
			}
		}
	}
	return runners
}

// MayRun reports whether one of its bot's files may be part of its code, given all the match's runners.
func (r Runner) MayRun(file string, all []Runner) bool {
	if file == r.File {
		return true
	}
	startsAnother := slices.ContainsFunc(all, func(other Runner) bool {
		return other.Seat == r.Seat && other.File == file
	})
	return r.IsLua && path.Ext(file) == ".lua" && !startsAnother
}

// A Stop is where a match reaches a breakpoint.
type Stop struct {
	Runner
	Tick int
	// Trace and At are set only if the runner is a minion.
	Trace *trace.Trace
	At    debug.Position
}

// FirstStop finds the earliest tick in which a match reaches one of the breakpoints, which are given by seat. It
// returns nil if there is none. Each unit tried costs a run of the match, so of a crew it takes the first that stops.
func FirstStop(
	ctx context.Context, pool *worker.Pool, game arena.Game, record *arena.Record, breakpoints [][]luadebug.Breakpoint,
) (first *Stop, err error) {
	runners := Runners(game, record)
	for _, r := range runners {
		if first != nil && (r.Since >= first.Tick || r.Member != 0) {
			break
		}
		own := slices.DeleteFunc(slices.Clone(breakpoints[r.Seat]), func(b luadebug.Breakpoint) bool {
			return !r.MayRun(b.File, runners)
		})
		var found *Stop
		switch {
		case len(own) == 0:
		case r.IsLua:
			found, err = firstLuaStop(ctx, pool, record, r, own)
		default:
			found, err = firstMinionStop(ctx, game, record, r, own)
		}
		if err != nil {
			return nil, err
		}
		if found != nil && (first == nil || found.Tick < first.Tick) {
			first = found
		}
	}
	return first, nil
}

func firstLuaStop(
	ctx context.Context, pool *worker.Pool, record *arena.Record, r Runner, breakpoints []luadebug.Breakpoint,
) (*Stop, error) {
	stepper := pool.Stepper(record, r.Subject)
	defer stepper.Close()
	request := luadebug.Request{Move: luadebug.RunFromHere, Stops: luadebug.Stops{Breakpoints: breakpoints}}
	state, err := stepper.Do(ctx, request, func(int) {})
	if err != nil || state.Reason != luadebug.AtBreakpoint && state.Reason != luadebug.AtBadCondition {
		return nil, err
	}
	return &Stop{Runner: r, Tick: state.At.Tick}, nil
}

func firstMinionStop(
	ctx context.Context, game arena.Game, record *arena.Record, r Runner, breakpoints []luadebug.Breakpoint,
) (*Stop, error) {
	traced, err := trace.Record(ctx, game, record, r.Entity, nil)
	if errors.Is(err, trace.ErrNoTurns) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if setup, first := &record.Setup, traced.Turns[0].Tick; setup.BotAt(r.Seat, first).Files[r.File] !=
		setup.Bots[r.Seat].Files[r.File] {
		return nil, nil // it only ever ran an older text, of which the breakpoints know nothing
	}
	var stops debug.Stops
	for _, b := range breakpoints {
		breakpoint, err := minionBreakpoint(b.Line, b.Condition, traced.Program)
		if err != nil {
			return nil, err
		}
		stops.Breakpoints = append(stops.Breakpoints, breakpoint)
	}
	at, reason, err := traced.FirstStop(ctx, stops)
	if err != nil || reason != debug.AtBreakpoint {
		return nil, err
	}
	return &Stop{Runner: r, Tick: traced.Turns[at.Turn].Tick, Trace: traced, At: at}, nil
}

func minionBreakpoint(line int, condition string, program *vm.Program) (debug.Breakpoint, error) {
	parsed, err := debug.ParseCondition(condition, program)
	if err != nil {
		return debug.Breakpoint{}, fmt.Errorf("%s: the condition on line %d is wrong: %w", program.File, line, err)
	}
	return debug.Breakpoint{Line: line, Condition: parsed}, nil
}
