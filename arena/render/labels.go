package render

import (
	"image/color"
	"strconv"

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
func (r *Renderer) drawLabels(c *paint.Canvas, frame timeline.Frame, options Options) {
	isIndexed, detailed := false, c.Points(1) < 1.0/detailedScale
	for _, a := range r.cast.inView {
		c.Begin(int(a.ID))
		if a.size < c.Points(smallestSprite) {
			continue
		}
		if a.caption != "" {
			drawCaption(c, a, a.pose)
		}
		numbered := a.isLeader || detailed || a.ID == options.Selected
		if a.figure.Prop && a.Limits[0] == 0 || !numbered && !a.isHurt() {
			continue
		}
		if !isIndexed {
			r.indexBodies(c)
			isIndexed = true
		}
		r.drawLabel(c, a, frame, numbered, a.ID == options.Selected)
	}
	for _, a := range r.cast.inView {
		c.Begin(int(a.ID))
		if a.ID == options.Selected || a.ID == options.pointed {
			drawTrueTile(c, a)
			drawSelection(c, a.body(), a.ID == options.Selected)
		}
		if a.damage > 0 || a.healing > 0 || a.faulted {
			drawFloatingNumbers(c, a, a.pose, paint.Ramp(a.struck, 1, frame.Progress))
		}
	}
}

func (a *actor) isHurt() bool { return a.damage > 0 || a.Stats[0] < a.Limits[0] }

// drawLabel puts an actor's bars and badge over its head. If they would hide another there, it draws only any loss of
// life, at its feet, and the badge of one that matters wherever there is room.
func (r *Renderer) drawLabel(c *paint.Canvas, a *actor, frame timeline.Frame, numbered, isSelected bool) {
	bottom, width := a.middle.Shift(0, -0.47*a.size-c.Points(2)), max(0.5*a.size, c.Points(11))
	radius := min(max(0.1*a.size, c.Points(5)), c.Points(10))
	if a.isLeader {
		width = max(width, c.Points(16))
	}
	plate := paint.Rect{Min: bottom.Shift(-width/2, -radius), Max: bottom.Shift(width/2, 0)}
	if numbered {
		bottom.X += radius
		plate = paint.Rect{Min: plate.Min.Shift(-radius, -radius/2), Max: plate.Max.Shift(radius, 0)}
	}
	badge := bottom.Shift(-width/2-radius, -0.5*radius)
	if a.size > 0.9*a.fullSize && r.claim(plate, a) {
		r.drawBars(c, a, frame, bottom, width, len(r.info.Stats))
	} else {
		if a.isHurt() {
			r.drawBars(c, a, frame, a.middle.Shift(0, a.size*spriteFill/2+c.Points(1)), 0.6*a.size, 1)
		}
		numbered = numbered && (isSelected || r.info.Embodies(a.Kind))
		if numbered {
			badge, numbered = r.placeBadge(c, a, radius)
		}
	}
	if numbered {
		drawBadge(c, r.cast.colours, a.Seat, badge, radius, a.opacity)
	}
}

// drawCaption writes beside an actor's feet, where it shows even with another on its tile.
func drawCaption(c *paint.Canvas, a *actor, p pose) {
	size := min(max(0.36, c.Points(11)), c.Points(22))
	c.Text(a.caption, p.feet.Shift(0.42*p.size, 0.3*size), paint.Lettering{
		Size: size, Ink: paint.Fade(paint.Hex(0xffe9a8), p.opacity), Halo: paint.Fade(paint.Ink, p.opacity),
	})
}

// drawBars stacks the bars of an actor's first stats upward from a point, with life on top.
func (r *Renderer) drawBars(
	c *paint.Canvas, a *actor, frame timeline.Frame, bottom paint.Vec, width float64, stats int,
) {
	opacity := a.opacity
	var after [gameinfo.MaxStats]int32
	if next := frame.Next.Entity(a.ID); next != nil {
		after = next.Stats
	} else if a.damage == 0 {
		after = a.Stats
	}
	pixel := 1 / c.Scale
	height := float64(int(min(max(0.07, c.Points(2)), c.Points(5))*c.Scale+0.5)) * pixel
	for stat := min(stats, len(r.info.Stats)) - 1; stat >= 0; stat-- {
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
