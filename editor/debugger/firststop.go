package debugger

import (
	"cmp"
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
	"grimoire/scripting/minion"
	"grimoire/scripting/minion/expression"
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

// A Cast is a match's runners, and the files that they run.
type Cast struct {
	Runners []Runner
	record  *arena.Record
	// programs has the files of each minion's program that has been asked about.
	programs map[seatFile][]string
}

type seatFile struct {
	seat int
	file string
}

// CastOf returns a match's cast.
func CastOf(game arena.Game, record *arena.Record) Cast {
	return Cast{Runners(game, record), record, map[seatFile][]string{}}
}

// MayRun reports whether a file of a runner's bot, or of the bundled library, may be part of its code.
func (c Cast) MayRun(r Runner, file string) bool {
	if file == r.File {
		return true
	}
	if !r.IsLua {
		return slices.Contains(c.filesOf(seatFile{r.Seat, r.File}), file)
	}
	startsAnother := slices.ContainsFunc(c.Runners, func(other Runner) bool {
		return other.Seat == r.Seat && other.File == file
	})
	return path.Ext(file) == ".lua" && !minion.IsSource(file) && !startsAnother
}

func (c Cast) filesOf(start seatFile) []string {
	if _, isKnown := c.programs[start]; !isKnown {
		c.programs[start] = nil
		bot := c.record.Setup.Bots[start.seat].Clone()
		if program, err := bot.Program(start.file); err == nil {
			c.programs[start] = debug.NewLineTable(program).Files()
		}
	}
	return c.programs[start]
}

// A Stop is where a match reaches a breakpoint.
type Stop struct {
	Runner
	Tick int
	// Trace and Stop are set only if the runner is a minion.
	Trace *trace.Trace
	debug.Stop
}

// FirstStop finds the earliest tick in which a match reaches one of the breakpoints, which are given by seat. It
// returns nil if there is none. Each unit tried costs a run of the match, so of a crew it takes the first that stops.
func FirstStop(
	ctx context.Context, pool *worker.Pool, game arena.Game, record *arena.Record, breakpoints [][]luadebug.Breakpoint,
) (first *Stop, err error) {
	cast := CastOf(game, record)
	for _, r := range cast.Runners {
		if first != nil && (r.Since >= first.Tick || r.Member != 0) {
			break
		}
		own := slices.DeleteFunc(slices.Clone(breakpoints[r.Seat]), func(b luadebug.Breakpoint) bool {
			return !cast.MayRun(r, b.File)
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
	request := luadebug.Request{
		Move: luadebug.RunFromHere, Stops: luadebug.Stops{Breakpoints: breakpoints}, FindsOnly: true,
	}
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
	if setup, first := &record.Setup, traced.Turns[0].Tick; setup.BotAt(r.Seat, first).Text(r.File) !=
		setup.Bots[r.Seat].Text(r.File) {
		return nil, nil // it only ever ran an older text, of which the breakpoints know nothing
	}
	parsed, err := minionBreakpoints(breakpoints, traced.Lines())
	if err != nil {
		return nil, err
	}
	found, err := traced.FirstStop(ctx, debug.Stops{Breakpoints: parsed})
	if err != nil || found.Reason != debug.AtBreakpoint && found.Reason != debug.AtBadCondition {
		return nil, err
	}
	return &Stop{Runner: r, Tick: traced.Turns[found.At.Turn].Tick, Trace: traced, Stop: found}, nil
}

// minionBreakpoints returns those that make sense, and the mistake in the first that does not.
func minionBreakpoints(set []luadebug.Breakpoint, lines *debug.LineTable) (sound []debug.Breakpoint, mistake error) {
	for _, b := range set {
		condition, err := MinionCondition(b, lines)
		if err != nil {
			mistake = cmp.Or(mistake, fmt.Errorf("%s: the condition on line %d is wrong: %w", b.File, b.Line, err))
			continue
		}
		sound = append(sound, debug.Breakpoint{Place: b.Place, Condition: condition})
	}
	return sound, mistake
}

// MinionCondition reads a breakpoint's condition in the language of its program.
func MinionCondition(b luadebug.Breakpoint, lines *debug.LineTable) (debug.Condition, error) {
	if minion.IsSource(lines.Program().File) {
		return expression.Condition(b.Condition, lines, b.Place)
	}
	return debug.ParseCondition(b.Condition, lines.Program())
}
