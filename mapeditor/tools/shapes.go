package tools

import (
	"cmp"
	"image"

	"grimoire/arena/grid"
)

// MaxBrush is the width of the widest brush.
const MaxBrush = 32

// A Brush is what the painting tools leave at each point.
type Brush struct {
	Size   int
	Square bool
}

func (b Brush) offsets() (offsets []grid.Point) {
	corner := grid.Point{X: -(b.Size - 1) / 2, Y: -(b.Size - 1) / 2}
	area := image.Rect(corner.X, corner.Y, corner.X+b.Size, corner.Y+b.Size)
	inside := rectangle(area)
	if !b.Square {
		inside = ellipse(area)
	}
	eachIn(area, func(p grid.Point) {
		if inside(p) {
			offsets = append(offsets, p)
		}
	})
	return offsets
}

// Span is the rectangle with two tiles at opposite corners.
func Span(a, b grid.Point) image.Rectangle {
	return image.Rect(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X)+1, max(a.Y, b.Y)+1)
}

func eachIn(area image.Rectangle, visit func(grid.Point)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			visit(grid.Point{X: x, Y: y})
		}
	}
}

// line visits the tiles between two, each sharing a side with the last. Nothing
// walks diagonally, so a wall or a road drawn this way has no gap.
func line(from, to grid.Point, visit func(grid.Point)) {
	dx, dy := max(to.X-from.X, from.X-to.X), max(to.Y-from.Y, from.Y-to.Y)
	across, down := grid.Point{X: cmp.Compare(to.X, from.X)}, grid.Point{Y: cmp.Compare(to.Y, from.Y)}
	visit(from)
	for x, y, at := 0, 0, from; at != to; visit(at) {
		if (2*x+1)*dy < (2*y+1)*dx {
			x++
			at = at.Add(across)
		} else {
			y++
			at = at.Add(down)
		}
	}
}

// A region says which tiles belong to a shape.
type region func(grid.Point) bool

func rectangle(area image.Rectangle) region {
	return func(p grid.Point) bool { return image.Point(p).In(area) }
}

func ellipse(area image.Rectangle) region {
	// Slightly less than the full axes, so that 3 across is a plus and not a square.
	width, height := float64(area.Dx())-0.2, float64(area.Dy())-0.2
	return func(p grid.Point) bool {
		x, y := float64(2*p.X+1-area.Min.X-area.Max.X)/width, float64(2*p.Y+1-area.Min.Y-area.Max.Y)/height
		// The middle row and column always belong, so a thin ellipse still spans its area.
		onAxis := max(x*width, -x*width) <= 1 || max(y*height, -y*height) <= 1
		return image.Point(p).In(area) && (x*x+y*y <= 1 || onAxis)
	}
}

// outline is the tiles of a shape within some distance of its edge.
func outline(inside region, thickness int) region {
	return func(p grid.Point) bool {
		if !inside(p) {
			return false
		}
		// The shapes are convex, so the corners of the square around a tile tell.
		for _, corner := range [...]grid.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
			if !inside(grid.Point{X: p.X + corner.X*thickness, Y: p.Y + corner.Y*thickness}) {
				return true
			}
		}
		return false
	}
}

// flood visits the tiles that are joined to one and are like it, as the terrain was when it began.
// It works a row at a time.
func flood(terrain *grid.Grid, start grid.Point, visit func(grid.Point)) {
	left, like := terrain.Clone(), terrain.At(start)
	for seeds := []grid.Point{start}; len(seeds) > 0; {
		seed := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		row, x := left.Tiles[seed.Y*left.Width:][:left.Width], seed.X
		for x > 0 && row[x] == like && row[x-1] == like {
			x--
		}
		// Each run of like tiles above or below needs one seed.
		var inRun [2]bool
		for ; x < len(row) && row[x] == like; x++ {
			row[x] = 0
			visit(grid.Point{X: x, Y: seed.Y})
			for side, y := range [2]int{seed.Y - 1, seed.Y + 1} {
				joins := y >= 0 && y < left.Height && left.Tiles[y*left.Width+x] == like
				if joins && !inRun[side] {
					seeds = append(seeds, grid.Point{X: x, Y: y})
				}
				inRun[side] = joins
			}
		}
	}
}
