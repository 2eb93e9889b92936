package timeline

import (
	"cmp"
	"iter"
	"slices"
	"sort"

	"grimoire/arena/event"
	"grimoire/arena/render/paint"
)

// A Frame is what a picture of a match shows: a tick, played part of the way.
type Frame struct {
	// Scene is the match as the tick begins.
	Scene *Scene
	// Next is the match as the tick ends, without terrain. At the end of the
	// match it equals Scene.
	Next *Scene
	// Events lead from Scene to Next.
	Events []event.Event
	// Progress runs from 0, which shows Scene, toward 1, which would show Next.
	Progress float64
	// Echoes are recent effects. Only a game with a Pace has any: its ticks pass too fast for them to be seen.
	Echoes []Echo
}

// A Playhead moves along a timeline, either way. A frame that it returns lasts until it moves again.
type Playhead struct {
	timeline    *Timeline
	scene, next Scene
	events      []event.Event
	echoes      []Echo
	// applied is how many of the timeline's tile changes the terrain holds.
	applied int
}

// Playhead returns a new playhead. The timeline must hold its opening.
func (t *Timeline) Playhead() *Playhead {
	return &Playhead{timeline: t, scene: Scene{Tick: -1, Terrain: t.start.Clone()}}
}

// Seek returns the frame at a position in ticks, such as 87.5, which is kept within the match.
func (p *Playhead) Seek(position float64) Frame {
	t := p.timeline
	position = min(max(position, 0), float64(t.Ticks()))
	tick := int(position)
	if tick != p.scene.Tick || p.next.Tick != min(tick+1, t.Ticks()) {
		p.moveTo(tick)
	}
	return Frame{
		Scene: &p.scene, Next: &p.next, Events: p.events, Progress: position - float64(tick), Echoes: p.echo(position),
	}
}

func (p *Playhead) echo(position float64) []Echo {
	const most = 256
	t, pace := p.timeline, float64(p.timeline.Info.Pace)
	p.echoes = p.echoes[:0]
	first := sort.Search(len(t.Story), func(i int) bool { return float64(t.Story[i].Tick) > position-pace })
	for _, entry := range t.Story[first:] {
		if float64(entry.Tick) >= position || len(p.echoes) == most {
			break
		}
		if entry.Type == event.Acted {
			p.echoes = append(p.echoes, Echo{t.Event(entry), (position - float64(entry.Tick)) / pace})
		}
	}
	return p.echoes
}

// SeekWithin returns a still of the moment in a tick when its chunk had reached an offset.
// Its only events are the marks drawn by then.
func (p *Playhead) SeekWithin(tick, offset int) Frame {
	p.moveTo(tick)
	p.next.copyFrom(&p.scene)
	var marks []event.Event
	chunk := p.timeline.Chunk(tick)
	for e := range chunk[:min(offset, len(chunk))].Events() {
		p.next.apply(&e)
		if e.Type == event.Marked {
			marks = append(marks, e)
		}
	}
	p.changeTerrain(tick, offset)
	moment := p.next
	moment.Terrain = p.scene.Terrain
	p.next.Tick = -1 // so that the next Seek starts afresh
	return Frame{Scene: &moment, Next: &moment, Events: marks}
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
	p.changeTerrain(tick, 0)
}

// changeTerrain makes or undoes tile changes until it holds just those before a moment.
func (p *Playhead) changeTerrain(tick, offset int) {
	changes, tiles := p.timeline.changes, p.scene.Terrain.Tiles
	earlier := func(c tileChange) bool { return cmp.Or(int(c.tick)-tick, int(c.offset)-offset) < 0 }
	for ; p.applied < len(changes) && earlier(changes[p.applied]); p.applied++ {
		tiles[changes[p.applied].index] = changes[p.applied].after
	}
	for ; p.applied > 0 && !earlier(changes[p.applied-1]); p.applied-- {
		tiles[changes[p.applied-1].index] = changes[p.applied-1].before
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

// An Echo is an effect of the story that happened a moment ago.
type Echo struct {
	event.Event
	// Age runs from 0 to 1 over a second of watching.
	Age float64
}

// Gliding yields each entity of the scene with its middle at the frame's moment.
func (f Frame) Gliding() iter.Seq2[*Entity, paint.Vec] {
	return func(yield func(*Entity, paint.Vec) bool) {
		later := f.Next.Entities
		for i := range f.Scene.Entities {
			e := &f.Scene.Entities[i]
			for len(later) > 0 && later[0].ID < e.ID {
				later = later[1:]
			}
			at := paint.Middle(e.At)
			if len(later) > 0 && later[0].ID == e.ID {
				at = at.Toward(paint.Middle(later[0].At), f.Progress)
			}
			if !yield(e, at) {
				return
			}
		}
	}
}
