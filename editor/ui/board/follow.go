package board

import (
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
)

const (
	// followScale and followScaleOfCrowd are the least points a tile, or a square, at which following starts.
	followScale, followScaleOfCrowd = 34, 8
	// leash is how far the followed entity may stray from the middle, as a share of the view's shorter side.
	// Without it, the whole board would shake with each step.
	leash = 0.12
)

// Follows reports whether the view moves with the selected entity.
func (b *Board) Follows() bool { return b.follows }

// Follow zooms in on the selected entity, and keeps it, or whichever is selected next, near the middle.
// Panning and Fit end that, and so does StopFollowing.
func (b *Board) Follow() {
	b.setFollows(true)
	at, found := b.followed()
	if !found {
		return
	}
	scale := float64(followScale)
	if b.grain() > 1 {
		scale = followScaleOfCrowd
	}
	middle := b.middle()
	camera := render.Camera{Scale: max(scale, b.camera().Scale)}
	b.choose(b.keptOnMap(camera.Holding(at, float64(middle.X), float64(middle.Y))))
}

// StopFollowing leaves the view where it is.
func (b *Board) StopFollowing() { b.setFollows(false) }

func (b *Board) setFollows(follows bool) {
	if follows == b.follows {
		return
	}
	b.follows = follows
	if b.OnFollowChange != nil {
		b.OnFollowChange()
	}
}

// followed returns where the selected entity is, if it is being followed and is on the board.
func (b *Board) followed() (at paint.Vec, found bool) {
	if !b.follows || b.terrain() == nil {
		return at, false
	}
	frame := b.frame
	if frame.Next == nil {
		frame.Next = frame.Scene
	}
	for e, at := range frame.Gliding() {
		if e.ID == b.options.Selected {
			return at, true
		}
	}
	return at, false
}

// keepUp moves the view as little as keeps the followed entity on its leash.
func (b *Board) keepUp() {
	at, found := b.followed()
	if !found {
		return
	}
	if b.Fitted() { // nothing was selected until now
		b.Follow()
		return
	}
	camera, middle := b.camera(), b.middle()
	reach := leash * float64(min(b.Size().Width, b.Size().Height))
	pull := func(pixel float64, middle float32) float64 {
		return min(max(pixel, float64(middle)-reach), float64(middle)+reach) - pixel
	}
	x, y := camera.Pixel(at)
	moved := b.keptOnMap(render.Camera{
		Scale: camera.Scale, X: camera.X + pull(x, middle.X), Y: camera.Y + pull(y, middle.Y),
	})
	if moved != camera {
		b.choose(moved)
	}
}

// keptOnMap moves a camera so that it shows no more of the sky than it must.
func (b *Board) keptOnMap(camera render.Camera) render.Camera {
	const margin = 48 // points, for what floats over the edges of the board
	area := render.Extent(b.art, b.frame.Scene).Grow(margin / camera.Scale)
	keep := func(offset, from, to float64, side float32) float64 {
		least, most := float64(side)-to*camera.Scale, -from*camera.Scale
		if least > most {
			return (least + most) / 2
		}
		return min(max(offset, least), most)
	}
	camera.X = keep(camera.X, area.Min.X, area.Max.X, b.Size().Width)
	camera.Y = keep(camera.Y, area.Min.Y, area.Max.Y, b.Size().Height)
	return camera
}
