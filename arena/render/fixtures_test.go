package render_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
	ritualart "grimoire/arena/games/ritual/art"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

var (
	info = ritual.Rules{}.Info()
	art  = ritualart.New()
)

// playMatch plays the bundled bots on a generated map.
func playMatch(t testing.TB) (*timeline.Timeline, *arena.Setup) {
	t.Helper()
	setup := &arena.Setup{Seed: 3}
	if err := setup.Complete(ritual.Rules{}); err != nil {
		t.Fatal(err)
	}
	run := arena.Start(ritual.Rules{}, setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	timeline := timeline.New(info, setup.Map.Terrain, len(setup.Bots))
	if _, err := run.Play(t.Context(), scripts, timeline.Append); err != nil {
		t.Fatal(err)
	}
	return timeline, setup
}

// patchwork returns terrain of every kind, in clumps.
func patchwork(width, height int, seed uint64) *grid.Grid {
	random, terrain := rand.New(rand.NewPCG(seed, 0)), grid.New(width, height, ritual.Desert)
	for range width*height/16 + 1 {
		x, y, symbol := random.IntN(width), random.IntN(height), info.Tiles[random.IntN(len(info.Tiles))].Symbol
		for i := range 1 + random.IntN(16) {
			terrain.Set(tile(min(x+i%4, width-1), min(y+i/4, height-1)), symbol)
		}
	}
	return terrain
}

func tile(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

// desert returns a frame of 12×12 open tiles, with entities whose IDs count from 1.
func desert(entities ...timeline.Entity) timeline.Frame {
	for i := range entities {
		entities[i].ID = event.ID(i + 1)
	}
	return timeline.Frame{Scene: &timeline.Scene{Terrain: grid.New(12, 12, ritual.Desert), Entities: entities}}
}

func wolf(x, y int) timeline.Entity {
	return timeline.Entity{Kind: int(ritual.Wolf), At: tile(x, y), Facing: grid.Right}
}

// closeUp shows the whole of a desert, at 20 pixels a tile.
var closeUp = render.Camera{Scale: 20, X: 30, Y: 30}

func blankPicture() *image.RGBA { return image.NewRGBA(image.Rect(0, 0, 300, 300)) }

func picture(frame timeline.Frame, camera render.Camera, options render.Options) *image.RGBA {
	img := blankPicture()
	render.New(info, art).Draw(img, frame, camera, options)
	return img
}

func closeUpOf(frame timeline.Frame) *image.RGBA { return picture(frame, closeUp, render.Options{}) }

// difference returns the bounds of the pixels in which two pictures differ.
func difference(a, b *image.RGBA) (bounds image.Rectangle) {
	for y := a.Rect.Min.Y; y < a.Rect.Max.Y; y++ {
		for x := a.Rect.Min.X; x < a.Rect.Max.X; x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// middleOf returns where on the board the middle of some pixels of a close-up lies.
func middleOf(pixels image.Rectangle) paint.Vec {
	return closeUp.Position(float64(pixels.Min.X+pixels.Max.X)/2, float64(pixels.Min.Y+pixels.Max.Y)/2)
}

// leftOf sees the columns before a given one, and knows nothing of the rest.
type leftOf int

func (s leftOf) Tile(p grid.Point) bool         { return p.X < int(s) }
func (s leftOf) Entity(e *timeline.Entity) bool { return s.Tile(e.At) }
func (leftOf) Unseen(byte) byte                 { return 0 }
