package art

import (
	"image/color"

	"grimoire/arena/artwork"
	"grimoire/arena/event"
	"grimoire/arena/games/death"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
	"grimoire/arena/timeline"
)

// A stage is one frame on its way to a canvas.
type stage struct {
	*paint.Canvas
	timeline.Frame
	artwork.Viewing
	view paint.Rect
}

// deathTicks is how long a death takes to fade.
const deathTicks = 10

// drawCrowd is the art's artwork.DrawCrowd.
func drawCrowd(c *paint.Canvas, frame timeline.Frame, viewing artwork.Viewing) {
	const margin = 12
	s := stage{c, frame, viewing, c.View().Grow(margin + c.Points(40))}
	s.each(death.KindBase, s.drawHome)
	s.each(death.KindCorpse, s.drawRemains)
	s.each(death.KindUnit, s.drawUnit)
	s.each(death.KindBase, s.drawKeep)
	for i := range frame.Events {
		if e := &frame.Events[i]; e.Type == event.Acted && s.view.Contains(paint.Middle(e.At)) && s.Shows(e.At) {
			s.drawAct(e)
		}
	}
	s.each(death.KindUnit, s.drawBadges)
	for _, echo := range frame.Echoes {
		s.drawEcho(echo)
	}
}

// each visits the entities of a kind that are in view, with where their origins are at this moment.
func (s *stage) each(kind int, visit func(*timeline.Entity, paint.Vec)) {
	for e, at := range s.Gliding() {
		if e.Kind == kind && s.view.Contains(at) && (s.Sight == nil || s.Sight.Entity(e)) {
			s.Begin(int(e.ID))
			visit(e, at)
		}
	}
}

func share(e *timeline.Entity, stat int) float64 {
	return paint.Ramp(0, float64(max(e.Limits[stat], 1)), float64(e.Stats[stat]))
}

// drawHome paves the ground round a base, in a pool of its team's light.
func (s *stage) drawHome(base *timeline.Entity, at paint.Vec) {
	team, radius := s.Colour(base.Seat), min(max(4.5, s.Points(17)), s.Points(90))
	s.Glow(at, paint.Round(radius+s.Points(30)), paint.Fade(team, 0.5))
	s.Disc(at, radius, paint.Fade(paint.Hex(0x3f3d52), 0.75))
	s.Ring(at, paint.Round(0.62*radius), s.Points(1), paint.Fade(bone, 0.3))
	s.Ring(at, paint.Round(radius), max(0.05*radius, s.Points(1.5)), team)
}

func (s *stage) drawKeep(base *timeline.Entity, at paint.Vec) {
	size := max(4, s.Points(32))
	s.stand(keep, s.Colour(base.Seat), at.Shift(0, 0.25*size), size)
}

// stand draws a sprite with its foot on a spot.
func (s *stage) stand(views *sprite.Views, team color.NRGBA, foot paint.Vec, size float64) {
	s.Stamp(views.Picture(team, grid.Down, sprite.Side(size*s.Scale)), foot.Shift(0, -0.44*size), 1)
}

// drawUnit enlarges a unit that is seen from afar, until its shape can be told.
func (s *stage) drawUnit(u *timeline.Entity, at paint.Vec) {
	const legible = 2.7 // points a square
	points := 1 / s.Points(1)
	b := body{team: s.Colour(u.Seat), facing: u.Facing, wounds: int((1 - share(u, death.StatHP)) * (mostWounds + 0.5))}
	drawBody(s.Canvas, u, at, b, max(1, min(legible, 1.75+0.6*points)/points))
}

func (s *stage) drawRemains(corpse *timeline.Entity, at paint.Vec) {
	team := s.Colour(corpse.Seat)
	drawBody(s.Canvas, corpse, at, body{team: team, isDead: true}, max(1, s.Points(0.7)))
	if t := (float64(s.Scene.Tick-corpse.Born-1) + s.Progress) / deathTicks; t >= 0 && t < 1 {
		size := max(2.5, s.Points(6))
		s.Burst(paint.Burst{Count: 8, Reach: 1.6 * size, Size: 0.25 * size, Tail: 0.5, Hot: paint.White, Cold: team},
			at, t)
		s.Ring(at, paint.Round(size*(0.4+paint.EaseOut(t))), 0.1*size, paint.Fade(team, 1-t))
	}
}

