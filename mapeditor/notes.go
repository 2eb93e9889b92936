package mapeditor

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/mapeditor/tools"
)

var (
	errorColour   = paint.Hex(0xff2d55)
	warningColour = paint.Hex(0xff9500)
	axisColour    = paint.Hex(0x5b35d6)
)

// drawNotes draws all that the painter adds to the map, under its markers.
func (p *Painter) drawNotes(board *paint.Canvas) {
	terrain, inTiles := p.Shown().Terrain, *board
	inTiles.Scale *= float64(p.Hand.Grain())
	c := &inTiles
	switch p.page {
	case MapPage:
		p.survey.drawOverlay(c)
	case FairnessPage:
		p.fairness.drawDeaths(c)
	}
	if p.ShowGrid {
		drawGrid(c, terrain)
	}
	if p.previewing() {
		return
	}
	p.survey.drawProblems(c)
	DrawAxes(c, terrain, p.Hand.InForce())
	p.drawPreview(c)
	p.drawMarkerPreview(board)
	if area := p.Hand.Selected(); !area.Empty() {
		drawFrame(c, rectOf(area), paint.White)
	}
}

func rectOf(area image.Rectangle) paint.Rect {
	return paint.Rect{
		Min: paint.Vec{X: float64(area.Min.X), Y: float64(area.Min.Y)},
		Max: paint.Vec{X: float64(area.Max.X), Y: float64(area.Max.Y)},
	}
}

func drawFrame(c *paint.Canvas, area paint.Rect, ink color.NRGBA) {
	c.Outline(area.Grow(c.Points(1)), c.Points(3.5), paint.Fade(paint.Ink, 0.7))
	c.Outline(area, c.Points(1.5), ink)
}

// wash tints the tiles of an area that are in view. Zoomed far out it samples them, so its cost follows the screen.
func wash(c *paint.Canvas, terrain *grid.Grid, area image.Rectangle, tint func(index int) color.NRGBA) {
	area = area.Intersect(c.Tiles(terrain, 0))
	stride := int(math.Ceil(c.Points(1.5)))
	for y := area.Min.Y; y < area.Max.Y; y += stride {
		start, ink := area.Min.X, color.NRGBA{}
		for x := area.Min.X; start < area.Max.X; x += stride {
			next := color.NRGBA{}
			if x < area.Max.X {
				next = tint(y*terrain.Width + x)
				if next == ink {
					continue
				}
			}
			if ink.A > 0 {
				c.Fill(rectOf(image.Rect(start, y, x, y+stride).Intersect(area)), ink)
			}
			start, ink = x, next
		}
	}
}

func (p *Painter) drawPreview(c *paint.Canvas) {
	h, terrain := p.Hand, p.Hand.Map.Terrain
	var tints [256]color.NRGBA
	for _, tile := range h.Info.Tiles {
		tints[tile.Symbol] = paint.Fade(paint.Mix(p.colours[tile.Symbol], paint.White, 0.2), 0.7)
	}
	// Ground over ground would not show at all.
	tints[h.Ground()] = paint.Fade(paint.Mix(p.colours[h.Ground()], paint.White, 0.55), 0.7)
	wash(c, terrain, p.preview.bounds, func(index int) color.NRGBA { return tints[p.preview.tiles[index]] })
	drawEdges(c, terrain, p.preview.bounds, func(at grid.Point) bool {
		return terrain.Contains(at) && p.preview.tiles[terrain.Index(at)] != 0
	})
}

func (p *Painter) drawMarkerPreview(c *paint.Canvas) {
	h := p.Hand
	cursor, onBoard := p.cursor()
	if !onBoard || h.Busy() || h.Tool != tools.Mark {
		return
	}
	places, ink := []grid.Point{cursor}, axisColour
	if p.staging == nil {
		places = h.MarkerPreview(cursor)
	} else if seat := h.SeatToPlace(); seat < 0 || h.Holds(cursor) {
		return
	} else if !h.Info.Kinds[h.Marker].Neutral {
		ink = p.seatColours.Of(seat)
	}
	for _, at := range places {
		radius := max(0.5, c.Points(6))
		c.Disc(paint.Middle(at), radius, paint.Fade(ink, 0.45))
		c.Ring(paint.Middle(at), paint.Vec{X: radius, Y: radius}, c.Points(1.5), paint.White)
	}
}

