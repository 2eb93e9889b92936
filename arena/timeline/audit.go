package timeline

import (
	"errors"
	"fmt"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
)

const (
	// MaxEntities is how many entities may be on the board at once.
	MaxEntities = 16384
	// An event takes far more memory than it takes of a file, so their number is limited too.
	// No real match comes near these limits.
	maxEventsInTick = 1 << 20
	maxEvents       = event.MaxRecordBytes / 4
)

// Each event that a Timeline indexes is charged a fee: the fewest bytes that it, with the events that go with it,
// takes in a real record. The fees may add up to the size of the largest record, so a forged one can fill no
// more memory than the longest match might.
const (
	storyFee   = 6
	tileFee    = 6
	seatingFee = 12
	spawnFee   = 24
)

// An Audit checks a match's events as a Timeline does, but keeps only the latest scene.
// So it can refuse a record of any length in little memory.
type Audit struct {
	info         *gameinfo.Info
	last         Scene
	events, fees int
	// told and tiles count the events that may enter a timeline's story, and those that change its terrain.
	told, tiles int
}

// NewAudit returns the audit of a match whose opening has yet to be added.
func NewAudit(info *gameinfo.Info, terrain *grid.Grid, seats int) *Audit {
	opening := Scene{Tick: -1, Terrain: terrain.Clone(), Grain: info.Grain, Seats: make([]event.SeatState, seats)}
	return &Audit{info: info, last: opening}
}

// Add checks the opening, and then each tick.
func (a *Audit) Add(chunk event.Chunk) error { return a.play(chunk, func(*event.Event, int) {}) }

// play shows each event to note, with its offset, between checking and applying it.
func (a *Audit) play(chunk event.Chunk, note func(e *event.Event, offset int)) (err error) {
	var e event.Event
	var next int
	before := a.events
	for offset := 0; offset < len(chunk); offset = next {
		e, next, err = chunk.Decode(offset)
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

func (a *Audit) count(e *event.Event) {
	a.events++
	if e.Type.Topic() != 0 {
		a.told++
		a.fees += storyFee
	}
	switch e.Type {
	case event.TileSet:
		a.tiles++
		a.fees += tileFee
	case event.Seated:
		a.fees += seatingFee
	case event.Spawned:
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
	case a.fees > event.MaxRecordBytes:
		return errors.New("more happens than the longest match has room for")
	}
	return nil
}

// Last is the scene after every tick so far.
func (a *Audit) Last() *Scene { return &a.last }

// NewTimeline returns an empty timeline with just the room that the audited match needs, given its first terrain.
func (a *Audit) NewTimeline(terrain *grid.Grid) *Timeline {
	t := New(a.info, terrain, len(a.last.Seats))
	t.Story = make([]Entry, 0, a.told)
	t.changes = make([]tileChange, 0, a.tiles)
	for _, chart := range [][][]int32{t.Life, t.Points, t.Tally} {
		for seat := range chart {
			chart[seat] = make([]int32, 0, a.last.Tick+1)
		}
	}
	return t
}
