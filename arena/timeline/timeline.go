// Package timeline rebuilds a match from its events alone, so that any tick can be shown at once.
//
// Append each chunk to a [Timeline], and ask its [Playhead] for a [Frame]. A [Scene] is the board as a tick begins.
// The story is the events worth telling, which [Timeline.Tell] puts into words.
//
// Events may come from a stranger's replay, so Append checks them all; whatever it accepts is safe to draw.
// An [Audit] makes the same checks without keeping the events.
//
// A playhead reuses its memory: a frame holds only until the next Seek. Nothing here is safe for concurrent use.
package timeline

import (
	"bytes"
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// A Timeline indexes a match's events so that any tick can be shown at once.
// It grows as the ticks arrive, and is not safe for concurrent use.
type Timeline struct {
	Info *gameinfo.Info
	// Story lists the events worth telling, in order.
	Story []Entry
	// Life holds each seat's total life as each tick begins: Life[seat][tick].
	Life [][]int32
	// Points is the same for points, and Tally for the game's first tally, if it has any.
	Points, Tally [][]int32
	// Charts are the bots' own figures, in the order in which they first appear.
	Charts []Chart
	// Forgotten is how many ticks of a live match came before this timeline's first.
	Forgotten int

	start     *grid.Grid
	first     int
	chunks    []event.Chunk // the opening, then one a tick
	audit     *Audit
	last      *Scene // the audit's
	keyframes []Scene
	// sinceKeyframe counts the ticks and events since the last keyframe.
	sinceKeyframe int
	changes       []tileChange
	roles         map[event.ID]Role
	guestStays    map[int][]guestStay // by seat
	bytes         int
	// names holds the public id of each entity whose kind is Named.
	names map[event.ID]string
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

// New returns the timeline of a match whose opening has yet to be appended.
func New(info *gameinfo.Info, terrain *grid.Grid, seats int) *Timeline {
	audit := NewAudit(info, terrain, seats)
	return &Timeline{
		Info:       info,
		Life:       make([][]int32, seats),
		Points:     make([][]int32, seats),
		Tally:      make([][]int32, seats),
		start:      terrain,
		audit:      audit,
		last:       &audit.last,
		roles:      map[event.ID]Role{},
		names:      map[event.ID]string{},
		guestStays: map[int][]guestStay{},
	}
}

// Ticks is how many ticks have been played, or -1 before the opening.
func (t *Timeline) Ticks() int { return t.last.Tick }

// First is the tick from which the match is played. It is 0 unless the match starts from a situation,
// and nothing happens before it.
func (t *Timeline) First() int { return max(min(t.first, t.Ticks()), 0) }

// Last is the scene after every tick so far. It changes with Append.
func (t *Timeline) Last() *Scene { return t.last }

// Role looks up any entity that has ever been on the board.
func (t *Timeline) Role(id event.ID) (Role, bool) {
	role, found := t.roles[id]
	return role, found
}

// Chunk returns a tick's events; there are none for a tick not yet played.
func (t *Timeline) Chunk(tick int) event.Chunk {
	if tick+1 >= len(t.chunks) {
		return nil
	}
	return t.chunks[tick+1]
}

// Append adds the opening, and then each tick. It trusts nothing in the chunk.
// After an error the timeline must not be used.
func (t *Timeline) Append(chunk event.Chunk) error {
	if err := t.audit.play(chunk, t.index); err != nil {
		return err
	}
	t.chunks = append(t.chunks, chunk)
	t.bytes += len(chunk)
	t.sinceKeyframe++
	t.chartLife()
	// Spacing keyframes by work keeps both seeking and their memory proportionate.
	if len(t.keyframes) == 0 || t.sinceKeyframe > 512+16*(len(t.last.Entities)+len(t.last.Seats)) {
		var keyframe Scene
		keyframe.copyFrom(t.last)
		t.keyframes = append(t.keyframes, keyframe)
		t.sinceKeyframe = 0
	}
	return nil
}

func (t *Timeline) index(e *event.Event, offset int) {
	t.sinceKeyframe++
	switch e.Type {
	case event.Spawned:
		t.roles[e.Entity] = Role{e.Code, e.Seat, e.Text}
		if t.Info.Kinds[e.Code].Named {
			t.names[e.Entity] = wording.Clip(e.Text, 40)
		}
	case event.Marched:
		const stepsPerEvent = 8
		t.sinceKeyframe += len(e.Text) / stepsPerEvent
	case event.Resumed:
		t.first = e.Value
	case event.Seated:
		t.noteSeating(e)
	case event.Charted:
		t.noteChart(e)
	case event.TileSet:
		terrain := t.last.Terrain
		t.changes = append(t.changes,
			tileChange{int32(t.last.Tick), int32(offset), int32(terrain.Index(e.At)), terrain.At(e.At), byte(e.Code)})
		terrain.Set(e.At, byte(e.Code))
	default:
	}
	quiet := e.Type == event.Spawned && t.Info.Kinds[e.Code].Quiet ||
		e.Type == event.Acted && t.Info.Effects[e.Code].Quiet ||
		e.Type == event.Removed && t.Info.Kinds[t.roles[e.Entity].Kind].Quiet
	if topic := e.Type.Topic(); topic != 0 && t.last.Tick >= 0 && !quiet {
		t.Story = append(t.Story,
			Entry{Tick: int32(t.last.Tick), Type: e.Type, Topic: topic, Seat: uint16(e.Seat), offset: int32(offset)})
	}
}

// chartLife counts only leaders in a game that has them.
func (t *Timeline) chartLife() {
	for seat := range t.Life {
		t.Life[seat] = append(t.Life[seat], 0)
		t.Points[seat] = append(t.Points[seat], int32(t.last.Seats[seat].Points))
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
			!bytes.Equal(t.chunks[i], other.chunks[i]) &&
				!slices.Equal(t.visible(t.chunks[i]), t.visible(other.chunks[i])) {
			return max(i-1, 0)
		}
	}
	return -1
}

func (t *Timeline) visible(chunk event.Chunk) (events []event.Event) {
	for e := range chunk.Events() {
		switch {
		case e.Type.FromBot() || e.Type == event.Logged || e.Type == event.Faulted || e.Type == event.Refused:
		case (e.Type == event.StatSet || e.Type == event.LimitSet) && t.Info.Stats[e.Code].Internal:
		case e.Type == event.Marched || e.Type == event.Shaped:
			events = append(events, e)
		default:
			e.Text, e.Place = "", source.Place{}
			events = append(events, e)
		}
	}
	return events
}
