package tools

import (
	"cmp"
	"image"

	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// A Tool is what the pointer does on the map.
type Tool uint8

// The tools.
const (
	Paint Tool = iota
	Line
	Rectangle
	Ellipse
	Fill
	Erase
	Pick
	Select
	Mark
	// Stamp puts down what was pasted.
	Stamp
)

// A Hand holds a tool, and turns strokes into edits of a document.
type Hand struct {
	*Document
	Tool  Tool
	Tile  byte
	Brush Brush
	// Filled makes rectangles and ellipses solid.
	Filled bool
	// Marker is the kind of marker, or in a situation of entity, that the Mark tool places. Seat is an entity's.
	Marker, Seat int
	// UsualProgram, unless nil, names the program that a new entity runs, or is "" for none.
	UsualProgram func(kind, seat int) string
	// Slack is by how many positions a click may miss an entity.
	Slack int
	// Selection is empty when there is none.
	Selection image.Rectangle
	// Clip is what the Stamp tool puts down.
	Clip *grid.Grid

	// Drawn is the span of the line or shape being drawn, and is empty otherwise.
	Drawn image.Rectangle

	// stroke is called for each tile that a drag reaches. It is nil between strokes.
	stroke func(to grid.Point)
	// beneath is what the selection covers since it was moved, as of a revision.
	beneath   *grid.Grid
	beneathAt int
	// looks and zone are from LearnLooks.
	looks map[breed]timeline.Entity
	zone  int
}

// NewHand returns a small brush of the game's second tile.
func NewHand(d *Document) *Hand {
	return &Hand{Document: d, Tile: d.Info.Tiles[min(1, len(d.Info.Tiles)-1)].Symbol, Brush: Brush{Size: 1}}
}

// Drags reports whether a tool needs two tiles, so that a click alone is of no use with it.
func (t Tool) Drags() bool { return t == Line || t == Rectangle || t == Ellipse || t == Select }

// Busy reports whether a stroke is under way.
func (h *Hand) Busy() bool { return h.stroke != nil }

// Press starts a stroke on a tile of the map. With constrain, a line keeps to
// the eight directions and a shape to a square.
func (h *Hand) Press(at grid.Point, constrain bool) (err error) {
	h.Release()
	h.begin()
	put := h.symmetric(h.set)
	h.stroke = func(grid.Point) {}
	switch h.Tool {
	case Paint, Erase:
		last := at
		h.stroke = func(to grid.Point) {
			h.draw(last, to, put)
			last = to
		}
	case Line, Rectangle, Ellipse, Stamp:
		h.stroke = func(to grid.Point) {
			h.restart()
			if constrain {
				to = constrained(at, to, h.Tool == Line)
			}
			h.draw(at, to, put)
			if h.Tool != Stamp {
				h.Drawn = Span(at, to)
			}
		}
	case Fill:
		// Keeping the old terrain for undo takes less time and memory than listing the tiles.
		h.Map.Terrain = h.fill(h.Map.Terrain.Clone(), at)
		h.Revision++
	case Pick:
		h.Tile = h.Map.Terrain.At(at)
		h.Tool = Paint
	case Select:
		h.stroke = h.selecting(at)
	case Mark:
		h.stroke, err = h.marking(at)
	}
	h.stroke(at)
	return err
}

// Drag continues a stroke to a tile, which may be far from the last, or off the map.
func (h *Hand) Drag(to grid.Point) {
	// Past this, a shape could only cost more without looking different.
	limit := max(h.Map.Terrain.Width, h.Map.Terrain.Height) * h.Grain()
	if h.stroke != nil && h.open != nil {
		h.stroke(grid.Point{X: min(max(to.X, -limit), 2*limit), Y: min(max(to.Y, -limit), 2*limit)})
	}
}

// Release ends the stroke, as one step.
func (h *Hand) Release() {
	h.stroke, h.Drawn = nil, image.Rectangle{}
	h.commit()
}

// Abandon takes back the stroke under way.
func (h *Hand) Abandon() {
	if h.open != nil {
		h.restart()
	}
	h.Release()
}

func constrained(from, to grid.Point, toAxes bool) grid.Point {
	dx, dy := max(to.X-from.X, from.X-to.X), max(to.Y-from.Y, from.Y-to.Y)
	switch {
	case toAxes && dx > 2*dy:
		return grid.Point{X: to.X, Y: from.Y}
	case toAxes && dy > 2*dx:
		return grid.Point{X: from.X, Y: to.Y}
	default:
		return grid.Point{
			X: from.X + max(dx, dy)*cmp.Or(cmp.Compare(to.X, from.X), 1),
			Y: from.Y + max(dx, dy)*cmp.Or(cmp.Compare(to.Y, from.Y), 1),
		}
	}
}

// draw puts on a canvas what the tool makes between two tiles. Strokes and previews both use it.
func (h *Hand) draw(from, to grid.Point, put canvas) {
	tile := h.Tile
	if h.Tool == Erase {
		tile = h.Ground()
	}
	switch h.Tool {
	case Paint, Erase, Line:
		offsets := h.Brush.offsets()
		line(from, to, func(p grid.Point) {
			for _, offset := range offsets {
				put(p.Add(offset), tile)
			}
		})
	case Rectangle, Ellipse:
		area := Span(from, to)
		inside := rectangle(area)
		if h.Tool == Ellipse {
			inside = ellipse(area)
		}
		if !h.Filled {
			inside = outline(inside, h.Brush.Size)
		}
		eachIn(area.Intersect(h.Map.Terrain.Bounds()), func(p grid.Point) {
			if inside(p) {
				put(p, tile)
			}
		})
	case Stamp:
		stamp(h.Clip, grid.Point{X: to.X - h.Clip.Width/2, Y: to.Y - h.Clip.Height/2}, put)
	default:
	}
}

// fill paints on a grid the map's patch that holds a tile. It skips a tile that has
// been painted as another's image, since all its own images went with it.
func (h *Hand) fill(onto *grid.Grid, start grid.Point) *grid.Grid {
	if tile, symmetry := h.Tile, h.InForce(); h.Map.Terrain.At(start) != tile {
		flood(h.Map.Terrain, start, func(p grid.Point) {
			if onto.At(p) != tile {
				symmetry.Set(onto, p, tile)
			}
		})
	}
	return onto
}

// Preview shows what pressing on a tile would paint, images included.
func (h *Hand) Preview(at grid.Point, show func(at grid.Point, tile byte)) {
	if h.Tool != Fill {
		h.draw(at, at, h.symmetric(show))
		return
	}
	filled := h.fill(grid.New(h.Map.Terrain.Width, h.Map.Terrain.Height, 0), at)
	eachIn(filled.Bounds(), func(p grid.Point) {
		if tile := filled.At(p); tile != 0 {
			show(p, tile)
		}
	})
}

// MarkerPreview returns where the Mark tool would put markers, or the markers that it would drag.
func (h *Hand) MarkerPreview(at grid.Point) []grid.Point { return h.images(at) }

// marking drags the marker on a tile, or a new one.
func (h *Hand) marking(at grid.Point) (func(grid.Point), error) {
	if h.Situation != nil {
		return h.placing(at)
	}
	if _, found := h.markerAt(at); !found {
		if err := h.addMarkers(h.Marker, at); err != nil {
			return func(grid.Point) {}, err
		}
	}
	marker, _ := h.markerAt(at)
	start := *h.Map
	return func(to grid.Point) {
		// Each move is from the start, so that partners stay partners whatever the pointer crosses.
		last := *h.Map
		*h.Map = start
		if !h.moveMarker(marker, to) {
			*h.Map = last
		}
	}, nil
}
