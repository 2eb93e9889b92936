package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// pickSlack is the points by which a click may miss the middle of the smallest figure.
const pickSlack = 8

// Pick returns the entity that Draw shows at a position on the board, and then any that share its tile.
func (r *Renderer) Pick(
	viewport image.Rectangle, frame timeline.Frame, camera Camera, options Options, at paint.Vec,
) []event.ID {
	if frame.Scene == nil || frame.Scene.Terrain == nil || camera.Scale <= 0 {
		return nil
	}
	frame.Next = cmp.Or(frame.Next, frame.Scene)
	c := canvasOf(&image.RGBA{Rect: viewport}, camera, options)
	if r.isCrowd(frame.Scene) {
		return r.pickInCrowd(c, frame, options.Sight, at)
	}
	r.arrange(c, frame, options)
	return r.pickArranged(c, at)
}

// pointed is the entity under the pointer, or 0. Unless they are a crowd, the actors must have been arranged.
func (r *Renderer) pointed(c *paint.Canvas, frame timeline.Frame, options Options) event.ID {
	var picked []event.ID
	switch {
	case options.Pointer == nil:
	case r.isCrowd(frame.Scene):
		picked = r.pickInCrowd(c, frame, options.Sight, *options.Pointer)
	default:
		picked = r.pickArranged(c, *options.Pointer)
	}
	if len(picked) == 0 {
		return 0
	}
	return picked[0]
}

func (r *Renderer) pickArranged(c *paint.Canvas, at paint.Vec) (picked []event.ID) {
	var nearest *actor
	least := math.Inf(1)
	for _, a := range r.cast.inView {
		// Its own tile counts too, since a figure stands on the lower part of it.
		radius := max(a.size*spriteFill/2, c.Points(pickSlack))
		offset := at.Sub(a.middle)
		if reachOf(offset) > radius && at.Tile() != a.at.Tile() || a.opacity == 0 {
			continue
		}
		if distance := (reachOf(offset) + offset.Length()/8) / a.size; distance <= least {
			nearest, least = a, distance
		}
	}
	for _, a := range slices.Backward(r.cast.inView) {
		if nearest != nil && a.At == nearest.At && (a == nearest || a.figure.Prop != nearest.figure.Prop ||
			reachOf(a.middle.Sub(nearest.middle)) < a.size*spriteFill/2) {
			picked = append(picked, a.ID)
		}
	}
	return picked
}

// pickInCrowd goes by the nearest square. The living come before the dead, and a leader counts as large.
func (r *Renderer) pickInCrowd(c *paint.Canvas, frame timeline.Frame, sight timeline.Sight, at paint.Vec) []event.ID {
	var picked []event.ID
	least := max(c.Points(pickSlack), 1)
	for e, origin := range frame.Gliding() {
		distance := math.Inf(1)
		for square := range e.Squares() {
			distance = min(distance, at.Sub(origin.Shift(float64(square.X), float64(square.Y))).Length())
		}
		if kind := &r.info.Kinds[e.Kind]; kind.Neutral {
			distance += c.Points(2)
		} else if kind.Leader {
			distance /= 2
		}
		if distance < least && (sight == nil || sight.Entity(e)) {
			picked = append(picked[:0], e.ID)
			least = distance
		}
	}
	return picked
}
