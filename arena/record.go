package arena

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
)

// A Record is a finished match: what a replay file holds.
type Record struct {
	// Setup's bots hold the files that were played.
	Setup Setup
	// Rules is the Info.Rules that it was played under.
	Rules int
	// Chunks holds the opening, then each tick.
	Chunks []Chunk
	Result Result
}

// Record plays the match to its end, in this process.
func (r *Run) Record(ctx context.Context, players Players) (record *Record, err error) {
	record = &Record{Setup: *r.Setup, Rules: r.info.Rules}
	record.Result, err = r.Play(ctx, players, func(chunk Chunk) error {
		record.Chunks = append(record.Chunks, chunk)
		return nil
	})
	return record, err
}

// Timeline indexes the record's events, and refuses ones that are damaged or
// that tell of another result.
func (r *Record) Timeline(info *Info) (*Timeline, error) {
	timeline := NewTimeline(info, r.Setup.Map.Terrain, len(r.Setup.Bots))
	for _, chunk := range r.Chunks {
		if err := timeline.Append(chunk); err != nil {
			return nil, err
		}
	}
	agree := func(a SeatState, b SeatResult) bool {
		return a == SeatState{b.Place, b.Points, b.Kills, b.Errors, a.Tallies}
	}
	if timeline.Ticks() != r.Result.Ticks || !slices.EqualFunc(timeline.Last().Seats, r.Result.Seats, agree) {
		return nil, errors.New("its result is not what its events add up to")
	}
	return timeline, nil
}

// Rerun starts the match again, with its recorded orders in place of Lua.
func (r *Record) Rerun(rules Rules) (*Run, Players, error) {
	if current := rules.Info().Rules; r.Rules != current {
		return nil, nil, fmt.Errorf("it was played under version %d of the rules and this Grimoire has version %d, so it can be watched but not re-run", r.Rules, current)
	}
	if err := r.Setup.Check(rules); err != nil {
		return nil, nil, err
	}
	setup := r.Setup
	setup.Bots = slices.Clone(setup.Bots)
	for seat := range setup.Bots {
		setup.Bots[seat].Folder = "" // the disk may have changed since
	}
	run := Start(rules, &setup)
	return run, &recordedPlayers{chunks: r.Chunks, recorder: run.recorder, tick: -1}, nil
}

// Confirm checks that the chunk after some ticks of a re-run is the recorded one.
func (r *Record) Confirm(ticks int, chunk Chunk) error {
	if ticks >= len(r.Chunks) || !bytes.Equal(chunk, r.Chunks[ticks]) {
		return fmt.Errorf("tick %d: the orders lead to other events than the recorded ones", max(ticks-1, 0))
	}
	return nil
}

// Verify re-runs the orders, and checks that they lead to the same events and hash.
func (r *Record) Verify(ctx context.Context, rules Rules) error {
	run, players, err := r.Rerun(rules)
	if err != nil {
		return err
	}
	result, err := run.Play(ctx, players, func(chunk Chunk) error { return r.Confirm(run.Ticks(), chunk) })
	if err == nil && (result.Hash != r.Result.Hash || result.Ticks != r.Result.Ticks || result.Seed != r.Result.Seed) {
		return fmt.Errorf("re-running gives hash %s after %d ticks, but %s after %d is recorded", result.Hash, result.Ticks, r.Result.Hash, r.Result.Ticks)
	}
	return err
}

// recordedPlayers repeats what each bot said and ordered.
type recordedPlayers struct {
	chunks   []Chunk
	recorder *Recorder
	tick     int
	said     []Event
}

func (p *recordedPlayers) Turn(tick, seat int) Order {
	if tick != p.tick {
		p.tick, p.said = tick, p.said[:0]
		if tick+1 < len(p.chunks) {
			for e := range p.chunks[tick+1].Events() {
				if e.Type.FromBot() {
					p.said = append(p.said, e)
				}
			}
		}
	}
	for _, e := range p.said {
		switch {
		case e.Seat != seat:
		case e.Type == Ordered:
			return Order(e.Text)
		default:
			p.recorder.Emit(e)
		}
	}
	return ""
}
