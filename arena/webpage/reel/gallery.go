package reel

import (
	"hash/maphash"
	"image"
	"image/color"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// A Gallery holds the pictures and texts that shapes show, each once.
type Gallery struct {
	Pictures []DataURL `json:"pictures"`
	Captions []Caption `json:"captions"`

	seed      maphash.Seed
	byContent map[pictureKey]int32
	// sprites has the picture that stands for each that a figure has given.
	sprites  map[*image.RGBA]int32
	captions map[Caption]int32
	// recent saves hashing a picture each time that it is stamped.
	recent map[*image.RGBA]int32
}

type pictureKey struct {
	size image.Point
	hash uint64
}

// A Caption is a line of text on the board.
type Caption struct {
	Text  string      `json:"text"`
	Align paint.Align `json:"align"`
	Halo  [3]int      `json:"halo"`
}

func newGallery() *Gallery {
	return &Gallery{
		Pictures: []DataURL{}, Captions: []Caption{}, seed: maphash.MakeSeed(),
		byContent: map[pictureKey]int32{}, sprites: map[*image.RGBA]int32{}, captions: map[Caption]int32{},
		recent: map[*image.RGBA]int32{},
	}
}

const mostRecent = 4096

func (g *Gallery) pictureOf(picture *image.RGBA) int32 {
	if id, isSprite := g.sprites[picture]; isSprite {
		return id
	}
	if id, found := g.recent[picture]; found {
		return id
	} else if len(g.recent) == mostRecent {
		clear(g.recent)
	}
	key := pictureKey{picture.Rect.Size(), maphash.Bytes(g.seed, picture.Pix)}
	if _, found := g.byContent[key]; !found {
		g.byContent[key] = int32(len(g.Pictures))
		g.Pictures = append(g.Pictures, posterised(picture))
	}
	g.recent[picture] = g.byContent[key]
	return g.byContent[key]
}

func (g *Gallery) captionOf(s *paint.Shape) int32 {
	caption := Caption{s.Text, s.Align, [3]int{int(s.Halo.R), int(s.Halo.G), int(s.Halo.B)}}
	if _, found := g.captions[caption]; !found {
		g.captions[caption] = int32(len(g.Captions))
		g.Captions = append(g.Captions, caption)
	}
	return g.captions[caption]
}

// Portrait returns the index in Pictures of how a kind of entity looks in some colour.
func (g *Gallery) Portrait(art artwork.Art, kind int, team color.NRGBA) int {
	return int(g.pictureOf(art.Figure(kind).Sprite(team, grid.Right, spriteSide)))
}

// spriteSide is that of the one picture that serves for a sprite at every size.
const spriteSide = 128

// watchedArt tells a gallery which pictures are the same sprite at other sizes.
type watchedArt struct {
	artwork.Art
	gallery *Gallery
}

func (a watchedArt) Figure(kind int) artwork.Figure { return a.gallery.watch(a.Art.Figure(kind)) }

func (g *Gallery) watch(figure artwork.Figure) artwork.Figure {
	watched := figure
	watched.Sprite = func(team color.NRGBA, facing grid.Direction, side int) *image.RGBA {
		picture := figure.Sprite(team, facing, side)
		if _, known := g.sprites[picture]; !known {
			g.sprites[picture] = g.pictureOf(figure.Sprite(team, facing, spriteSide))
		}
		return picture
	}
	if figure.ForEntity != nil {
		watched.ForEntity = func(e *timeline.Entity) artwork.Figure { return g.watch(figure.ForEntity(e)) }
	}
	return watched
}
