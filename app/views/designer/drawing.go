package designer

import (
	"image/color"
	"slices"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/editor/ui"
)

// sheetArt leaves the ground bare. The pages draw it, since it follows the theme.
type sheetArt struct{ artwork.Art }

func (sheetArt) Extent(terrain *grid.Grid) paint.Rect {
	return paint.Whole(terrain).Grow(0.1 * float64(terrain.Width))
}

func (sheetArt) PaintTerrain(*paint.Canvas, *grid.Grid) {}

// A palette is the theme's colours, for the board.
type palette struct{ desk, sheet, text, muted, accent, gold, danger color.NRGBA }

func currentPalette() palette {
	of := func(ink ui.Ink) color.NRGBA { return ui.Faded(ink, 1) }
	return palette{of(ui.Bar), of(ui.Page), of(ui.Text), of(ui.Muted), of(ui.Accent), of(ui.Gold), of(ui.Danger)}
}

// typeColours has no red, which is for overlaps.
var typeColours = []uint32{0x3d9df2, 0xf0a030, 0x35bf8d, 0xa77bf3, 0xc2c936, 0x2fc4d6, 0xe583d0, 0x9a8f80}

func typeColour(index int) color.NRGBA { return paint.Hex(typeColours[index%len(typeColours)]) }

func squareAt(tile grid.Point) paint.Rect { return paint.Square(paint.Middle(tile), 0) }

// drawSheet draws squared paper, and which way is forward.
func drawSheet(c *paint.Canvas, ground *grid.Grid, colours palette) {
	whole, hair := paint.Whole(ground), c.Points(1)
	c.Fill(c.View().Grow(1), colours.desk)
	c.Fill(whole, colours.sheet)
	for i := 1.0; i < whole.Max.X && c.Points(5) < 1; i++ {
		c.Fill(paint.Rect{Min: paint.Vec{X: i}, Max: paint.Vec{X: i + hair, Y: whole.Max.Y}},
			paint.Fade(colours.muted, 0.16))
		c.Fill(paint.Rect{Min: paint.Vec{Y: i}, Max: paint.Vec{X: whole.Max.X, Y: i + hair}},
			paint.Fade(colours.muted, 0.16))
	}
	c.Outline(whole, hair, paint.Fade(colours.muted, 0.5))
	tip := paint.Vec{X: whole.Max.X / 2, Y: -c.Points(33)}
	for _, side := range []float64{-1, 1} {
		c.Line(tip, tip.Shift(side*c.Points(7), c.Points(7)), c.Points(2), colours.muted)
	}
	c.Text("FORWARD", tip.Shift(0, c.Points(19)), paint.Lettering{Size: c.Points(11), Ink: colours.muted})
}

// drawSquare draws one square of a shape, large enough to be bevelled.
func drawSquare(c *paint.Canvas, tile grid.Point, ink color.NRGBA) {
	plate := squareAt(tile).Grow(-0.03)
	c.Fill(plate, paint.Mix(ink, paint.Ink, 0.35))
	c.Fill(paint.Rect{Min: plate.Min, Max: plate.Max.Shift(-0.06, -0.06)}, paint.Mix(ink, paint.White, 0.35))
	c.Fill(plate.Grow(-0.06), ink)
}

func drawOrigin(c *paint.Canvas, tile grid.Point, opacity float64) {
	middle := paint.Middle(tile)
	c.Disc(middle, 0.32, paint.Fade(paint.Ink, 0.85*opacity))
	if c.Points(24) > 1 {
		c.Disc(middle, 0.16, paint.Fade(paint.White, opacity))
		return
	}
	c.Ring(middle, paint.Vec{X: 0.19, Y: 0.19}, 0.04, paint.White)
	c.Line(middle.Shift(-0.28, 0), middle.Shift(0.28, 0), 0.03, paint.White)
	c.Line(middle.Shift(0, -0.28), middle.Shift(0, 0.28), 0.03, paint.White)
}

func drawUnit(c *paint.Canvas, origin grid.Point, squares []grid.Point, ink color.NRGBA, opacity float64) {
	if !c.View().Grow(float64(len(squares))).Contains(paint.Middle(origin)) {
		return
	}
	for _, square := range squares {
		c.Fill(squareAt(origin.Add(square)), paint.Fade(ink, opacity))
	}
	if c.Points(4) < 1 {
		drawOutline(c, origin, squares, paint.Fade(paint.Mix(ink, paint.Ink, 0.4), opacity))
		drawOrigin(c, origin, opacity)
	}
}

func drawOutline(c *paint.Canvas, origin grid.Point, squares []grid.Point, ink color.NRGBA) {
	for _, square := range squares {
		for direction := range grid.Direction(4) {
			if beyond := square.Step(direction); !slices.Contains(squares, beyond) {
				a, b := squareAt(origin.Add(square)), squareAt(origin.Add(beyond))
				edge := paint.Rect{
					Min: paint.Vec{X: max(a.Min.X, b.Min.X), Y: max(a.Min.Y, b.Min.Y)},
					Max: paint.Vec{X: min(a.Max.X, b.Max.X), Y: min(a.Max.Y, b.Max.Y)},
				}
				c.Fill(edge.Grow(c.Points(0.6)), ink)
			}
		}
	}
}

func drawBase(c *paint.Canvas, middle paint.Vec, colours palette) {
	c.Glow(middle, paint.Vec{X: 2.5, Y: 2.5}, paint.Fade(colours.gold, 0.5))
	c.Fill(paint.Square(middle, 0), colours.gold)
	c.Ring(middle, paint.Vec{X: 1.2, Y: 1.2}, c.Points(1.5), colours.gold)
}

func drawCursor(c *paint.Canvas, tile *grid.Point, colours palette) {
	if tile != nil {
		c.Outline(squareAt(*tile), c.Points(1.5), colours.text)
	}
}

// drawPortrait draws a shape as large as fits a box.
func drawPortrait(d *ui.Drawing, box ui.Box, squares []grid.Point, ink color.NRGBA) {
	var low, high grid.Point
	for _, s := range squares {
		low, high = grid.Point{
			X: min(low.X, s.X), Y: min(low.Y, s.Y),
		}, grid.Point{X: max(high.X, s.X), Y: max(high.Y, s.Y)}
	}
	width, height := float32(high.X-low.X+1), float32(high.Y-low.Y+1)
	side := float32(int(box.Width / max(width, height, 4)))
	left, top := float32(int(box.X+(box.Width-side*width)/2)), float32(int(box.Y+(box.Height-side*height)/2))
	for i, s := range squares {
		fill := ink
		if i == 0 {
			fill = paint.Mix(ink, paint.White, 0.6)
		}
		d.Paint(ui.Box{X: left + side*float32(s.X-low.X), Y: top + side*float32(s.Y-low.Y), Width: side, Height: side},
			fill, 0)
	}
}
