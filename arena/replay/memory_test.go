package replay_test

import (
	"flag"
	"image"
	"math"
	"runtime"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/render"
	"grimoire/arena/replay"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only ages what is pooled
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

var drawEvery = flag.Int("draw-every", 2500, "draw one in so many frames of the hour of playback")

func TestAnHourOfPlaybackDoesNotGrowMemory(t *testing.T) {
	const frames, ticksPerFrame, allowed = 60 * 60 * 60, 0.0831, 1 << 20
	for _, name := range []string{"format1", "format1-treasure", "format1-nodes", "format1-death"} {
		r, err := replay.Load(games.All, "testdata/"+name+replay.Extension)
		if err != nil {
			t.Fatal(err)
		}
		renderer, picture, playhead := render.New(r.Game.Info(),
			r.Game.Art()), image.NewRGBA(image.Rect(0, 0, 240, 160)), r.Timeline.Playhead()
		play := func(from, to int) int {
			for i := from; i < to; i++ {
				frame := playhead.Seek(math.Mod(float64(i)*ticksPerFrame, float64(r.Timeline.Ticks())))
				if i%*drawEvery == 0 {
					renderer.Draw(picture, frame, render.Fit(render.Extent(r.Game.Art(), frame.Scene), picture.Rect),
						render.Options{})
				}
			}
			return liveBytes()
		}
		warm, end := play(0, frames/4), play(frames/4, frames)
		t.Logf("%s: %d KiB after a quarter, %d at the end", name, warm>>10, end>>10)
		if end > warm+allowed {
			t.Error("it grew")
		}
		runtime.KeepAlive(play)
	}
}
