package render_test

import (
	"bytes"
	"image"
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
	"grimoire/arena/render"
	"grimoire/arena/timeline"
)

func TestCachedTerrainMatchesFreshTerrain(t *testing.T) {
	scales := rapid.SampledFrom([]float64{0.4, 1.7, 5, 9.3, 14, 37.5})
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(2, 60)
		scene := &timeline.Scene{
			Terrain: patchwork(side.Draw(t, "width"), side.Draw(t, "height"), rapid.Uint64().Draw(t, "seed")),
		}
		renderer, camera, options := render.New(info,
			art), render.Camera{Scale: scales.Draw(t, "scale")}, render.Options{}
		got, want := image.NewRGBA(image.Rect(0, 0, 150, 110)), image.NewRGBA(image.Rect(0, 0, 150, 110))
		for range 8 {
			switch rapid.IntRange(0, 7).Draw(t, "change") {
			case 0:
				camera.Scale = scales.Draw(t, "scale")
			case 1:
				camera.X = rapid.Float64Range(-300, 100).Draw(t, "x")
				camera.Y = rapid.Float64Range(-300, 100).Draw(t, "y")
			case 2:
				scene.Zone = rapid.IntRange(0, 5).Draw(t, "zone")
			case 3:
				options.Sight = leftOf(rapid.IntRange(0, 9).Draw(t, "sight"))
			default:
				x, y := rapid.IntRange(0, scene.Terrain.Width-1).
					Draw(t, "column"), rapid.IntRange(0, scene.Terrain.Height-1).Draw(t, "row")
				scene.Terrain.Set(tile(x, y), rapid.SampledFrom(info.Tiles).Draw(t, "tile").Symbol)
			}
			renderer.Draw(got, timeline.Frame{Scene: scene}, camera, options)
		}
		render.New(info, art).Draw(want, timeline.Frame{Scene: scene}, camera, options)
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Fatalf("stale pixels in %v", difference(got, want))
		}
	})
}

func TestCoarseTerrainIsRefinedByLaterFrames(t *testing.T) {
	frame := timeline.Frame{Scene: &timeline.Scene{Terrain: patchwork(200, 200, 1), Zone: 9}}
	got, want := image.NewRGBA(image.Rect(0, 0, 1600, 1200)), image.NewRGBA(image.Rect(0, 0, 1600, 1200))
	renderer, allowCoarse := render.New(info, art), render.Options{AllowCoarse: true}
	if !renderer.Draw(got, frame, render.Camera{Scale: 2}, allowCoarse) {
		t.Error("the first sight of a map was coarse")
	}
	for frames := 0; !renderer.Draw(got, frame, render.Camera{Scale: 12}, allowCoarse); frames++ {
		if frames > 30 {
			t.Fatal("the terrain never settled")
		}
	}
	render.New(info, art).Draw(want, frame, render.Camera{Scale: 12}, render.Options{})
	if !bytes.Equal(got.Pix, want.Pix) {
		t.Errorf("coarse pixels remain in %v", difference(got, want))
	}
}

func TestZoomingStretchesTheTerrainUntilItIsPaintedAgain(t *testing.T) {
	frame := timeline.Frame{Scene: &timeline.Scene{Terrain: patchwork(400, 400, 1)}}
	before, after := image.NewRGBA(image.Rect(0, 0, 1024, 1024)), image.NewRGBA(image.Rect(0, 0, 2048, 2048))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2)) // more cores would have the time to paint it all
	renderer := render.New(info, art)
	renderer.Draw(before, frame, render.Camera{Scale: 4}, render.Options{})
	if renderer.Draw(after, frame, render.Camera{Scale: 8}, render.Options{AllowCoarse: true}) {
		t.Error("the first frame of a zoom was finished")
	}
	for i := range 1024 * 1024 {
		if x, y := i%1024, i/1024; after.RGBAAt(2*x+1, 2*y) != before.RGBAAt(x, y) {
			t.Fatalf("the pixel at (%d, %d) was not stretched", x, y)
		}
	}
}

func TestEveryPixelIsCovered(t *testing.T) {
	for _, frame := range []timeline.Frame{{}, {Scene: &timeline.Scene{Terrain: patchwork(9, 3, 1), Zone: 40}}} {
		for _, scale := range []float64{0.01, 0.9, 13.3, 256} {
			if !picture(frame, render.Camera{Scale: scale, X: 7.4, Y: -3}, render.Options{Light: true}).Opaque() {
				t.Errorf("holes at scale %v", scale)
			}
		}
	}
}

func TestZoneCoversExactlyItsRings(t *testing.T) {
	fogged := desert()
	fogged.Scene.Zone = 2
	before, after := closeUpOf(desert()), closeUpOf(fogged)
	if got, board := difference(before, after), image.Rect(30, 30, 270, 270); got != board {
		t.Errorf("the zone changed %v, want the board, %v", got, board)
	}
	beyondNextRing, _ := before.SubImage(image.Rect(93, 93, 207, 207)).(*image.RGBA)
	if got := difference(beyondNextRing, after); !got.Empty() {
		t.Errorf("the zone changed safe ground in %v", got)
	}
}

func TestSightHidesTerrainEntitiesAndEffects(t *testing.T) {
	busy := desert(wolf(1, 5), wolf(9, 5))
	busy.Scene.Terrain.Set(tile(10, 9), ritual.Lava)
	busy.Progress, busy.Events = 0.5, []event.Event{
		{Type: event.Acted, Code: ritual.EffectHowl, Entity: 2, At: tile(9, 5), Value: 3},
		{Type: event.Acted, Code: ritual.EffectRaise, At: tile(9, 2)},
		{Type: event.Spawned, Entity: 3, Code: int(ritual.Cat), At: tile(8, 8)},
		{Type: event.Removed, Entity: 2},
	}
	options := render.Options{Sight: leftOf(4)}
	if got := difference(picture(busy, closeUp, options), picture(desert(wolf(1, 5)), closeUp, options)); !got.Empty() {
		t.Errorf("something unseen shows in %v", got)
	}
	if difference(picture(busy, closeUp, options), picture(desert(), closeUp, options)).Empty() {
		t.Error("the wolf in sight is missing")
	}
}