// drawEdges outlines a set of tiles, unless they are too small for that to help.
func drawEdges(c *paint.Canvas, terrain *grid.Grid, area image.Rectangle, inside func(grid.Point) bool) {
	if c.Points(4) > 1 {
		return
	}
	area = area.Intersect(c.Tiles(terrain, 0))
	for y := area.Min.Y; y <= area.Max.Y && !area.Empty(); y++ {
		for x := area.Min.X; x <= area.Max.X; x++ {
			at, corner := grid.Point{X: x, Y: y}, paint.Vec{X: float64(x), Y: float64(y)}
			if inside(at) != inside(at.Step(grid.Left)) {
				c.Fill(paint.Rect{Min: corner, Max: corner.Shift(0, 1)}.Grow(c.Points(0.5)), paint.White)
			}
			if inside(at) != inside(at.Step(grid.Up)) {
				c.Fill(paint.Rect{Min: corner, Max: corner.Shift(1, 0)}.Grow(c.Points(0.5)), paint.White)
			}
		}
	}
}

// DrawAxes shows how edits repeat.
func DrawAxes(c *paint.Canvas, terrain *grid.Grid, symmetry grid.Symmetry) {
	size, ink := paint.Whole(terrain).Max, paint.Fade(axisColour, 0.55)
	middle, half := size.Times(0.5), c.Points(0.6)
	if symmetry == grid.LeftRight || symmetry == grid.BothMirrors || symmetry == grid.Eightfold {
		c.Fill(paint.Rect{Min: paint.Vec{X: middle.X - half}, Max: paint.Vec{X: middle.X + half, Y: size.Y}}, ink)
	}
	if symmetry == grid.TopBottom || symmetry == grid.BothMirrors || symmetry == grid.Eightfold {
		c.Fill(paint.Rect{Min: paint.Vec{Y: middle.Y - half}, Max: paint.Vec{X: size.X, Y: middle.Y + half}}, ink)
	}
	if symmetry == grid.Eightfold {
		c.Line(paint.Vec{}, size, 2*half, ink)
		c.Line(paint.Vec{X: size.X}, paint.Vec{Y: size.Y}, 2*half, ink)
	}
	if symmetry == grid.HalfTurns || symmetry == grid.QuarterTurns {
		c.Ring(middle, paint.Vec{X: c.Points(7), Y: c.Points(7)}, 3*half, ink)
		c.Disc(middle, 3*half, ink)
	}
}

// roundStep is the least of 1, 5, 10, 50, 100 and so on that is at least some tiles.
func roundStep(tiles float64) int {
	for step := 1; ; step *= 10 {
		if float64(step) >= tiles {
			return step
		} else if float64(5*step) >= tiles {
			return 5 * step
		}
	}
}

// drawGrid rules the tiles, as finely as the zoom allows, and numbers them along the top and left of the view.
func drawGrid(c *paint.Canvas, terrain *grid.Grid) {
	view, size := c.Tiles(terrain, 0), paint.Whole(terrain).Max
	fine, numbered := roundStep(c.Points(7)), roundStep(c.Points(26))
	style := paint.Lettering{Size: c.Points(10), Ink: paint.White, Halo: paint.Ink}
	inkOf := func(n int) color.NRGBA {
		if n%(5*fine) == 0 {
			return paint.Fade(paint.Ink, 0.36)
		}
		return paint.Fade(paint.Ink, 0.15)
	}
	edge := paint.Vec{
		X: max(c.View().Min.X+c.Points(12), -c.Points(14)), Y: max(c.View().Min.Y+c.Points(8), -c.Points(9)),
	}
	for x := view.Min.X / fine * fine; x < view.Max.X; x += fine {
		c.Fill(paint.Rect{Min: paint.Vec{X: float64(x)}, Max: paint.Vec{X: float64(x) + c.Points(1), Y: size.Y}},
			inkOf(x))
	}
	for y := view.Min.Y / fine * fine; y < view.Max.Y; y += fine {
		c.Fill(paint.Rect{Min: paint.Vec{Y: float64(y)}, Max: paint.Vec{X: size.X, Y: float64(y) + c.Points(1)}},
			inkOf(y))
	}
	band := paint.Fade(paint.Ink, 0.8)
	c.Fill(paint.Rect{
		Min: paint.Vec{X: edge.X - c.Points(12), Y: edge.Y - c.Points(8)},
		Max: paint.Vec{X: size.X, Y: edge.Y + c.Points(8)},
	}, band)
	c.Fill(paint.Rect{
		Min: paint.Vec{X: edge.X - c.Points(12), Y: edge.Y + c.Points(8)},
		Max: paint.Vec{X: edge.X + c.Points(12), Y: size.Y},
	}, band)
	for x := view.Min.X / numbered * numbered; x < view.Max.X; x += numbered {
		c.Text(strconv.Itoa(x), paint.Vec{X: float64(x) + 0.5, Y: edge.Y}, style)
	}
	for y := view.Min.Y / numbered * numbered; y < view.Max.Y; y += numbered {
		c.Text(strconv.Itoa(y), paint.Vec{X: edge.X, Y: float64(y) + 0.5}, style)
	}
}
