package render

import (
	"math"

	"grimoire/arena/render/paint"
)

const (
	// spriteFill is the share of a sprite's side that its figure fills.
	spriteFill = 0.86
	// elbowRoom is the points that neighbours try to keep between their middles.
	elbowRoom = 17
	// mostNudge keeps a figure over its own tile.
	mostNudge = 0.4
	// smallestCrowdedLeader is in points.
	smallestCrowdedLeader = 12
)

// spaceOut keeps the figures of a fight from hiding each other. A figure on its own is drawn larger than its tile.
// Neighbours first lean apart, and then shrink until they only touch. Both change smoothly as they move.
func spaceOut(c *paint.Canvas, actors []*actor, index *boxIndex) {
	room := c.Points(elbowRoom)
	if room > 1 {
		indexStands(c, actors, index)
		for _, a := range actors {
			a.nudge = a.pushFrom(actors, index, min(room, a.size*spriteFill))
		}
		for _, a := range actors {
			a.stand = a.stand.Add(a.nudge)
		}
	}
	indexStands(c, actors, index)
	for _, a := range actors {
		least := 1 / spriteFill
		if a.isLeader {
			least = max(least, c.Points(smallestCrowdedLeader))
		}
		if a.size > least {
			a.size = max(a.gapAmong(actors, index)/spriteFill, least)
		}
	}
}

func indexStands(c *paint.Canvas, actors []*actor, index *boxIndex) {
	index.reset(c)
	for i, a := range actors {
		index.add(paint.Rect{Min: a.stand, Max: a.stand}, i)
	}
}

// pushFrom sums the pushes of the neighbours that are nearer than some room.
func (a *actor) pushFrom(actors []*actor, index *boxIndex, room float64) (push paint.Vec) {
	if a.figure.Prop {
		return push
	}
	for i := range index.near(around(a.stand, room)) {
		other := actors[i]
		away := a.stand.Sub(other.stand)
		distance := reachOf(away)
		if other == a || other.figure.Prop || distance >= room {
			continue
		}
		if distance < 1e-6 { // they share a tile
			away = paint.Vec{X: math.Copysign(1, float64(a.ID)-float64(other.ID))}
		}
		push = push.Add(away.Times((room - distance) / 2 * other.opacity / reachOf(away)))
	}
	return paint.Vec{X: within(push.X, mostNudge), Y: within(push.Y, mostNudge)}
}

// gapAmong is the distance to the nearest neighbour, up to the room that the actor needs.
func (a *actor) gapAmong(actors []*actor, index *boxIndex) float64 {
	needed := a.size * spriteFill
	gap := needed
	for i := range index.near(around(a.stand, needed)) {
		other := actors[i]
		if other == a || a.figure.Prop && !other.figure.Prop { // a prop shows round whoever stands on it
			continue
		}
		if distance := reachOf(a.stand.Sub(other.stand)) + (1-other.opacity)*needed; distance < gap {
			gap = distance
		}
	}
	return gap
}

// reachOf is the longer side of an offset.
func reachOf(offset paint.Vec) float64 {
	x, y := math.Abs(offset.X), math.Abs(offset.Y)
	if x > y { // max spends time on NaN
		return x
	}
	return y
}

func within(value, limit float64) float64 { return min(max(value, -limit), limit) }

func around(middle paint.Vec, radius float64) paint.Rect {
	return paint.Rect{Min: middle, Max: middle}.Grow(radius)
}
