package paint

import (
	"math"

	"grimoire/arena/grid"
)

// A Vec is a position or an offset, in tiles. Tile (0, 0) spans (0, 0) to (1, 1).
type Vec struct{ X, Y float64 }

// Middle is the centre of a tile.
func Middle(p grid.Point) Vec { return Vec{float64(p.X) + 0.5, float64(p.Y) + 0.5} }

// Round is the radii of a circle.
func Round(radius float64) Vec { return Vec{radius, radius} }

// OnGround is the radii of a circle that lies on the ground.
func OnGround(radius float64) Vec { return Vec{radius, 0.6 * radius} }

// Polar is the offset of a length at an angle, in turns clockwise from the right.
func Polar(length, turns float64) Vec {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Vec{length * cos, length * sin}
}

// Add returns v moved by w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns the offset from w to v.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Shift returns v moved by x and y.
func (v Vec) Shift(x, y float64) Vec { return Vec{v.X + x, v.Y + y} }

// Times scales v.
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Length is the distance from the origin to v.
func (v Vec) Length() float64 { return math.Sqrt(v.X*v.X + v.Y*v.Y) }

// Toward returns the point a fraction of the way from v to w.
func (v Vec) Toward(w Vec, t float64) Vec { return v.Add(w.Sub(v).Times(t)) }

// Unit returns v's direction, or nothing if it has none.
func (v Vec) Unit() Vec { return v.Times(1 / max(v.Length(), 1e-9)) }

// Tile is the tile that v lies on.
func (v Vec) Tile() grid.Point {
	return grid.Point{X: int(math.Floor(v.X)), Y: int(math.Floor(v.Y))}
}

// A Rect is an area, in tiles.
type Rect struct{ Min, Max Vec }

// Whole is the area of a map.
func Whole(terrain *grid.Grid) Rect {
	return Rect{Max: Vec{float64(terrain.Width), float64(terrain.Height)}}
}

// Square is the area of the tiles within a radius of a tile's middle.
func Square(middle Vec, radius float64) Rect { return Rect{middle, middle}.Grow(radius + 0.5) }

// Grow moves each side outward.
func (r Rect) Grow(by float64) Rect { return Rect{r.Min.Shift(-by, -by), r.Max.Shift(by, by)} }

// Size is r's width and height.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// Contains reports whether v lies in r.
func (r Rect) Contains(v Vec) bool {
	return v.X >= r.Min.X && v.X < r.Max.X && v.Y >= r.Min.Y && v.Y < r.Max.Y
}

// Overlaps reports whether two areas share more than an edge.
func (r Rect) Overlaps(other Rect) bool {
	return r.Min.X < other.Max.X && other.Min.X < r.Max.X && r.Min.Y < other.Max.Y && other.Min.Y < r.Max.Y
}

// Corners runs clockwise from the top left.
func (r Rect) Corners() [4]Vec {
	return [4]Vec{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}
