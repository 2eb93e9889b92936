package art

import (
	"bytes"
	"image"
	"testing"

	"grimoire/arena/artwork"
	"grimoire/arena/games/nodes"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
)

func TestEveryTileLooksDifferent(t *testing.T) {
	info, seen := nodes.Rules{}.Info(), map[string]string{}
	for _, tile := range append(info.PlayTiles, info.Tiles...) {
		picture := string(render.Swatch(info, New(), tile.Symbol, 12).Pix)
		if other, same := seen[picture]; same {
			t.Errorf("%s looks like %s", tile.Name, other)
		}
		seen[picture] = tile.Name
	}
}

func TestAPieceOfTerrainIsTheSamePaintedAlone(t *testing.T) {
	terrain := grid.FromRows([]string{"XXa.R", "XX.Xb", "rXP.X"})
	draw := func(area image.Rectangle) *image.RGBA {
		c := &paint.Canvas{Image: image.NewRGBA(area), Scale: 32, Density: 1}
		New().PaintTerrain(c, terrain)
		return c.Image
	}
	whole, piece := draw(image.Rect(-20, -20, 180, 120)), draw(image.Rect(45, 37, 110, 70))
	for y := 37; y < 70; y++ {
		if !bytes.Equal(paint.Row(whole, 45, 110, y), paint.Row(piece, 45, 110, y)) {
			t.Fatalf("row %d differs", y)
		}
	}
}

func TestEveryEffectShowsAndThenLeavesNothing(t *testing.T) {
	for code, effect := range (nodes.Rules{}).Info().Effects {
		for progress, shows := range map[float64]bool{0.6: true, 1: false} {
			c := &paint.Canvas{Image: image.NewRGBA(image.Rect(0, 0, 160, 160)), Scale: 32, Density: 1}
			New().Effect(code).Paint(c,
				artwork.Act{
					From: paint.Vec{X: 1.5, Y: 2.5}, At: paint.Round(2.5), Team: paint.White, Progress: progress,
				})
			if drawn := len(bytes.Trim(c.Image.Pix, "\x00")) > 0; drawn != shows {
				t.Errorf("%s at %v: drawn is %v", effect.Name, progress, drawn)
			}
		}
	}
}
