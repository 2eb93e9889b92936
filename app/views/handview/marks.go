package handview

import (
	"image/color"

	"fyne.io/fyne/v2"

	"grimoire/arena/byhand"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
)

// The board is the same in both themes, and so are its marks.
var (
	calm    = paint.Hex(0x4fe3a0)
	hostile = paint.Hex(0xff4d5e)
	magic   = paint.Hex(0xb48cff)
	planned = paint.Hex(0xffd35c)
)

// Marks shows the tiles that a click may choose, each with its key, and the orders that units have been given.
// It follows the plan as that changes.
func Marks(plan *byhand.Plan) render.Overlays {
	return render.Overlays{
		Draw: func(c *paint.Canvas) {
			for o := range choices(plan) {
				c.Fill(areaOf(o.At), paint.Fade(inkOf(plan.Offer.Verbs[o.Verb]), 0.45))
			}
		},
		// A figure is taller than its tile, and would hide these.
		Above: func(c *paint.Canvas) {
			for o, key := range choices(plan) {
				drawChoice(c, o.At, string(key), inkOf(plan.Offer.Verbs[o.Verb]))
			}
			if plan.Offer == nil || !plan.Offer.IsTeam {
				return
			}
			for i, unit := range plan.Offer.Units {
				if o := plan.Chosen(i); o != nil {
					drawChosen(c, unit.At, o.At, plan.Offer.Verbs[o.Verb])
				}
			}
		},
	}
}

// choices holds the legal option on each tile beside the unit, and its key. A complete plan has none.
func choices(plan *byhand.Plan) map[*control.Option]fyne.KeyName {
	if plan.Offer == nil || plan.IsComplete() && plan.Verb == byhand.NoVerb {
		return nil
	}
	found := map[*control.Option]fyne.KeyName{}
	for step, key := range letters {
		tile := plan.Unit().At.Add(step)
		if o := plan.OptionAt(tile); o != nil && o.Refusal == "" {
			found[o] = key
		}
	}
	return found
}

func areaOf(tile grid.Point) paint.Rect { return paint.Square(paint.Middle(tile), 0).Grow(-0.08) }

func inkOf(verb control.Verb) color.NRGBA {
	switch {
	case verb.IsHostile:
		return hostile
	case verb.Makes != 0:
		return magic
	default:
		return calm
	}
}

func drawChoice(c *paint.Canvas, tile grid.Point, key string, ink color.NRGBA) {
	area := areaOf(tile)
	c.Outline(area.Grow(c.Points(1)), c.Points(1), paint.Fade(paint.Ink, 0.4))
	c.Outline(area, c.Points(1.5), ink)
	if size := min(0.38, c.Points(13)); size >= c.Points(8) {
		corner := paint.Vec{X: area.Min.X + 0.65*size, Y: area.Max.Y - 0.65*size}
		c.Text(key, corner, paint.Lettering{Size: size, Ink: paint.White, Halo: paint.Ink})
	}
}

// drawChosen draws an arrow, or writes the verb if it takes no aim.
func drawChosen(c *paint.Canvas, from, to grid.Point, verb control.Verb) {
	ink, start, end := planned, paint.Middle(from), paint.Middle(to)
	if verb.IsHostile {
		ink = hostile
	}
	if from == to {
		size := max(0.26, c.Points(11))
		c.Outline(paint.Square(start, 0), c.Points(2), ink)
		c.Text(verb.Name, paint.Vec{X: start.X, Y: start.Y + 0.5 + size/2},
			paint.Lettering{Size: size, Ink: ink, Halo: paint.Ink})
		return
	}
	neck := start.Toward(end, 0.7)
	tail := start.Toward(end, 0.35)
	c.Line(tail, neck, 0.16, paint.Fade(paint.Ink, 0.6))
	c.Line(tail, neck, 0.1, ink)
	way := end.Sub(start)
	for _, side := range []float64{-0.18, 0.18} {
		barb := paint.Vec{X: neck.X + side*way.Y, Y: neck.Y - side*way.X}
		c.Line(barb, start.Toward(end, 0.92), 0.1, ink)
	}
	c.Line(neck, start.Toward(end, 0.9), 0.1, ink)
}
