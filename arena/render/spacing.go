package render

import (
	"math"

	"grimoire/arena/render/paint"
)

const (
	// spriteFill is the share of a sprite's side that its figure fills.
	spriteFill = 0.86
	// leaderRoom and otherRoom are the points across that a figure tries to keep for itself.
	leaderRoom, otherRoom = 21, 15
	// mostNudge is how many points a figure may be drawn from its place.
	mostNudge = 9
	// mostNudgeOnTile is the same in tiles, for one whose middle must stay over its own.
	mostNudgeOnTile = 0.2
	// shoves is how many times neighbours push each other. Each lets a fight open out a little further.
	shoves = 5
)

// A spacer keeps the figures of a fight from hiding each other. A figure on its own is drawn larger than its tile.
// Where tiles are small, neighbours first stand apart. Then they shrink until they only touch. Both change smoothly
// as they move, and depend on nothing but the moment. Its memory is reused.
type spacer struct {
	index  boxIndex
	places []place
	pairs  []pair
}

// A place is what a spacer needs of an actor, kept small since it is read many times.
type place struct {
	at, nudge, push paint.Vec
	room, opacity   float64
	isProp          bool
}

type pair struct{ a, b int32 }

func (s *spacer) spaceOut(c *paint.Canvas, actors []*actor, keepsToTiles bool) {
	s.places = s.places[:0]
	for _, a := range actors {
		room := c.Points(otherRoom)
		if a.isLeader {
			room = c.Points(leaderRoom)
		}
		room = min(max(room, 1), a.size*spriteFill)
		s.places = append(s.places, place{at: a.at, room: room, opacity: a.opacity, isProp: a.figure.Prop})
	}
	limit := c.Points(mostNudge)
	if keepsToTiles {
		limit = min(limit, mostNudgeOnTile)
	}
	s.findPairs(c, limit)
	for range shoves {
		s.shove(limit)
	}
	for i, a := range actors {
		s.places[i].at = a.at.Add(s.places[i].nudge)
		a.stand = s.places[i].at
	}
	s.shrink(c, actors)
}

// trim shrinks figures once more, about their middles, since a tall one rises toward whoever is behind it.
func (s *spacer) trim(c *paint.Canvas, actors []*actor) {
	for i, a := range actors {
		s.places[i].at = a.middle.Shift(0, a.hop)
	}
	s.shrink(c, actors)
}

func (s *spacer) shrink(c *paint.Canvas, actors []*actor) {
	const leastWidth = 0.95
	s.indexPlaces(c)
	for i, a := range actors {
		if a.size*spriteFill > leastWidth {
			a.size = max(s.widthFor(i, a.size*spriteFill), leastWidth) / spriteFill
		}
	}
}

func (s *spacer) indexPlaces(c *paint.Canvas) {
	s.index.reset(c)
	for i := range s.places {
		s.index.add(around(s.places[i].at, 0), i)
	}
}

// findPairs lists the neighbours that could press on each other. Props stay put, and may be stood on.
func (s *spacer) findPairs(c *paint.Canvas, limit float64) {
	s.indexPlaces(c)
	s.pairs = s.pairs[:0]
	for i := range s.places {
		p := &s.places[i]
		if p.isProp {
			continue
		}
		reach := p.room + limit
		for j := range s.index.near(around(p.at, reach)) {
			// The one with more room finds the other.
			other := &s.places[j]
			if (other.room < p.room || other.room == p.room && int(j) > i) && !other.isProp &&
				reachOf(p.at.Sub(other.at)) < reach {
				s.pairs = append(s.pairs, pair{int32(i), j})
			}
		}
	}
}

// shove moves each pair that is too close part of the way apart, all at once.
func (s *spacer) shove(limit float64) {
	const share = 0.3
	for _, both := range s.pairs {
		a, b := &s.places[both.a], &s.places[both.b]
		away := a.at.Add(a.nudge).Sub(b.at).Sub(b.nudge)
		distance := reachOf(away)
		overlap := (a.room+b.room)/2 - distance
		if overlap <= 0 {
			continue
		}
		if distance < 1e-6 { // they share a tile
			away, distance = paint.Vec{X: 1}, 1
		}
		push := away.Times(share * overlap / distance)
		a.push = a.push.Add(push.Times(b.opacity))
		b.push = b.push.Sub(push.Times(a.opacity))
	}
	for i := range s.places {
		p := &s.places[i]
		p.nudge = paint.Vec{X: within(p.nudge.X+p.push.X, limit), Y: within(p.nudge.Y+p.push.Y, limit)}
		p.push = paint.Vec{}
	}
}

// widthFor is how wide a figure may be, up to what it wants. Neighbours share their gap in proportion to their room.
func (s *spacer) widthFor(index int, wanted float64) float64 {
	const leastShare = 2.0 * otherRoom / (leaderRoom + otherRoom)
	p, width := &s.places[index], wanted
	for i := range s.index.near(around(p.at, wanted/leastShare)) {
		other := &s.places[i]
		if other == p || p.isProp && !other.isProp { // a prop shows round whoever stands on it
			continue
		}
		own := reachOf(p.at.Sub(other.at))*2*p.room/(p.room+other.room) + (1-other.opacity)*wanted
		if other.isProp && !p.isProp {
			own = max(own, p.room)
		}
		if own < width {
			width = own
		}
	}
	return width
}

// reachOf is the longer side of an offset.
func reachOf(offset paint.Vec) float64 {
	x, y := math.Abs(offset.X), math.Abs(offset.Y)
	if x > y { // max spends time on NaN
		return x
	}
	return y
}

func within(value, limit float64) float64 { return limit * (2*paint.Ramp(-limit, limit, value) - 1) }

func around(middle paint.Vec, radius float64) paint.Rect {
	return paint.Rect{Min: middle, Max: middle}.Grow(radius)
}
