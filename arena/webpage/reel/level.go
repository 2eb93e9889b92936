package reel

import (
	"image"
	"math"
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

const (
	// density is the pixels a point at which art is drawn.
	density = 2
	// quantaInPoint is how finely lengths are kept.
	quantaInPoint = 4
)

// A Level is all that moves, as it is drawn at one scale.
type Level struct {
	// Scale is points a unit, and Quanta the steps in which a unit's length is kept.
	Scale  float64 `json:"scale"`
	Quanta float64 `json:"quanta"`
	// First is the strand that is drawn first in each tick. Strands count from 1, and 0 is none.
	First   Choices   `json:"first"`
	Strands []*Strand `json:"strands"`
	*Library
}

// A Strand is one layer of a thing, from tick to tick.
type Strand struct {
	// Its clips are drawn from the corner of the entity's square, if that is on the board, moved by X and Y.
	Entity event.ID `json:"entity"`
	X      Series   `json:"x"`
	Y      Series   `json:"y"`
	Clip   Choices  `json:"clip"`
	// Next is the strand that is drawn after it.
	Next Choices `json:"next"`
}

// A partKey tells apart the times that drawing comes back to one thing.
type partKey struct{ thing, visit int }

// A part is what one thing draws in one visit, at each moment of a tick.
type part struct {
	key     partKey
	anchor  grid.Point
	moments [][]mark
}

// A recorder fills a level, tick by tick.
type recorder struct {
	level    *Level
	gallery  *Gallery
	renderer *render.Renderer
	playhead *timeline.Playhead
	steps    int
	strands  map[partKey]int

	// The rest is the present tick's, and its memory is used again.
	trace  paint.Trace
	parts  []*part
	byKey  map[partKey]*part
	visits map[int]int
	spare  []*part
}

func newRecorder(film Film, gallery *Gallery, scale float64, steps int) *recorder {
	return &recorder{
		level:   &Level{Scale: scale, Quanta: scale * quantaInPoint, Strands: []*Strand{}, Library: newLibrary()},
		gallery: gallery, renderer: render.New(film.Timeline.Info, watchedArt{film.Art, gallery}),
		playhead: film.Timeline.Playhead(), steps: steps,
		strands: map[partKey]int{}, byKey: map[partKey]*part{}, visits: map[int]int{},
	}
}

func (r *recorder) record(tick int) {
	const edge = 1e-5 // a tick's very ends have no events
	r.spare = append(r.spare, r.parts...)
	r.parts = r.parts[:0]
	clear(r.byKey)
	var frame timeline.Frame
	for i := range r.steps + 1 {
		moment := (i + r.steps/2) % (r.steps + 1) // the middle comes first, since it decides what is in front
		frame = r.playhead.Seek(float64(tick) + min(max(float64(moment)/float64(r.steps), edge), 1-edge))
		canvas := r.renderer.Trace(&r.trace, frame, r.level.Scale*density, render.Options{Density: density})
		r.takeParts(frame.Scene, canvas, moment)
	}
	r.link(tick, frame.Scene)
}

// takeParts sorts the trace's shapes into the tick's parts.
func (r *recorder) takeParts(scene *timeline.Scene, canvas image.Rectangle, moment int) {
	clear(r.visits)
	var before *part
	for thing, shapes := range r.trace.Things() {
		key := partKey{thing, r.visits[thing]}
		r.visits[thing]++
		if len(shapes) == 0 {
			continue
		}
		p := r.byKey[key]
		if p == nil {
			p = r.addPart(key, before)
			p.anchor = shapes[0].At.Tile()
			if e := scene.Entity(event.ID(thing)); e != nil {
				p.anchor = e.At
			}
		}
		p.moments[moment] = r.appendMarks(p.moments[moment], shapes, p.anchor, canvas)
		before = p
	}
}

func (r *recorder) addPart(key partKey, before *part) *part {
	if len(r.spare) == 0 {
		r.spare = append(r.spare, &part{moments: make([][]mark, r.steps+1)})
	}
	p := r.spare[len(r.spare)-1]
	r.spare = r.spare[:len(r.spare)-1]
	p.key = key
	for i := range p.moments {
		p.moments[i] = p.moments[i][:0]
	}
	place := len(r.parts)
	for place > 0 && r.parts[place-1] != before {
		place--
	}
	r.parts = slices.Insert(r.parts, place, p)
	r.byKey[key] = p
	return p
}

func (r *recorder) appendMarks(marks []mark, shapes []paint.Shape, anchor grid.Point, limit image.Rectangle) []mark {
	for i := range shapes {
		s := &shapes[i]
		if s.Clip != limit {
			limit = s.Clip
			corner := func(p image.Point) paint.Vec {
				return paint.Vec{X: float64(p.X), Y: float64(p.Y)}.Times(1 / (r.level.Scale * density))
			}
			box := r.markOf(&paint.Shape{Form: paint.FillForm, At: corner(limit.Min), To: corner(limit.Max)}, anchor)
			box.form = limitForm
			marks = append(marks, box)
		}
		marks = append(marks, r.markOf(s, anchor))
	}
	return marks
}

func (r *recorder) markOf(s *paint.Shape, anchor grid.Point) mark {
	whole := func(length float64) int32 {
		const half, farthest = 0.513, 1 << 29 // off the half, where the last digits of a sum would decide
		return int32(math.Floor(min(max(length*r.level.Quanta+half, -farthest), farthest)))
	}
	x, y := float64(anchor.X), float64(anchor.Y)
	m := mark{int32(s.Form), [channels]int32{
		atX: whole(s.At.X - x), atY: whole(s.At.Y - y), spanX: whole(s.Size.X), spanY: whole(s.Size.Y),
		width: whole(s.Width), endWidth: whole(s.EndWidth), haloAlpha: int32(s.Halo.A),
		red: int32(s.Ink.R), green: int32(s.Ink.G), blue: int32(s.Ink.B), alpha: int32(s.Ink.A),
	}}
	switch s.Form {
	case paint.FillForm, paint.OutlineForm, paint.StreakForm:
		m.numbers[spanX] = whole(s.To.X-x) - m.numbers[atX]
		m.numbers[spanY] = whole(s.To.Y-y) - m.numbers[atY]
	case paint.StampForm, paint.SilhouetteForm:
		m.numbers[item] = r.gallery.pictureOf(s.Picture)
	case paint.TextForm:
		m.numbers[item] = r.gallery.captionOf(s)
	case paint.OvalForm, paint.GlowForm, paint.RingForm:
	}
	return m
}

// link gives each of the tick's parts to a strand, and chains those in the order of drawing.
func (r *recorder) link(tick int, scene *timeline.Scene) {
	link, others := &r.level.First, 0
	for _, p := range r.parts {
		key, offset := p.key, p.anchor
		if key.thing <= 0 { // effects are brief, so they take turns with a few strands
			key = partKey{visit: others}
			others++
		} else if scene.Entity(event.ID(key.thing)) != nil {
			offset = grid.Point{}
		}
		if r.strands[key] == 0 {
			r.level.Strands = append(r.level.Strands, &Strand{Entity: event.ID(key.thing)})
			r.strands[key] = len(r.level.Strands)
		}
		strand := r.level.Strands[r.strands[key]-1]
		strand.X.Set(tick, offset.X)
		strand.Y.Set(tick, offset.Y)
		strand.Clip.Set(tick, int(r.level.clipOf(p.moments)))
		link.Set(tick, r.strands[key])
		link = &strand.Next
	}
	link.Set(tick, 0)
}
