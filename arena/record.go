package arena

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/timeline"
)

// A Record is a finished match: what a replay file holds.
type Record struct {
	// Setup's bots hold the files that were played.
	Setup Setup
	// Rules is the Info.Rules that it was played under.
	Rules int
	// Chunks holds the opening, then each tick.
	Chunks []event.Chunk
	Result Result
	// Unfinished marks the ticks so far of a match that is being computed. It has no Result, and is only for debuggers.
	Unfinished bool
	// HasNoCode marks one that WithoutCode has made. It can only be watched.
	HasNoCode bool
}

// Record plays the match to its end, in this process.
func (r *Run) Record(ctx context.Context, controller control.Controller) (record *Record, err error) {
	record = &Record{Setup: *r.Setup, Rules: r.info.Rules}
	record.Result, err = r.Play(ctx, controller, func(chunk event.Chunk) error {
		record.Chunks = append(record.Chunks, chunk)
		return nil
	})
	return record, err
}

// Timeline indexes the record's events, and refuses ones that are damaged or
// that tell of another result.
func (r *Record) Timeline(info *gameinfo.Info) (*timeline.Timeline, error) {
	return r.Fill(timeline.New(info, r.Setup.Map.Terrain, len(r.Setup.Bots)))
}

// Fill is Timeline, into one that is empty.
func (r *Record) Fill(empty *timeline.Timeline) (*timeline.Timeline, error) {
	for _, chunk := range r.Chunks {
		if err := empty.Append(chunk); err != nil {
			return nil, err
		}
	}
	if err := r.CheckResult(empty.Last()); err != nil {
		return nil, err
	}
	return empty, nil
}

// CheckResult checks that the result is what the scene after the last tick shows.
func (r *Record) CheckResult(last *timeline.Scene) error {
	agree := func(a event.SeatState, b SeatResult) bool {
		if r.Setup.Hosted {
			a.Place = b.Place // no event places those in a match that never ended
		}
		return a.Place == b.Place && a.Points == b.Points && a.Kills == b.Kills && a.Errors == b.Errors
	}
	if last.Tick != r.Result.Ticks || !slices.EqualFunc(last.Seats, r.Result.Seats, agree) {
		return errors.New("its result is not what its events add up to")
	}
	return nil
}

// Rerun starts the match again, with its recorded orders in place of Lua.
func (r *Record) Rerun(rules Rules) (*Run, control.Controller, error) {
	if r.Imported() {
		return nil, nil, ErrImported
	}
	if err := r.checkRules(rules); err != nil {
		return nil, nil, err
	}
	if err := r.Setup.Check(rules); err != nil {
		return nil, nil, err
	}
	setup := r.Setup
	setup.Bots = slices.Clone(setup.Bots)
	for seat := range setup.Bots {
		setup.Bots[seat].Folder = "" // the disk may have changed since
	}
	if past := setup.Past; past != nil {
		setup.Past = &Past{Ticks: past.Ticks, Replaced: past.Replaced, ByHand: past.ByHand, Chunks: r.Chunks}
	}
	run := Start(rules, &setup)
	if setup.Hosted || r.Unfinished {
		run.recorded = r
	}
	return run, run.Repeat(r.Chunk), nil
}

// Extend adds later ticks to an unfinished record, and the files that its bots have read by then.
// It reports whether a re-run that is under way can go on into them.
func (r *Record) Extend(chunks []event.Chunk, bots []botcode.Bot) (goesOn bool) {
	past := r.Setup.Past // a re-run repeats that from the chunks that it began with
	goesOn = past == nil || len(past.Absent) == 0 && len(r.Chunks) > past.Ticks
	r.Chunks = append(r.Chunks, chunks...)
	for seat, bot := range bots {
		if own := &r.Setup.Bots[seat]; own.Files != nil {
			maps.Copy(own.Files, bot.Files)
		} else if len(bot.Files) > 0 {
			own.Files = bot.Files
			goesOn = false
		}
	}
	return goesOn
}

func (r *Record) checkRules(rules Rules) error {
	if r.HasNoCode {
		return ErrWithoutCode
	}
	if current := rules.Info().Rules; r.Rules != current {
		return fmt.Errorf("it was played under version %d of the rules and this Grimoire has version %d, "+
			"so it can be watched but not re-run", r.Rules, current)
	}
	return nil
}

// Chunk returns a tick's events; there are none past the end.
func (r *Record) Chunk(tick int) event.Chunk {
	if tick+1 >= len(r.Chunks) {
		return nil
	}
	return r.Chunks[tick+1]
}

// Confirm checks that the chunk after some ticks of a re-run is the recorded one.
func (r *Record) Confirm(ticks int, chunk event.Chunk) error {
	if ticks >= len(r.Chunks) || !bytes.Equal(chunk, r.Chunks[ticks]) {
		return fmt.Errorf("tick %d: the orders lead to other events than the recorded ones", max(ticks-1, 0))
	}
	return nil
}

// Verify re-runs the orders, and checks that they lead to the same events and hash.
func (r *Record) Verify(ctx context.Context, rules Rules) error {
	run, controller, err := r.Rerun(rules)
	if err != nil {
		return err
	}
	result, err := run.Play(ctx, controller, func(chunk event.Chunk) error { return r.Confirm(run.Ticks(), chunk) })
	if err == nil && (result.Hash != r.Result.Hash || result.Ticks != r.Result.Ticks || result.Seed != r.Result.Seed) {
		return fmt.Errorf("re-running gives hash %s after %d ticks, but %s after %d is recorded", result.Hash,
			result.Ticks, r.Result.Hash, r.Result.Ticks)
	}
	return err
}
