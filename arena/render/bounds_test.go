package render

import (
	"image"
	"testing"

	"grimoire/arena/games/ritual"
	"grimoire/arena/games/ritual/art"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

func TestPanningKeepsFewPatches(t *testing.T) {
	renderer, img := New(ritual.Rules{}.Info(), art.New()), image.NewRGBA(image.Rect(0, 0, 128, 128))
	frame := timeline.Frame{Scene: &timeline.Scene{Terrain: grid.New(1024, 1024, ritual.Desert)}}
	for step := range 200 {
		renderer.Draw(img, frame, Camera{Scale: 30, X: -130 * float64(step), Y: -100 * float64(step)}, Options{})
	}
	if kept := len(renderer.seen.patches) + len(renderer.seen.spare); kept > 120 {
		t.Errorf("%d patches are kept for a view of nine", kept)
	}
}

func TestAnimationsHaveFewFramesAndEndAtTheEnd(t *testing.T) {
	for _, ticks := range []int{0, 1, 150, 151, 600, 601, 100_000} {
		positions, _ := gifSchedule(7, 7+ticks)
		if last := positions[len(positions)-1]; len(positions) > mostGIFFrames+1 || last != float64(7+ticks) {
			t.Errorf("%d ticks take %d frames, ending at %v", ticks, len(positions), last)
		}
	}
}