func (s *stage) drawAct(e *event.Event) {
	from, team := paint.Middle(e.At), s.Colour(e.Seat)
	s.BeginAt(from)
	switch size := max(0.9, s.Points(2.5)); e.Code {
	case death.EffectShot:
		// Even a paused frame shows some of the flight.
		flight := paint.Middle(e.To).Sub(from)
		head, width := from.Add(flight.Times(0.35+0.65*s.Progress)), max(0.16+0.03*float64(min(e.Value, 10)),
			s.Points(1.3))
		tail := head.Sub(flight.Unit().Times(max(min(3.5, head.Sub(from).Length()+1), s.Points(5))))
		s.Streak(tail, head, 0, 2*width, paint.Fade(team, 0.8))
		s.Streak(tail.Toward(head, 0.5), head, 0, width, paint.White)
	case death.EffectHit:
		s.Glow(from, paint.Round(2*size), paint.Fade(paint.Mix(team, paint.White, 0.6), s.Progress))
		s.Twinkle(from, 1.4*size, paint.Fade(paint.White, s.Progress))
	case death.EffectBlocked:
		s.Glow(from, paint.Round(size), paint.Fade(team, 0.7*s.Progress))
	default:
	}
}

var (
	healthInk = paint.Hex(0x6ee787)
	powerInk  = paint.Hex(0x62b5ff)
)

// leastScaleForBars is in points a square.
const leastScaleForBars = 6

// drawBadges draws the flag that a unit carries. Close up it adds any loss of health, and the selected one's power.
func (s *stage) drawBadges(u *timeline.Entity, at paint.Vec) {
	if flag := int(u.Stats[death.StatFlag]); flag > 0 {
		s.stand(pennant, s.Colour(flag-1), at.Shift(0, -max(0.4, s.Points(2))), max(2.6, s.Points(11)))
	}
	if 1/s.Points(1) < leastScaleForBars {
		return
	}
	bounds := u.Extent(at)
	left := paint.Vec{X: (bounds.Min.X+bounds.Max.X)/2 - 1.2, Y: bounds.Max.Y + 0.15}
	for stat, ink := range [...]color.NRGBA{death.StatHP: healthInk, death.StatPower: powerInk} {
		if full := share(u, stat); full < 1 && stat == death.StatHP || u.ID == s.Selected {
			height := min(s.Points(3), 0.3)
			s.Fill(paint.Rect{Min: left, Max: left.Shift(2.4, height)}.Grow(1/s.Scale), paint.Fade(paint.Ink, 0.85))
			s.Fill(paint.Rect{Min: left, Max: left.Shift(2.4*full, height)}, ink)
			left.Y += height + s.Points(1)
		}
	}
}

// drawEcho shows a flag being taken or brought home, for long enough to be noticed.
func (s *stage) drawEcho(echo timeline.Echo) {
	at, t, team := paint.Middle(echo.At), echo.Age, s.Colour(echo.Seat)
	if !s.view.Contains(at) || !s.Shows(echo.At) {
		return
	}
	s.BeginAt(at)
	reach := min(max(7, s.Points(24)), s.Points(110))
	switch echo.Code {
	case death.EffectTake:
		s.Ring(at, paint.Round(reach*(0.7-0.5*paint.EaseOut(t))), s.Points(1.5), paint.Fade(team, 1-t))
	case death.EffectCapture:
		s.Ring(at, paint.Round(reach*(0.3+paint.EaseOut(t))), s.Points(2.5),
			paint.Fade(paint.Mix(paint.White, team, t), 1-t))
		fade := paint.Ramp(1, 0.6, t)
		s.Text("+1", at.Shift(s.Points(14), -s.Points(10+22*t)),
			paint.Lettering{Size: s.Points(14), Ink: paint.Fade(paint.White, fade), Halo: paint.Fade(paint.Ink, fade)})
	default:
	}
}
