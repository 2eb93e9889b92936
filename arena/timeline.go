package arena

import (
	"bytes"
	"slices"

	"grimoire/arena/grid"
	"grimoire/scripting/source"
)

// A Timeline indexes a match's events so that any tick can be shown at once.
// It grows as the ticks arrive, and is not safe for concurrent use.
type Timeline struct {
	Info *Info
	// Story lists the events worth telling, in order.
	Story []Entry
	// Life holds each seat's total life as each tick begins: Life[seat][tick].
	Life [][]int32
	// Points is the same for points, and Tally for the game's first tally, if it has any.
	Points, Tally [][]int32
	// Forgotten is how many ticks of a live match came before this timeline's first.
	Forgotten int

	start     *grid.Grid
	chunks    []Chunk // the opening, then one a tick
	audit     *Audit
	last      *Scene // the audit's
	keyframes []Scene
	// sinceKeyframe counts the ticks and events since the last keyframe.
	sinceKeyframe int
	changes       []tileChange
	cast          map[ID]Role
	tenancies     map[int][]tenancy // by seat
	bytes         int
	// names holds the ids of the entities that go by them.
	names map[ID]string
}

type tileChange struct {
	tick, offset  int32
	index         int32
	before, after byte
}

// A Role is what stays the same about an entity, known even after it has gone.
type Role struct {
	Kind, Seat int
	PublicID   string
}

// NewTimeline returns the timeline of a match whose opening has yet to be appended.
func NewTimeline(info *Info, terrain *grid.Grid, seats int) *Timeline {
	audit := NewAudit(info, terrain, seats)
	return &Timeline{
		Info:      info,
		Life:      make([][]int32, seats),
		Points:    make([][]int32, seats),
		Tally:     make([][]int32, seats),
		start:     terrain,
		audit:     audit,
		last:      &audit.last,
		cast:      map[ID]Role{},
		names:     map[ID]string{},
		tenancies: map[int][]tenancy{},
	}
}

// Ticks is how many ticks have been played, or -1 before the opening.
func (t *Timeline) Ticks() int { return t.last.Tick }

// Last is the scene after every tick so far. It changes with Append.
func (t *Timeline) Last() *Scene { return t.last }

// Role looks up any entity that has ever been on the board.
func (t *Timeline) Role(id ID) (Role, bool) {
	role, found := t.cast[id]
	return role, found
}

// Chunk returns a tick's events; there are none for a tick not yet played.
func (t *Timeline) Chunk(tick int) Chunk {
	if tick+1 >= len(t.chunks) {
		return nil
	}
	return t.chunks[tick+1]
}

// Append adds the opening, and then each tick. It trusts nothing in the chunk.
// After an error the timeline must not be used.
func (t *Timeline) Append(chunk Chunk) error {
	if err := t.audit.play(chunk, t.index); err != nil {
		return err
	}
	t.chunks, t.bytes = append(t.chunks, chunk), t.bytes+len(chunk)
	t.sinceKeyframe++
	t.chartLife()
	// Spacing keyframes by work keeps both seeking and their memory proportionate.
	if len(t.keyframes) == 0 || t.sinceKeyframe > 512+16*(len(t.last.Entities)+len(t.last.Seats)) {
		var keyframe Scene
		keyframe.copyFrom(t.last)
		t.keyframes, t.sinceKeyframe = append(t.keyframes, keyframe), 0
	}
	return nil
}

func (t *Timeline) index(e *Event, offset int) {
	t.sinceKeyframe++
	switch e.Type {
	case Spawned:
		if t.cast[e.Entity] = (Role{e.Code, e.Seat, e.Text}); t.Info.Kinds[e.Code].Named {
			t.names[e.Entity] = source.Clip(e.Text, 40)
		}
	case Marched:
		const stepsPerEvent = 8
		t.sinceKeyframe += len(e.Text) / stepsPerEvent
	case Seated:
		t.noteSeating(e)
	case TileSet:
		terrain := t.last.Terrain
		t.changes = append(t.changes, tileChange{int32(t.last.Tick), int32(offset), int32(terrain.Index(e.At)), terrain.At(e.At), byte(e.Code)})
		terrain.Set(e.At, byte(e.Code))
	default:
	}
	quiet := e.Type == Spawned && t.Info.Kinds[e.Code].Quiet || e.Type == Acted && t.Info.Effects[e.Code].Quiet ||
		e.Type == Removed && t.Info.Kinds[t.cast[e.Entity].Kind].Quiet
	if topic := e.Type.Topic(); topic != 0 && t.last.Tick >= 0 && !quiet {
		t.Story = append(t.Story, Entry{Tick: int32(t.last.Tick), Type: e.Type, Topic: topic, Seat: uint16(e.Seat), offset: int32(offset)})
	}
}

// chartLife counts only leaders in a game that has them.
func (t *Timeline) chartLife() {
	for seat := range t.Life {
		t.Life[seat], t.Points[seat] = append(t.Life[seat], 0), append(t.Points[seat], int32(t.last.Seats[seat].Points))
		if len(t.Info.Tallies) > 0 {
			t.Tally[seat] = append(t.Tally[seat], int32(t.last.Seats[seat].Tallies[0].Value))
		}
	}
	for i := range t.last.Entities {
		if e := &t.last.Entities[i]; t.Info.Embodies(e.Kind) {
			t.Life[e.Seat][t.last.Tick] += max(e.Stats[0], 0)
		}
	}
}

// FirstDifference returns the first tick in which two matches go differently on
// the board, or -1 if none does. What bots and programs write, and the ids and
// gas by which only they differ, count for nothing.
func (t *Timeline) FirstDifference(other *Timeline) int {
	if !slices.Equal(t.start.Tiles, other.start.Tiles) {
		return 0
	}
	for i := range max(len(t.chunks), len(other.chunks)) {
		if i >= min(len(t.chunks), len(other.chunks)) ||
			!bytes.Equal(t.chunks[i], other.chunks[i]) && !slices.Equal(t.visible(t.chunks[i]), t.visible(other.chunks[i])) {
			return max(i-1, 0)
		}
	}
	return -1
}

func (t *Timeline) visible(chunk Chunk) (events []Event) {
	for e := range chunk.Events() {
		switch {
		case e.Type.FromBot() || e.Type == Logged || e.Type == Faulted || e.Type == Refused:
		case (e.Type == StatSet || e.Type == LimitSet) && t.Info.Stats[e.Code].Internal:
		case e.Type == Marched || e.Type == Shaped:
			events = append(events, e)
		default:
			e.Text, e.Place = "", source.Place{}
			events = append(events, e)
		}
	}
	return events
}
