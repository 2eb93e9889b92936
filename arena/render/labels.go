package render

import (
	"image/color"
	"strconv"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// detailedScale is the points a tile from which every entity has room for its labels.
const detailedScale = 22

var (
	lifeColor    = paint.Hex(0x6ee787)
	lowLifeColor = paint.Hex(0xff5d52)
	// otherBarColors follow life's, in the order of a game's stats.
	otherBarColors = [...]color.NRGBA{paint.Hex(0x62b5ff), paint.Hex(0xffd166), paint.Hex(0xd7a1ff)}
)

// drawLabels draws bars, seat numbers, faults, and the numbers of harm and healing.
func (r *Renderer) drawLabels(c *paint.Canvas, frame timeline.Frame, selected event.ID) {
	view, detailed := c.View(), c.Points(1) < 1.0/detailedScale
	for _, a := range r.cast.visible {
		p, inView := r.poseOf(c, view, a, frame.Progress)
		if inView && a.ID == selected {
			drawSelection(c, p)
		}
		if !inView || p.size < c.Points(smallestSprite) {
			continue
		}
		if a.caption != "" {
			drawCaption(c, a, p)
		}
		if a.figure.Prop && a.Limits[0] == 0 {
			continue
		}
		leader := r.info.Kinds[a.Kind].Leader
		numbered := leader || detailed || a.ID == selected
		bottom, width := p.middle.Shift(0, -0.47*p.size-c.Points(2)), max(0.5*p.size, c.Points(11))
		radius := min(max(0.1*p.size, c.Points(5)), c.Points(10))
		if leader {
			width = max(width, c.Points(16))
		}
		if numbered {
			bottom.X += radius
		}
		if numbered || a.damage > 0 || a.Stats[0] < a.Limits[0] {
			r.drawBars(c, a, frame, bottom, width, p.opacity)
		}
		if numbered {
			drawBadge(c, a.Seat, bottom.Shift(-width/2-radius, -0.5*radius), radius, p.opacity)
		}
	}
	for _, a := range r.cast.visible {
		if a.damage > 0 || a.healing > 0 || a.faulted {
			if p, inView := r.poseOf(c, view, a, frame.Progress); inView {
				drawFloatingNumbers(c, a, p, paint.Ramp(a.struck, 1, frame.Progress))
			}
		}
	}
}

// drawCaption writes beside an actor's feet, where it shows even with another on its tile.
func drawCaption(c *paint.Canvas, a *actor, p pose) {
	size := min(max(0.36, c.Points(11)), c.Points(22))
	c.Text(a.caption, p.feet.Shift(0.42*p.size, 0.3*size), paint.Lettering{
		Size: size, Ink: paint.Fade(paint.Hex(0xffe9a8), p.opacity), Halo: paint.Fade(paint.Ink, p.opacity),
	})
}

// drawBars stacks an actor's bars upward from a point, with life on top.
func (r *Renderer) drawBars(c *paint.Canvas, a *actor, frame timeline.Frame, bottom paint.Vec, width, opacity float64) {
	var after [gameinfo.MaxStats]int32
	if next := frame.Next.Entity(a.ID); next != nil {
		after = next.Stats
	} else if a.damage == 0 {
		after = a.Stats
	}
	pixel := 1 / c.Scale
	height := float64(int(min(max(0.07, c.Points(2)), c.Points(5))*c.Scale+0.5)) * pixel
	for stat := len(r.info.Stats) - 1; stat >= 0; stat-- {
		if !r.info.Stats[stat].Bar || a.Limits[stat] <= 0 {
			continue
		}
		share := func(value int32) float64 { return paint.Ramp(0, float64(a.Limits[stat]), float64(value)) }
		was, will := share(a.Stats[stat]), share(after[stat])
		now := was + (will-was)*paint.Smooth(frame.Progress)
		bar := paint.Rect{Min: bottom.Shift(-width/2, -height), Max: bottom.Shift(width/2, 0)}
		c.Fill(bar.Grow(pixel), paint.Fade(paint.Ink, 0.9*opacity))
		c.Fill(leftPart(bar, now, pixel), paint.Fade(barColor(stat, now), opacity))
		if frame.Progress > 0 && stat == 0 && will < now {
			losing := leftPart(bar, now, pixel)
			losing.Min.X = leftPart(bar, will, pixel).Max.X
			c.Fill(losing, paint.Fade(paint.White, opacity))
		}
		bottom.Y -= height + pixel
	}
}

// leftPart returns a share of a bar. Any share above nothing is at least least wide.
func leftPart(bar paint.Rect, share, least float64) paint.Rect {
	width := share * bar.Size().X
	if share > 0 {
		width = max(width, least)
	}
	bar.Max.X = bar.Min.X + width
	return bar
}

func barColor(stat int, share float64) color.NRGBA {
	switch {
	case stat > 0:
		return otherBarColors[(stat-1)%len(otherBarColors)]
	case share <= 0.3:
		return lowLifeColor
	}
	return lifeColor
}

// drawBadge draws a seat's number on its colour.
func drawBadge(c *paint.Canvas, seat int, middle paint.Vec, radius, opacity float64) {
	drawRoundel(c, strconv.Itoa(seat+1), SeatColor(seat), middle, radius, opacity)
}

func drawRoundel(c *paint.Canvas, text string, ground color.NRGBA, middle paint.Vec, radius, opacity float64) {
	// Letters land on whole pixels, so the disc must too, or they wobble in it.
	corner := c.Pixel(middle)
	middle = c.Position(corner.X, corner.Y)
	c.Disc(middle, radius+c.Points(1), paint.Fade(paint.Ink, opacity))
	c.Disc(middle, radius, paint.Fade(ground, opacity))
	c.Text(text, middle,
		paint.Lettering{Size: radius * 3.6 / float64(1+len(text)), Ink: paint.Fade(InkOn(ground), opacity)})
}

// drawFloatingNumbers floats up what befell an actor in this tick.
func drawFloatingNumbers(c *paint.Canvas, a *actor, p pose, t float64) {
	size, fade := min(max(0.42, c.Points(12)), c.Points(26)), paint.Ramp(0, 0.1, t)*paint.Ramp(1, 0.8, t)
	at := p.middle.Shift(0, -0.5*p.size-size*(0.7+0.9*paint.EaseOut(t)))
	float := func(text string, ink color.NRGBA) {
		c.Text(text, at,
			paint.Lettering{Size: size, Ink: paint.Fade(ink, fade), Halo: paint.Fade(paint.Ink, fade*fade)})
		at.Y -= size
	}
	if a.damage > 0 {
		float("−"+strconv.Itoa(a.damage), paint.Hex(0xffe3d6))
	}
	if a.healing > 0 {
		float("+"+strconv.Itoa(a.healing), lifeColor)
	}
	if a.faulted {
		drawRoundel(c, "!", paint.Hex(0xe0202e), at.Shift(0, -0.2*size), 0.6*size, fade)
	}
}
