package art

import (
	"bytes"
	"image"
	"io/fs"
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"grimoire/arena/artwork"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
	drawings "grimoire/assets/art"
)

var info = ritual.Rules{}.Info()

func TestEveryDrawingParsesAndShows(t *testing.T) {
	names, _ := fs.Glob(drawings.Sprites, "ritual/*.svg")
	for _, name := range names {
		if picture := sprites.Load(strings.TrimSuffix(path.Base(name), ".svg")).
			Picture(sprite.Style{Side: 32}); isClear(picture) {
			t.Errorf("%s is blank", name)
		}
	}
}

func isClear(picture *image.RGBA) bool {
	return bytes.Count(picture.Pix, []byte{0}) == len(picture.Pix)
}

func TestSilhouettesDifferAtSixteenPixels(t *testing.T) {
	picture := func(kind int) *image.RGBA { return New().Figure(kind).Sprite(paint.White, grid.Right, 16) }
	for kind := range info.Kinds {
		for other := range kind {
			a, b, differing := picture(kind), picture(other), 0
			for i := 3; i < len(a.Pix); i += 4 {
				if a.Pix[i] > 127 != (b.Pix[i] > 127) {
					differing++
				}
			}
			if differing < 30 {
				t.Errorf("%s and %s differ in only %d pixels", info.Kinds[kind].Name, info.Kinds[other].Name, differing)
			}
		}
	}
}

func TestFiguresShowTheirTeamAndFacing(t *testing.T) {
	for kind, about := range info.Kinds {
		distinct := map[string]bool{}
		for facing := range grid.Direction(4) {
			for _, team := range []uint32{0xff0000, 0x0000ff} {
				distinct[string(New().Figure(kind).Sprite(paint.Hex(team), facing, 16).Pix)] = true
			}
		}
		if len(distinct) != 8 {
			t.Errorf("%s has %d looks, want 8", about.Name, len(distinct))
		}
	}
}

func TestEffectsEndWithTheirTick(t *testing.T) {
	for code, effect := range info.Effects {
		c := &paint.Canvas{Image: image.NewRGBA(image.Rect(-80, -80, 80, 80)), Scale: 20, Density: 1}
		New().Effect(code).
			Paint(c, artwork.Act{From: paint.Vec{X: -1}, To: paint.Vec{X: 1}, Value: 3, Team: paint.White, Progress: 1})
		// A raised peak stays, until the terrain takes over.
		if isClear(c.Image) == (code == ritual.EffectRaise) {
			t.Errorf("%s: clear is %v", effect.Name, isClear(c.Image))
		}
	}
}

func TestTerrainPaintedInPiecesHasNoSeams(t *testing.T) {
	random, terrain := rand.New(rand.NewPCG(1, 2)), grid.New(14, 14, ritual.Mountain)
	for range 90 {
		terrain.Tiles[random.IntN(len(terrain.Tiles))] = info.Tiles[random.IntN(len(info.Tiles))].Symbol
	}
	for _, scale := range []float64{0.7, 5.5, 21.3} {
		painted := func(bounds image.Rectangle) *image.RGBA {
			c := &paint.Canvas{Image: image.NewRGBA(bounds), Scale: scale, Density: 1}
			New().PaintTerrain(c, terrain)
			paintFog(c)
			return c.Image
		}
		whole := painted(image.Rect(-20, -20, 340, 340))
		for i := range 18 * 18 {
			piece := painted(image.Rect(-20, -20, 0, 0).Add(image.Pt(i%18, i/18).Mul(20)))
			for y := piece.Rect.Min.Y; y < piece.Rect.Max.Y; y++ {
				if left, right := piece.Rect.Min.X, piece.Rect.Max.X; !bytes.Equal(paint.Row(piece, left, right, y),
					paint.Row(whole, left, right, y)) {
					t.Fatalf("at scale %v the piece %v differs in row %d", scale, piece.Rect, y)
				}
			}
		}
	}
}
