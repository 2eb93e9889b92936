package render

import (
	"bytes"
	"image"
	"iter"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// legendOf paints the tiles that seats own in the colours that those wear, after some other translation.
func (r *Renderer) legendOf(colours Colours, translate func(symbol byte) byte) legend {
	owned := r.art.Abilities().SeatTiles
	return newLegend(func(symbol byte) byte {
		symbol = translate(symbol)
		if seat := bytes.IndexByte(owned, symbol); seat >= 0 && colours.wears(seat) < len(owned) {
			return owned[colours.wears(seat)]
		}
		return symbol
	})
}

// drawGround covers the whole canvas: sky, terrain, the zone's veil and the limits of sight.
func (r *Renderer) drawGround(c *paint.Canvas, frame timeline.Frame, options Options) (finished bool) {
	if c.Trace != nil {
		return true
	}
	terrain, safe := frame.Scene.Terrain, safeArea(frame)
	board := c.Pixels(paint.Whole(terrain))
	trueLegend := r.legendOf(options.Colours, func(symbol byte) byte { return symbol })
	finished = r.seen.update(c, terrain, trueLegend, safe, options.AllowCoarse)
	for _, part := range paint.Around(c.Image.Rect, board) {
		drawSky(c, part, options.Light)
		r.seen.show(c, part.Intersect(c.Pixels(r.art.Extent(terrain))), false, paint.Overlay)
	}
	show := func(l *layer, part image.Rectangle) {
		replace := func(dst, src []byte) { copy(dst, src) }
		l.show(c, part.Intersect(c.Pixels(safe)), false, replace)
		for _, deadly := range paint.Around(part, c.Pixels(safe)) {
			l.show(c, deadly, true, replace)
		}
	}
	if options.Sight == nil {
		show(&r.seen, board)
		return finished
	}
	unseenLegend := r.legendOf(options.Colours, options.Sight.Unseen)
	finished = r.unseen.update(c, terrain, unseenLegend, safe, options.AllowCoarse) && finished
	show(&r.unseen, board)
	for run := range runsInSight(c, c.Tiles(terrain, 0), options.Sight) {
		show(&r.seen, c.Pixels(run).Intersect(board))
	}
	return finished
}

// runsInSight yields the visible stretches of each row of tiles. Tiles of a
// pixel or two are judged in blocks, to keep the cost that of the viewport.
func runsInSight(c *paint.Canvas, tiles image.Rectangle, sight timeline.Sight) iter.Seq[paint.Rect] {
	block := 1 + int(c.Points(3))
	return func(yield func(paint.Rect) bool) {
		for y := tiles.Min.Y; y < tiles.Max.Y; y += block {
			for x := tiles.Min.X; x < tiles.Max.X; x += block {
				left := x
				for x < tiles.Max.X && sight.Tile(grid.Point{X: x, Y: y}) {
					x += block
				}
				run := paint.Rect{
					Min: paint.Vec{X: float64(left), Y: float64(y)},
					Max: paint.Vec{X: float64(x), Y: float64(y + block)},
				}
				if x > left && !yield(run) {
					return
				}
			}
		}
	}
}

// safeArea is the part of the board outside the zone, which closes in smoothly.
func safeArea(frame timeline.Frame) paint.Rect {
	rings := float64(frame.Scene.Zone) + float64(frame.Next.Zone-frame.Scene.Zone)*paint.Smooth(frame.Progress)
	return paint.Whole(frame.Scene.Terrain).Grow(-rings)
}

func (r *Renderer) drawZoneEdges(c *paint.Canvas, frame timeline.Frame) {
	look, safe := r.art.Abilities().Zone, safeArea(frame)
	shorter := min(safe.Size().X, safe.Size().Y)
	if look == nil || frame.Scene.Zone == 0 && frame.Next.Zone == 0 || shorter <= 0 {
		return
	}
	look.Edge(c, safe)
	if shorter <= 2 {
		return
	}
	corners := safe.Grow(-1).Corners()
	for i, corner := range corners {
		drawDashes(c, corner, corners[(i+1)%4], look.Warning)
	}
}
