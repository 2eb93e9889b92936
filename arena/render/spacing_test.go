package render

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
	"grimoire/arena/games/ritual/art"
	"grimoire/arena/games/treasure"
	treasureart "grimoire/arena/games/treasure/art"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

var viewport = image.Rect(0, 0, 900, 900)

// drawMelee packs entities of any kind into a few tiles.
func drawMelee(t *rapid.T) timeline.Frame {
	const side = 6
	scene := &timeline.Scene{Terrain: grid.New(16, 16, ritual.Desert)}
	tiles := make([]int, side*side)
	for i := range tiles {
		tiles[i] = i
	}
	tiles = rapid.Permutation(tiles).Draw(t, "tiles")
	for i, tile := range tiles[:rapid.IntRange(2, len(tiles)).Draw(t, "count")] {
		scene.Entities = append(scene.Entities, timeline.Entity{
			ID: event.ID(i + 1), Kind: rapid.IntRange(0, 8).Draw(t, "kind"), Seat: i % 8,
			At: grid.Point{X: 5 + tile%side, Y: 5 + tile/side},
		})
	}
	return timeline.Frame{Scene: scene}
}

func TestEveryEntityOfAMeleeIsSeenAndClicked(t *testing.T) {
	renderer := New(ritual.Rules{}.Info(), art.New())
	rapid.Check(t, func(t *rapid.T) {
		frame, camera := drawMelee(t), Camera{Scale: rapid.Float64Range(8, 50).Draw(t, "scale")}
		options := Options{KeepsToTiles: rapid.Bool().Draw(t, "keeps to tiles")}
		renderer.Pick(viewport, frame, camera, options, paint.Vec{})
		for _, a := range slices.Clone(renderer.cast.actors) {
			if got := renderer.Pick(viewport, frame, camera, options, a.middle); !slices.Equal(got, []event.ID{a.ID}) {
				t.Fatalf("a click on %d picks %v", a.ID, got)
			}
			nudge := reachOf(a.stand.Sub(a.at)) * camera.Scale
			if options.KeepsToTiles && a.stand.Tile() != a.At || nudge > mostNudge+0.01 {
				t.Fatalf("%d, of %v, stands at %v", a.ID, a.At, a.stand)
			}
			if hidden := hiddenShare(&a, renderer.cast.actors); hidden > 0.5 {
				t.Fatalf("%.0f%% of %d lies under others", 100*hidden, a.ID)
			}
		}
	})
}

// hiddenShare samples an actor's square for the squares of those in front of it.
func hiddenShare(a *actor, actors []actor) (share float64) {
	const samples = 10
	body := a.body()
	for i := range samples * samples {
		at := body.Min.Add(paint.Vec{X: float64(i%samples) + 0.5, Y: float64(i/samples) + 0.5}.
			Times(body.Size().X / samples))
		if slices.ContainsFunc(actors, func(other actor) bool {
			return (other.depth > a.depth || other.depth == a.depth && other.ID > a.ID) && other.body().Contains(at)
		}) {
			share += 1.0 / samples / samples
		}
	}
	return share
}

func TestAClickOnASharedTileOffersAllThatIsThere(t *testing.T) {
	at := grid.Point{X: 3, Y: 3}
	frame := timeline.Frame{Scene: &timeline.Scene{
		Terrain: treasure.Rules{}.Info().OpenGround(),
		Entities: []timeline.Entity{
			{ID: 1, Kind: treasure.KindPlayer, At: at}, {ID: 2, Kind: treasure.KindStash, At: at},
		},
	}}
	renderer := New(treasure.Rules{}.Info(), treasureart.New())
	for position, want := range map[paint.Vec][]event.ID{paint.Middle(at): {1, 2}, {X: 9, Y: 9}: nil} {
		if got := renderer.Pick(viewport, frame, Camera{Scale: 10}, Options{}, position); !slices.Equal(got, want) {
			t.Errorf("a click at %v picks %v, want %v", position, got, want)
		}
	}
}
