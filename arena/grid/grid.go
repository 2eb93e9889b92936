// Package grid is the geometry that all games share: points, directions,
// tile grids and shortest paths.
package grid

import (
	"image"
	"slices"
)

// A Point is a tile's position. The origin is top left, and y grows downward.
type Point struct{ X, Y int }

// Add returns p moved by offset.
func (p Point) Add(offset Point) Point { return Point{p.X + offset.X, p.Y + offset.Y} }

// Step returns p's neighbour in a direction.
func (p Point) Step(d Direction) Point { return p.Add(offsets[d]) }

// Steps is the number of four-way steps to q on open ground.
func (p Point) Steps(q Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

// Radius is the radius of the smallest square around p that holds q.
func (p Point) Radius(q Point) int { return max(abs(p.X-q.X), abs(p.Y-q.Y)) }

// DistanceSquared is the square of the straight-line distance to q.
func (p Point) DistanceSquared(q Point) int { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }

func abs(n int) int { return max(n, -n) }

// A Direction is one of the four steps.
type Direction uint8

// The directions, numbered as minion code numbers them.
const (
	Up Direction = iota
	Down
	Left
	Right
)

// DirectionNames is indexed by Direction.
var DirectionNames = []string{"up", "down", "left", "right"}

var offsets = [4]Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}

func (d Direction) String() string { return DirectionNames[d] }

// A Grid is a rectangle of tiles, each held as the symbol that map files use for it.
type Grid struct {
	Width, Height int
	// Tiles runs row by row from the top.
	Tiles []byte
}

// New returns a grid filled with one tile.
func New(width, height int, fill byte) *Grid {
	return &Grid{width, height, slices.Repeat([]byte{fill}, width*height)}
}

// FromRows builds a grid from one or more rows of equal length.
func FromRows(rows []string) *Grid {
	g := &Grid{len(rows[0]), len(rows), make([]byte, 0, len(rows)*len(rows[0]))}
	for _, row := range rows {
		g.Tiles = append(g.Tiles, row...)
	}
	return g
}

// Rows is the inverse of FromRows.
func (g *Grid) Rows() []string {
	rows := make([]string, g.Height)
	for y := range rows {
		rows[y] = string(g.Tiles[y*g.Width : (y+1)*g.Width])
	}
	return rows
}

// Bounds is the area of all the tiles.
func (g *Grid) Bounds() image.Rectangle { return image.Rect(0, 0, g.Width, g.Height) }

// Contains reports whether p is on the grid.
func (g *Grid) Contains(p Point) bool {
	return uint(p.X) < uint(g.Width) && uint(p.Y) < uint(g.Height)
}

// Index is p's place in Tiles.
func (g *Grid) Index(p Point) int { return p.Y*g.Width + p.X }

// Point is the inverse of Index.
func (g *Grid) Point(index int) Point { return Point{index % g.Width, index / g.Width} }

// At returns the tile at p, which must be on the grid.
func (g *Grid) At(p Point) byte { return g.Tiles[g.Index(p)] }

// Set changes the tile at p, which must be on the grid.
func (g *Grid) Set(p Point, tile byte) { g.Tiles[g.Index(p)] = tile }

// Centre is the middle tile, or the lower right of the middle ones.
func (g *Grid) Centre() Point { return Point{g.Width / 2, g.Height / 2} }

// Ring is how many tiles lie between p and the nearest edge.
func (g *Grid) Ring(p Point) int { return min(p.X, p.Y, g.Width-1-p.X, g.Height-1-p.Y) }

// Clone returns a copy that shares nothing.
func (g *Grid) Clone() *Grid { return &Grid{g.Width, g.Height, slices.Clone(g.Tiles)} }

// A TileSet says which tiles belong, by symbol.
type TileSet [256]bool

// NewTileSet returns the set of the given symbols.
func NewTileSet(symbols ...byte) *TileSet {
	var set TileSet
	for _, symbol := range symbols {
		set[symbol] = true
	}
	return &set
}
