// Package paint draws smooth shapes, pictures and text on a board, in units of
// tiles. Everything clips to the canvas, and costs only the pixels it touches.
package paint

import (
	"image"
	"image/color"
	"iter"
	"math"

	"grimoire/arena/grid"
)

// A Canvas is an image that shows part of a board.
type Canvas struct {
	Image *image.RGBA
	// Origin is the pixel at the board's top left corner.
	Origin image.Point
	// Scale is pixels a tile.
	Scale float64
	// Density is pixels a point: 2 on a sharp screen.
	Density float64
	// Trace, unless nil, takes down what is drawn, and the image stays as it is.
	Trace *Trace
}

// Flat returns a canvas whose units are the image's pixels.
func Flat(img *image.RGBA) *Canvas { return &Canvas{Image: img, Scale: 1, Density: 1} }

// Points converts a length on the screen to tiles.
func (c *Canvas) Points(n float64) float64 { return n * c.Density / c.Scale }

// Pixel returns the pixel corner nearest to a position.
func (c *Canvas) Pixel(v Vec) image.Point {
	return c.Origin.Add(image.Pt(int(math.Floor(v.X*c.Scale+0.5)), int(math.Floor(v.Y*c.Scale+0.5))))
}

// Pixels returns the pixels of an area. Areas that meet leave no gap.
func (c *Canvas) Pixels(r Rect) image.Rectangle {
	return image.Rectangle{Min: c.Pixel(r.Min), Max: c.Pixel(r.Max)}
}

// Position returns where the middle of a pixel lies.
func (c *Canvas) Position(x, y int) Vec {
	return Vec{float64(x-c.Origin.X) + 0.5, float64(y-c.Origin.Y) + 0.5}.Times(1 / c.Scale)
}

// View is the area that the canvas shows.
func (c *Canvas) View() Rect {
	r := c.Image.Rect
	return Rect{c.Position(r.Min.X, r.Min.Y), c.Position(r.Max.X-1, r.Max.Y-1)}.Grow(0.5 / c.Scale)
}

// Tiles returns the tiles of a map that are in view or within a margin of it.
func (c *Canvas) Tiles(terrain *grid.Grid, margin float64) image.Rectangle {
	view := c.View().Grow(margin)
	first, last := view.Min.Tile(), view.Max.Tile()
	return image.Rect(first.X, first.Y, last.X+1, last.Y+1).Intersect(terrain.Bounds())
}

// EachTile yields the same tiles as Tiles, row by row.
func (c *Canvas) EachTile(terrain *grid.Grid, margin float64) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		tiles := c.Tiles(terrain, margin)
		for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
			for x := tiles.Min.X; x < tiles.Max.X; x++ {
				if !yield(grid.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// Within returns a canvas that draws on c, but only inside an area.
func (c *Canvas) Within(r Rect) *Canvas {
	clipped := *c
	clipped.Image, _ = c.Image.SubImage(c.Pixels(r)).(*image.RGBA)
	return &clipped
}

// Row returns the bytes of the pixels from left up to right in row y of an image.
func Row(img *image.RGBA, left, right, y int) []byte {
	start := img.PixOffset(left, y)
	return img.Pix[start : start+4*(right-left)]
}

// Fill covers an area, to the nearest whole pixels.
func (c *Canvas) Fill(r Rect, ink color.NRGBA) {
	if c.Trace != nil {
		c.trace(Shape{Form: FillForm, At: r.Min, To: r.Max, Ink: ink})
		return
	}
	c.fillPixels(c.Pixels(r), pack(ink))
}

// Outline draws a crisp border, at least a pixel wide, just inside an area.
func (c *Canvas) Outline(r Rect, width float64, ink color.NRGBA) {
	if c.Trace != nil {
		c.trace(Shape{Form: OutlineForm, At: r.Min, To: r.Max, Width: width, Ink: ink})
		return
	}
	outer := c.Pixels(r)
	for _, side := range Around(outer, outer.Inset(max(1, int(width*c.Scale+0.5)))) {
		c.fillPixels(side, pack(ink))
	}
}

// Around returns the parts of outer that hole does not cover. Some may be empty.
func Around(outer, hole image.Rectangle) [4]image.Rectangle {
	hole = hole.Intersect(outer)
	if hole.Empty() {
		return [4]image.Rectangle{outer}
	}
	return [4]image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, hole.Min.Y),
		image.Rect(outer.Min.X, hole.Max.Y, outer.Max.X, outer.Max.Y),
		image.Rect(outer.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y),
		image.Rect(hole.Max.X, hole.Min.Y, outer.Max.X, hole.Max.Y),
	}
}

func (c *Canvas) fillPixels(r image.Rectangle, ink pixel) {
	r = r.Intersect(c.Image.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := Row(c.Image, r.Min.X, r.Max.X, y); len(row) >= 4; row = row[4:] {
			ink.over(row)
		}
	}
}
