package render_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"testing"

	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// A viewer is a window of some size, part of the way through a match.
type viewer struct {
	renderer *render.Renderer
	image    *image.RGBA
	frame    timeline.Frame
	camera   render.Camera
	options  render.Options
}

func (v *viewer) draw() { v.renderer.Draw(v.image, v.frame, v.camera, v.options) }

func (v *viewer) show(scene *timeline.Scene) {
	v.frame = timeline.Frame{Scene: scene}
	v.camera = render.Fit(art.Extent(scene.Terrain), v.image.Rect)
}

func (v *viewer) zoom(scale float64) {
	v.camera = v.camera.Zoomed(scale*v.options.Density, float64(v.image.Rect.Dx()/2), float64(v.image.Rect.Dy()/2))
}

func BenchmarkFrame(b *testing.B) {
	played, setup := playMatch(b)
	playhead := played.Playhead()
	play := func(v *viewer, i int) { v.frame = playhead.Seek(math.Mod(float64(i)*0.37, float64(played.Ticks()))) }
	large := func(side int) func(*viewer) {
		return func(v *viewer) { v.show(&timeline.Scene{Terrain: patchwork(side, side, 1)}) }
	}
	for _, c := range []struct {
		name    string
		prepare func(*viewer)
		step    func(*viewer, int)
	}{
		{"first", nil, func(v *viewer, _ int) { v.renderer = render.New(info, art) }},
		{"playback", nil, play},
		{"playback close", func(v *viewer) { v.zoom(40) }, play},
		{"playback with sight", nil, func(v *viewer, i int) {
			play(v, i)
			v.options.Sight = ritual.Rules{}.Abilities().
				Sight(v.frame.Scene, setup.Settings, &v.frame.Scene.Entities[0])
		}},
		{"pan", func(v *viewer) {
			large(512)(v)
			v.zoom(20)
		}, func(v *viewer, i int) {
			v.camera = v.camera.Holding(paint.Polar(200, float64(i)/1500).Shift(256, 256), 0, 0)
		}},
		{"zoom", nil, func(v *viewer, i int) { v.zoom(10 * math.Exp2(3*math.Mod(float64(i)*0.0437, 1))) }},
		{"2000 entities", func(v *viewer) {
			large(50)(v)
			for i := range 2000 {
				v.frame.Scene.Entities = append(v.frame.Scene.Entities,
					timeline.Entity{ID: event.ID(i + 1), Kind: 1 + i%8, Seat: i / 250, At: tile(i%50, i/50)})
			}
		}, func(*viewer, int) {}},
		{"1024 fitted", large(1024), func(*viewer, int) {}},
		{"stroke on 512", large(512), func(v *viewer, i int) {
			for j := range 40 * 9 {
				v.frame.Scene.Terrain.Set(tile((i*37+j%40)%512, (i*53+j/40)%512), info.Tiles[i%len(info.Tiles)].Symbol)
			}
		}},
	} {
		for _, density := range []int{1, 2} {
			b.Run(fmt.Sprintf("%s/%dx%d", c.name, 900*density, 600*density), func(b *testing.B) {
				v := &viewer{
					renderer: render.New(info, art), image: image.NewRGBA(image.Rect(0, 0, 900*density, 600*density)),
				}
				v.options = render.Options{Density: float64(density), AllowCoarse: true}
				v.show(playhead.Seek(60).Scene)
				if c.prepare != nil {
					c.prepare(v)
				}
				v.draw()
				for i := 0; b.Loop(); i++ {
					c.step(v, i)
					v.draw()
				}
			})
		}
	}
}

func BenchmarkGIF(b *testing.B) {
	played, setup := playMatch(b)
	seats := render.Seats{Names: setup.SeatNames()}
	var file bytes.Buffer
	for b.Loop() {
		file.Reset()
		if err := render.GIF(b.Context(), &file, art, played, seats, render.Cut{To: played.Ticks()}, nil); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(file.Len())/1e6, "MB")
	b.ReportMetric(float64(played.Ticks()), "ticks")
}
