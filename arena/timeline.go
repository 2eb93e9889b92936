package arena

import (
	"fmt"
	"slices"
	"sort"

	"grimoire/arena/grid"
)

// MaxEntities is how many entities may be on the board at once.
const MaxEntities = 16384

// A Timeline indexes a match's events so that any tick can be shown at once.
// It grows as the ticks arrive, and is not safe for concurrent use.
type Timeline struct {
	Info *Info
	// Story lists the events worth telling, in order.
	Story []Entry
	// Life holds each seat's total life as each tick begins: Life[seat][tick].
	Life [][]int32

	start     *grid.Grid
	chunks    []Chunk // the opening, then one a tick
	last      Scene
	keyframes []Scene
	// sinceKeyframe counts the ticks and events since the last keyframe.
	sinceKeyframe int
	changes       []tileChange
	cast          map[ID]Role
}

type tileChange struct {
	tick, index   int32
	before, after byte
}

// A Role is what stays the same about an entity, known even after it has gone.
type Role struct{ Kind, Seat int }

// NewTimeline returns the timeline of a match whose opening has yet to be appended.
func NewTimeline(info *Info, terrain *grid.Grid, seats int) *Timeline {
	return &Timeline{
		Info:  info,
		Life:  make([][]int32, seats),
		start: terrain,
		last:  Scene{Tick: -1, Terrain: terrain.Clone(), Seats: make([]SeatState, seats)},
		cast:  map[ID]Role{},
	}
}

// Ticks is how many ticks have been played, or -1 before the opening.
func (t *Timeline) Ticks() int { return t.last.Tick }

// Last is the scene after every tick so far. It changes with Append.
func (t *Timeline) Last() *Scene { return &t.last }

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
	for offset := 0; offset < len(chunk); {
		e, next, err := chunk.decodeEvent(offset)
		if err == nil {
			err = t.last.check(&e, t.Info)
		}
		if err == nil && len(t.last.Entities) > MaxEntities {
			err = fmt.Errorf("more than %d entities", MaxEntities)
		}
		if err != nil {
			return fmt.Errorf("tick %d: %w", max(t.last.Tick, 0), err)
		}
		t.index(&e, offset)
		t.last.apply(&e)
		t.sinceKeyframe++
		offset = next
	}
	t.chunks = append(t.chunks, chunk)
	t.last.Tick++
	t.sinceKeyframe++
	t.chartLife()
	// Spacing keyframes by work keeps both seeking and their memory proportionate.
	if len(t.keyframes) == 0 || t.sinceKeyframe > 512+16*len(t.last.Entities) {
		var keyframe Scene
		keyframe.copyFrom(&t.last)
		t.keyframes, t.sinceKeyframe = append(t.keyframes, keyframe), 0
	}
	return nil
}

func (t *Timeline) index(e *Event, offset int) {
	switch e.Type {
	case Spawned:
		t.cast[e.Entity] = Role{e.Code, e.Seat}
	case TileSet:
		terrain := t.last.Terrain
		t.changes = append(t.changes, tileChange{int32(t.last.Tick), int32(terrain.Index(e.At)), terrain.At(e.At), byte(e.Code)})
		terrain.Set(e.At, byte(e.Code))
	default:
	}
	if topic := e.Type.Topic(); topic != 0 && t.last.Tick >= 0 {
		t.Story = append(t.Story, Entry{Tick: int32(t.last.Tick), Type: e.Type, Topic: topic, Seat: uint16(e.Seat), offset: int32(offset)})
	}
}

// chartLife counts only leaders in a game that has them.
func (t *Timeline) chartLife() {
	hasLeaders := slices.ContainsFunc(t.Info.Kinds, func(k Kind) bool { return k.Leader })
	for seat := range t.Life {
		t.Life[seat] = append(t.Life[seat], 0)
	}
	for i := range t.last.Entities {
		if e := &t.last.Entities[i]; !hasLeaders || t.Info.Kinds[e.Kind].Leader {
			t.Life[e.Seat][t.last.Tick] += max(e.Stats[0], 0)
		}
	}
}

// A Frame is what a picture of a match shows: a tick, played part of the way.
type Frame struct {
	// Scene is the match as the tick begins.
	Scene *Scene
	// Next is the match as the tick ends, without terrain. At the end of the
	// match it equals Scene.
	Next *Scene
	// Events lead from Scene to Next.
	Events []Event
	// Progress runs from 0, which shows Scene, toward 1, which would show Next.
	Progress float64
}

// A Playhead moves along a timeline, either way.
type Playhead struct {
	timeline    *Timeline
	scene, next Scene
	events      []Event
	// applied is how many of the timeline's tile changes the terrain holds.
	applied int
}

// Playhead returns a new playhead. The timeline must hold its opening.
func (t *Timeline) Playhead() *Playhead {
	return &Playhead{timeline: t, scene: Scene{Tick: -1, Terrain: t.start.Clone()}}
}

// Seek returns the frame at a position in ticks, such as 87.5, which is kept
// within the match. The frame lasts until the next Seek.
func (p *Playhead) Seek(position float64) Frame {
	t := p.timeline
	position = min(max(position, 0), float64(t.Ticks()))
	tick := int(position)
	if tick != p.scene.Tick || p.next.Tick != min(tick+1, t.Ticks()) {
		p.moveTo(tick)
	}
	return Frame{Scene: &p.scene, Next: &p.next, Events: p.events, Progress: position - float64(tick)}
}

func (p *Playhead) moveTo(tick int) {
	t := p.timeline
	keyframe := &t.keyframes[sort.Search(len(t.keyframes), func(i int) bool { return t.keyframes[i].Tick > tick })-1]
	if p.scene.Tick > tick || p.scene.Tick < keyframe.Tick {
		p.scene.copyFrom(keyframe)
	}
	for p.scene.Tick < tick {
		p.play(&p.scene)
	}
	p.next.copyFrom(&p.scene)
	p.events = p.events[:0]
	if tick < t.Ticks() {
		p.play(&p.next)
	}

	tiles := p.scene.Terrain.Tiles
	for ; p.applied < len(t.changes) && int(t.changes[p.applied].tick) < tick; p.applied++ {
		tiles[t.changes[p.applied].index] = t.changes[p.applied].after
	}
	for ; p.applied > 0 && int(t.changes[p.applied-1].tick) >= tick; p.applied-- {
		tiles[t.changes[p.applied-1].index] = t.changes[p.applied-1].before
	}
}

// play advances a scene by one tick, and keeps that tick's events.
func (p *Playhead) play(s *Scene) {
	p.events = slices.AppendSeq(p.events[:0], p.timeline.Chunk(s.Tick).Events())
	for i := range p.events {
		s.apply(&p.events[i])
	}
	s.Tick++
}
