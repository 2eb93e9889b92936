package reel

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"image"
	"image/draw"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// A Patch is a piece of the terrain's image that changes as a tick begins. Its lengths are in pixels.
type Patch struct {
	Tick   int `json:"tick"`
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
	// SheetX and SheetY are where its pixels lie in the sheet.
	SheetX int `json:"sheetX"`
	SheetY int `json:"sheetY"`
}

// block is the side of a JPEG's squares. Patches keep to them, so that they match the pixels round them.
const block = 16

// A patcher keeps a canvas of the terrain up to date, and notes what changes.
type patcher struct {
	art     artwork.Art
	canvas  *paint.Canvas
	patches []Patch
	sheet   sheet
}

func newPatcher(art artwork.Art, canvas *paint.Canvas) *patcher {
	return &patcher{art: art, canvas: canvas, patches: []Patch{}}
}

func (p *patcher) follow(ctx context.Context, terrain *grid.Grid, changes []change) error {
	for _, c := range changes {
		if err := ctx.Err(); err != nil {
			return err
		}
		terrain.Set(c.at, c.symbol)
		if err := p.repaint(terrain, c); err != nil {
			return err
		}
	}
	return nil
}

func (p *patcher) repaint(terrain *grid.Grid, c change) error {
	whole, fresh := p.canvas.Image, *p.canvas
	reach := p.inBlocks(fresh.Pixels(paint.Square(paint.Middle(c.at), artwork.TerrainReach)))
	fresh.Image = image.NewRGBA(reach)
	p.art.PaintTerrain(&fresh, terrain)
	changed := differences(fresh.Image, whole)
	if changed.Empty() {
		return nil
	}
	changed = p.inBlocks(changed)
	piece := image.NewRGBA(changed)
	draw.Draw(piece, changed, fresh.Image, changed.Min, draw.Src)
	draw.Draw(whole, changed, piece, changed.Min, draw.Src)
	place, err := p.sheet.add(piece)
	at := changed.Min.Sub(whole.Rect.Min)
	p.patches = append(p.patches, Patch{c.tick, at.X, at.Y, changed.Dx(), changed.Dy(), place.X, place.Y})
	return err
}

// inBlocks grows some pixels to whole blocks of the terrain's image.
func (p *patcher) inBlocks(r image.Rectangle) image.Rectangle {
	whole := p.canvas.Image.Rect
	r = r.Intersect(whole).Sub(whole.Min)
	r = image.Rectangle{Min: r.Min.Div(block).Mul(block), Max: roundedUp(r.Max)}
	return r.Add(whole.Min).Intersect(whole)
}

func roundedUp(p image.Point) image.Point {
	return p.Add(image.Pt(block-1, block-1)).Div(block).Mul(block)
}

// differences is the smallest box round the pixels in which a piece differs from the whole.
func differences(piece, whole *image.RGBA) (box image.Rectangle) {
	r := piece.Rect
	for y := r.Min.Y; y < r.Max.Y; y++ {
		is, was := paint.Row(piece, r.Min.X, r.Max.X, y), paint.Row(whole, r.Min.X, r.Max.X, y)
		if bytes.Equal(is, was) {
			continue
		}
		for i := range is {
			if x := r.Min.X + i/4; is[i] != was[i] {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// A sheet packs pieces in rows, each different one once.
type sheet struct {
	pieces []*image.RGBA
	places map[[sha256.Size]byte]image.Point
	// pen is where the next piece goes, and size how much is in use.
	pen, size image.Point
}

var errSheetFull = errors.New("the terrain changes too much for one page; choose fewer ticks")

// add moves a piece to its place on the sheet.
func (s *sheet) add(piece *image.RGBA) (image.Point, error) {
	key, room := sha256.Sum256(piece.Pix), roundedUp(piece.Rect.Size())
	if place, found := s.places[key]; found {
		return place, nil
	}
	if s.pen.X+room.X > longestSide {
		s.pen = image.Pt(0, s.size.Y)
	}
	if s.pen.Y+room.Y > longestSide {
		return s.pen, errSheetFull
	}
	if s.places == nil {
		s.places = map[[sha256.Size]byte]image.Point{}
	}
	s.places[key] = s.pen
	piece.Rect = piece.Rect.Sub(piece.Rect.Min).Add(s.pen)
	s.pieces = append(s.pieces, piece)
	s.pen.X += room.X
	s.size = image.Pt(max(s.size.X, s.pen.X), max(s.size.Y, s.pen.Y+room.Y))
	return piece.Rect.Min, nil
}

func (s *sheet) picture() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: s.size})
	for _, piece := range s.pieces {
		draw.Draw(picture, piece.Rect, piece, piece.Rect.Min, draw.Src)
	}
	return picture
}
