package arena

import (
	"errors"
	"fmt"
	"slices"

	"grimoire/arena/grid"
)

const (
	// MaxEntities is how many entities may be on the board at once.
	MaxEntities = 16384
	// An event takes far more memory than it takes of a file, so a stranger's are counted. No match comes near these.
	maxEventsInTick = 1 << 20
	maxEvents       = MaxRecordBytes / 4
)

// What a Timeline indexes is charged the least that it takes of a real record, with the events that come with it.
// So a forged record can fill no more memory than the longest match might.
const (
	storyFee   = 6
	tileFee    = 6
	seatingFee = 12
	spawnFee   = 24
)

// An Audit checks a match's events as a Timeline does, but keeps only the latest scene.
// So it can refuse a record of any length in little memory.
type Audit struct {
	info         *Info
	last         Scene
	events, fees int
	// told and tiles count the events that may enter a timeline's story, and those that change its terrain.
	told, tiles int
}

// NewAudit returns the audit of a match whose opening has yet to be added.
func NewAudit(info *Info, terrain *grid.Grid, seats int) *Audit {
	opening := Scene{Tick: -1, Terrain: terrain.Clone(), Grain: info.Grain, Seats: make([]SeatState, seats)}
	return &Audit{info: info, last: opening}
}

// Add checks the opening, and then each tick.
func (a *Audit) Add(chunk Chunk) error { return a.play(chunk, func(*Event, int) {}) }

// play shows each event to note, with its offset, between checking and applying it.
func (a *Audit) play(chunk Chunk, note func(e *Event, offset int)) (err error) {
	var e Event
	var next int
	before := a.events
	for offset := 0; offset < len(chunk); offset = next {
		e, next, err = chunk.decodeEvent(offset)
		if err == nil {
			err = a.last.check(&e, a.info)
		}
		if err == nil {
			a.count(&e)
			err = a.checkLimits(a.events - before)
		}
		if err != nil {
			return fmt.Errorf("tick %d: %w", max(a.last.Tick, 0), err)
		}
		note(&e, offset)
		a.last.apply(&e)
	}
	a.last.Tick++
	return nil
}

func (a *Audit) count(e *Event) {
	a.events++
	if e.Type.Topic() != 0 {
		a.told++
		a.fees += storyFee
	}
	switch e.Type {
	case TileSet:
		a.tiles++
		a.fees += tileFee
	case Seated:
		a.fees += seatingFee
	case Spawned:
		a.fees += spawnFee
	default:
	}
}

func (a *Audit) checkLimits(eventsInTick int) error {
	switch {
	case len(a.last.Entities) > MaxEntities:
		return fmt.Errorf("more than %d entities", MaxEntities)
	case a.events > maxEvents || eventsInTick > maxEventsInTick:
		return fmt.Errorf("more than %d events in a tick, or %d in all", maxEventsInTick, maxEvents)
	case a.fees > MaxRecordBytes:
		return errors.New("more happens than the longest match has room for")
	}
	return nil
}

// Confirm checks that the events so far add up to a record's result.
func (a *Audit) Confirm(r *Record) error {
	agree := func(a SeatState, b SeatResult) bool {
		if r.Setup.Live {
			a.Place = b.Place // no event places those in a match that never ended
		}
		return a.Place == b.Place && a.Points == b.Points && a.Kills == b.Kills && a.Errors == b.Errors
	}
	if a.last.Tick != r.Result.Ticks || !slices.EqualFunc(a.last.Seats, r.Result.Seats, agree) {
		return errors.New("its result is not what its events add up to")
	}
	return nil
}

// Timeline indexes the record that has been audited. It knows how much room that takes, so it wastes none on growing.
func (a *Audit) Timeline(r *Record) (*Timeline, error) {
	t := NewTimeline(a.info, r.Setup.Map.Terrain, len(r.Setup.Bots))
	t.Story = make([]Entry, 0, a.told)
	t.changes = make([]tileChange, 0, a.tiles)
	for _, chart := range [][][]int32{t.Life, t.Points, t.Tally} {
		for seat := range chart {
			chart[seat] = make([]int32, 0, len(r.Chunks))
		}
	}
	return r.fill(t)
}
