package games_test

import (
	"bytes"
	"image"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
	drawings "grimoire/assets/art"
)

func isClear(picture *image.RGBA) bool { return len(bytes.Trim(picture.Pix, "\x00")) == 0 }

func TestEveryDrawingParsesAndShows(t *testing.T) {
	files := must(fs.Glob(drawings.Sprites, "*/*.svg"))
	if len(files) == 0 {
		t.Error("there are no drawings")
	}
	for _, file := range files {
		drawing := sprite.Folder{Files: drawings.Sprites}.Load(strings.TrimSuffix(file, ".svg"))
		if isClear(drawing.Picture(sprite.Style{Side: 32})) {
			t.Errorf("%s is blank", file)
		}
	}
}

func TestEveryKindHasAFigureOfItsOwnThatShowsItsTeam(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		seen := map[string]bool{}
		for kind, about := range game.Info().Kinds {
			figure := game.Art().Figure(kind)
			red := figure.Sprite(paint.Hex(0xff0000), grid.Down, 16)
			blue := figure.Sprite(paint.Hex(0x0000ff), grid.Down, 16)
			if figure.Size <= 0 || isClear(red) || seen[string(red.Pix)] ||
				!about.Neutral && bytes.Equal(red.Pix, blue.Pix) {
				t.Errorf("%s is blank, looks like another kind, or is the same for every team", about.Name)
			}
			seen[string(red.Pix)] = true
		}
	})
}

func TestEveryTileLooksDifferent(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		info, seen := game.Info(), map[string]string{}
		for _, tile := range slices.Concat(info.Tiles, info.PlayTiles) {
			picture := string(render.Swatch(info, game.Art(), tile.Symbol, 12).Pix)
			if other, same := seen[picture]; same {
				t.Errorf("%s looks like %s", tile.Name, other)
			}
			seen[picture] = tile.Name
		}
	})
}

// The renderer shows these itself, so they have no look.
var effectsWithoutLooks = []string{"treasure join", "treasure rename", "treasure leave"}

// These stay to the end of their tick, when the terrain takes over.
var lastingEffects = []string{"ritual raise"}

func TestEveryEffectShowsAndThenLeavesNothing(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		for code, effect := range game.Info().Effects {
			name, look := game.Info().Name+" "+effect.Name, game.Art().Effect(code)
			if game.Art().Abilities().DrawCrowd != nil || slices.Contains(effectsWithoutLooks, name) {
				continue
			}
			for progress, shows := range map[float64]bool{
				0.4: true, 0.6: true, 1: slices.Contains(lastingEffects, name),
			} {
				c := &paint.Canvas{Image: image.NewRGBA(image.Rect(-80, -80, 80, 80)), Scale: 20, Density: 1}
				look.Paint(c, artwork.Act{
					From: paint.Vec{X: -1}, To: paint.Vec{X: 1}, Value: 3, Team: paint.White, Progress: progress,
				})
				if isClear(c.Image) == shows {
					t.Errorf("%s at %v: clear is %v", effect.Name, progress, shows)
				}
			}
		}
	})
}

func TestTerrainPaintedInPiecesHasNoSeams(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		tiles := slices.Concat(game.Info().Tiles, game.Info().PlayTiles)
		// Most of it is the second tile, since walls and mountains join up with their neighbours.
		random, terrain := rand.New(rand.NewPCG(1, 2)), grid.New(14, 14, tiles[1].Symbol)
		for range 120 {
			terrain.Tiles[random.IntN(len(terrain.Tiles))] = tiles[random.IntN(len(tiles))].Symbol
		}
		for _, scale := range []float64{0.7, 5.5, 6.5, 21.3} {
			painted := func(bounds image.Rectangle) *image.RGBA {
				c := &paint.Canvas{Image: image.NewRGBA(bounds), Scale: scale, Density: 1}
				game.Art().PaintTerrain(c, terrain)
				if zone := game.Art().Abilities().Zone; zone != nil {
					zone.Veil(c)
				}
				return c.Image
			}
			const side = 20
			across := int(14*scale)/side + 3
			whole := painted(image.Rect(-side, -side, (across-1)*side, (across-1)*side))
			for i := range across * across {
				area := image.Rect(-side, -side, 0, 0).Add(image.Pt(i%across, i/across).Mul(side))
				piece := painted(area)
				for y := area.Min.Y; y < area.Max.Y; y++ {
					if !bytes.Equal(paint.Row(piece, area.Min.X, area.Max.X, y),
						paint.Row(whole, area.Min.X, area.Max.X, y)) {
						t.Fatalf("at scale %v the piece %v differs in row %d", scale, area, y)
					}
				}
			}
		}
	})
}

func TestAMatchCanBeDrawnWholeAndAsItsEntitiesSeeIt(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		record := game.sample(t)
		timeline := must(record.Timeline(game.Info()))
		renderer, playhead := render.New(game.Info(), game.Art()), timeline.Playhead()
		for tick := 0; tick < timeline.Ticks(); tick += 3 {
			frame, options := playhead.Seek(float64(tick)+0.5), render.Options{}
			if sight, entities := game.Abilities().Sight, frame.Scene.Entities; sight != nil && tick%2 == 1 {
				options.Sight = sight(frame.Scene, record.Setup.Settings, &entities[tick%len(entities)])
			}
			picture := image.NewRGBA(image.Rect(0, 0, 120, 120))
			renderer.Draw(picture, frame, render.Camera{Scale: 2}, options)
			if isClear(picture) {
				t.Errorf("tick %d is blank", tick)
			}
		}
	})
}
