package render

import (
	"bytes"
	"image"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// A layer caches painted terrain at one scale, as patches in and near the view.
// Its pixel coordinates start at the board's top left corner.
type layer struct {
	art artwork.Art
	// dim darkens the terrain, to show that it is out of sight.
	dim bool

	scale float64
	// source is the terrain that the patches show; painted is the same through legend.
	source, painted *grid.Grid
	legend          legend
	patches         map[image.Point]*patch
	spare           []*patch
	// isFinished says that the last update left nothing coarse.
	isFinished bool
	former     formerPatches
}

// A legend gives the symbol to paint for each true one.
type legend [256]byte

func newLegend(translate func(symbol byte) byte) (l legend) {
	for symbol := range l {
		l[symbol] = translate(byte(symbol))
	}
	return l
}

func (l *legend) translate(dst, src []byte) {
	for i, symbol := range src {
		dst[i] = l[symbol]
	}
}

// update makes ready the patches that a canvas shows, with veils on those that
// stray outside safe. It returns false if allowCoarse left any coarse.
func (l *layer) update(c *paint.Canvas, terrain *grid.Grid, legend legend, safe paint.Rect, allowCoarse bool) bool {
	allowCoarse = l.resetFor(terrain, legend, c.Scale) && allowCoarse
	inLayer := paint.Canvas{Scale: c.Scale}
	board, clearOfZone := inLayer.Pixels(paint.Whole(terrain)), inLayer.Pixels(safe)
	wanted := patchesOver(c.Image.Rect.Sub(c.Origin).Intersect(inLayer.Pixels(l.art.Extent(terrain))))
	l.noticeChanges(terrain, wanted)
	l.evictFarFrom(wanted)

	var due []*patch
	for y := wanted.Min.Y; y < wanted.Max.Y; y++ {
		for x := wanted.Min.X; x < wanted.Max.X; x++ {
			p := l.patchAt(image.Pt(x, y))
			p.wantsVeil = !p.plain.Rect.Intersect(board).In(clearOfZone)
			if p.quality != fine || p.wantsVeil && !p.hasVeil {
				due = append(due, p)
			}
		}
	}
	l.isFinished = l.paintAll(due, allowCoarse)
	if l.isFinished {
		l.forgetFormer()
	}
	return l.isFinished
}

// resetFor drops whatever a new map or scale makes useless, and reports whether the map is the old one.
func (l *layer) resetFor(terrain *grid.Grid, legend legend, scale float64) bool {
	same := l.source != nil && l.source.Width == terrain.Width && l.source.Height == terrain.Height &&
		l.legend == legend
	if !same {
		l.source = terrain.Clone()
		l.painted = terrain.Clone()
		l.legend = legend
		legend.translate(l.painted.Tiles, terrain.Tiles)
		l.keepOnly(image.Rectangle{})
		l.forgetFormer()
	} else if scale != l.scale {
		l.retire()
	}
	l.scale = scale
	return same
}

// noticeChanges compares the tiles behind some patches with the terrain, which
// callers change in place, and blanks every patch that a change reaches.
func (l *layer) noticeChanges(terrain *grid.Grid, patches image.Rectangle) {
	const run = 16
	view := paint.Canvas{Image: &image.RGBA{Rect: pixelsOf(patches)}, Scale: l.scale}
	tiles := view.Tiles(terrain, artwork.TerrainReach+1)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		row := y * terrain.Width
		differs := func(left, right int) bool {
			return !bytes.Equal(l.source.Tiles[row+left:row+right], terrain.Tiles[row+left:row+right])
		}
		if !differs(tiles.Min.X, tiles.Max.X) {
			continue
		}
		// Runs shorten as tiles grow, so that one change never blanks many patches.
		step := max(1, min(run, int(patchSide/2/l.scale)))
		for left := tiles.Min.X; left < tiles.Max.X; left += step {
			if right := min(left+step, tiles.Max.X); differs(left, right) {
				copy(l.source.Tiles[row+left:], terrain.Tiles[row+left:row+right])
				l.legend.translate(l.painted.Tiles[row+left:], terrain.Tiles[row+left:row+right])
				changed := paint.Rect{
					Min: paint.Vec{X: float64(left), Y: float64(y)},
					Max: paint.Vec{X: float64(right), Y: float64(y + 1)},
				}
				l.blank(patchesOver(view.Pixels(changed.Grow(artwork.TerrainReach)).Inset(-1)))
			}
		}
	}
}

func (l *layer) blank(patches image.Rectangle) {
	l.forgetFormer()
	for y := patches.Min.Y; y < patches.Max.Y; y++ {
		for x := patches.Min.X; x < patches.Max.X; x++ {
			if p := l.patches[image.Pt(x, y)]; p != nil {
				p.quality = blank
			}
		}
	}
}

// evictFarFrom holds the cache to a few viewports.
func (l *layer) evictFarFrom(wanted image.Rectangle) {
	if near := wanted.Inset(-2); len(l.patches) > 2*near.Dx()*near.Dy() {
		l.keepOnly(near)
	}
}

func (l *layer) keepOnly(patches image.Rectangle) {
	for at, p := range l.patches {
		if !at.In(patches) {
			l.spare = append(l.spare, p)
			delete(l.patches, at)
		}
	}
}

func (l *layer) patchAt(at image.Point) *patch {
	p := l.patches[at]
	if p != nil {
		return p
	}
	if last := len(l.spare) - 1; last >= 0 {
		p, l.spare = l.spare[last], l.spare[:last]
	} else {
		p = &patch{plain: *image.NewRGBA(image.Rect(0, 0, patchSide, patchSide))}
	}
	p.quality = blank
	p.plain.Rect = pixelsOf(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
	if l.patches == nil {
		l.patches = map[image.Point]*patch{}
	}
	l.patches[at] = p
	return p
}

// show blends the layer into a part of the canvas.
func (l *layer) show(c *paint.Canvas, part image.Rectangle, veiled bool, blend func(dst, src []byte)) {
	part = part.Intersect(c.Image.Rect).Sub(c.Origin)
	patches := patchesOver(part)
	for row := patches.Min.Y; row < patches.Max.Y; row++ {
		for column := patches.Min.X; column < patches.Max.X; column++ {
			p := l.patches[image.Pt(column, row)]
			if p == nil {
				continue
			}
			src := &p.plain
			if veiled {
				src = &p.veiled
			}
			r := part.Intersect(src.Rect)
			for y := r.Min.Y; y < r.Max.Y; y++ {
				blend(paint.Row(c.Image, r.Min.X+c.Origin.X, r.Max.X+c.Origin.X, y+c.Origin.Y),
					paint.Row(src, r.Min.X, r.Max.X, y))
			}
		}
	}
}
