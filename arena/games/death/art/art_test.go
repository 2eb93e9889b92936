package art_test

import (
	"fmt"
	"image"
	"image/color"
	"runtime"
	"slices"
	"testing"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/games/death"
	"grimoire/arena/games/death/art"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

var (
	rules = death.Rules{}
	plus  = event.EncodeShape([]grid.Point{{}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}})
)

func sceneOf(side int, entities ...timeline.Entity) *timeline.Scene {
	for i := range entities {
		entities[i].ID = event.ID(i + 1)
		entities[i].Born = -100
	}
	return &timeline.Scene{
		Terrain: grid.New(side/death.Grain, side/death.Grain, death.Open), Grain: death.Grain, Entities: entities,
	}
}

func unit(seat, x, y int) timeline.Entity {
	full := [gameinfo.MaxStats]int32{1000, 1000}
	return timeline.Entity{
		Kind: death.KindUnit, Seat: seat, At: grid.Point{X: x, Y: y}, Shape: plus, Stats: full, Limits: full,
	}
}

// count draws a frame round a square, and counts the pixels near a colour.
func count(frame timeline.Frame, scale float64, at grid.Point, options render.Options, wanted color.NRGBA) (found int) {
	picture := image.NewRGBA(image.Rect(0, 0, 200, 200))
	render.New(rules.Info(), art.New()).
		Draw(picture, frame, render.Camera{Scale: scale}.Holding(paint.Middle(at), 100, 100), options)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 24 }
	for i := 0; i < len(picture.Pix); i += 4 {
		if p := picture.Pix[i:]; near(p[0], wanted.R) && near(p[1], wanted.G) && near(p[2], wanted.B) {
			found++
		}
	}
	return found
}

func TestAUnitAndItsFlagShowAtEveryZoom(t *testing.T) {
	carrier := unit(0, 2000, 2000)
	carrier.Stats[death.StatFlag] = 3
	frame := timeline.Frame{Scene: sceneOf(4096, carrier)}
	for scale := 0.04; scale < 48; scale *= 2 {
		if body, flag := count(frame, scale, carrier.At, render.Options{}, render.SeatColor(0)), count(frame, scale,
			carrier.At, render.Options{}, render.SeatColor(2)); body == 0 || flag == 0 {
			t.Errorf("at %g pixels a square, %d show the unit and %d its flag", scale, body, flag)
		}
	}
}

func TestAShotShowsEvenWhenPaused(t *testing.T) {
	shot := event.Event{
		Type: event.Acted, Code: death.EffectShot, At: grid.Point{X: 30, Y: 30}, To: grid.Point{X: 36, Y: 33}, Value: 5,
	}
	if count(timeline.Frame{Scene: sceneOf(64), Events: []event.Event{shot}}, 10, shot.At, render.Options{},
		paint.White) == 0 {
		t.Error("nothing shows")
	}
}

func TestAUnitsViewHidesAnEnemyBehindACorpse(t *testing.T) {
	corpse := unit(1, 25, 20)
	corpse.Kind = death.KindCorpse
	for at, visible := range map[grid.Point]bool{{X: 30, Y: 20}: false, {X: 20, Y: 30}: true, {X: 20, Y: 40}: false} {
		scene := sceneOf(64, unit(0, 20, 20), corpse, unit(1, at.X, at.Y))
		options := render.Options{Sight: rules.Abilities().Sight(scene, nil, &scene.Entities[0])}
		if shown := count(timeline.Frame{Scene: scene}, 4, at, options, render.SeatColor(1)) > 0; shown != visible {
			t.Errorf("an enemy at %v: shown is %v", at, shown)
		}
	}
}

func TestAClickFindsTheUnitWhoseSquareIsNearest(t *testing.T) {
	frame := timeline.Frame{Scene: sceneOf(64, unit(0, 20, 20), unit(1, 22, 21))}
	renderer := render.New(rules.Info(), art.New())
	for _, scale := range []float64{1.7, 30} {
		for at, want := range map[grid.Point][]event.ID{{X: 21, Y: 20}: {1}, {X: 21, Y: 21}: {2}, {X: 40, Y: 40}: nil} {
			got := renderer.Pick(image.Rect(0, 0, 900, 900), frame, render.Camera{Scale: scale}, render.Options{},
				paint.Middle(at))
			if !slices.Equal(got, want) {
				t.Errorf("at %v pixels a square, a click on %v picks %v, want %v", scale, at, got, want)
			}
		}
	}
}

func TestAShapeThatNoTeamCanHaveIsDrawnInLittleMemory(t *testing.T) {
	giant := unit(0, 100, 100)
	giant.Shape = event.EncodeShape([]grid.Point{{}, {X: -60, Y: -60}, {X: 60, Y: 60}})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	shown := count(timeline.Frame{Scene: sceneOf(256, giant)}, 90, giant.At, render.Options{}, paint.White)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; shown == 0 || used > 50<<20 {
		t.Errorf("%d pixels show, at a cost of %d bytes", shown, used)
	}
}

// BenchmarkFrame draws 2,000 units in one crowd, on a field of 4,096.
func BenchmarkFrame(b *testing.B) {
	var units []timeline.Entity
	for i := range 2000 {
		units = append(units, unit(i%4, 2000+i%45*4, 2000+i/45*4))
	}
	frame, picture := timeline.Frame{
		Scene: sceneOf(4096, units...), Progress: 0.5,
	}, image.NewRGBA(image.Rect(0, 0, 900, 600))
	for _, scale := range []float64{0.14, 3, 8, 40} {
		b.Run(fmt.Sprint(scale, " pixels a square"), func(b *testing.B) {
			renderer, camera := render.New(rules.Info(),
				art.New()), render.Camera{Scale: scale}.Holding(paint.Vec{X: 2090, Y: 2090}, 450, 300)
			for b.Loop() {
				renderer.Draw(picture, frame, camera, render.Options{})
			}
		})
	}
}
