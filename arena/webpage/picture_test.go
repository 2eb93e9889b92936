package webpage_test

import (
	"encoding/base64"
	"image"
	"image/draw"
	"image/png"
	"math"
	"slices"
	"strings"

	"github.com/chromedp/chromedp"

	"grimoire/arena/event"
	"grimoire/arena/render"
	"grimoire/arena/timeline"
)

// checkPictures compares the page's board with the window's, at each scale that the page has, in the middle of ticks
// in which something is done. So it fails if art draws in a way that a trace cannot follow.
func checkPictures(b *browser, s shared) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(420, 760, chromedp.EmulateScale(2)))
	defer b.do(desk)
	acts := slices.DeleteFunc(slices.Clone(s.Timeline.Story), func(e timeline.Entry) bool {
		return e.Type != event.Acted
	})
	for level := range ask[int](b, "player.board.reel.levels.length") {
		for _, act := range []timeline.Entry{acts[len(acts)*3/4], acts[len(acts)/4]} {
			position, at := float64(act.Tick)+0.45, s.Timeline.Event(act).At
			got, camera := pictureOfPage(b, level, position, image.Pt(at.X, at.Y))
			want, ground := pictureOfWindow(s, position, camera, got.Rect)
			overall, onFigures, ofFigures := compare(got, want, ground)
			if overall > 8 || onFigures > 0.45*ofFigures {
				b.t.Errorf("at %g and level %d, pixels are off by %.1f, and by %.1f where figures change them by %.1f",
					position, level, overall, onFigures, ofFigures)
			}
		}
	}
}

func pictureOfPage(b *browser, level int, position float64, at image.Point) (*image.RGBA, render.Camera) {
	b.t.Helper()
	shot := ask[struct {
		PNG    string
		Camera render.Camera
	}](b, `{
		const { camera, reel, groundPen, pen } = player.board, scale = reel.levels[%d].scale;
		theme.set(false);
		camera.choose(%d, %d, scale);
		player.playback.seek(%g);
		player.draw();
		const both = newCanvas(pen.canvas.width, pen.canvas.height), corner = camera.toStage(0, 0);
		for (const { canvas } of [groundPen, pen]) both.getContext("2d").drawImage(canvas, 0, 0);
		return { PNG: both.toDataURL().split(",")[1], Camera: { Scale: 2 * scale, X: 2 * corner.x, Y: 2 * corner.y } };
	}`, level, at.X, at.Y, position)
	decoded, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(shot.PNG)))
	if err != nil {
		b.t.Fatal(err)
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture, shot.Camera
}

// pictureOfWindow also returns the same with no entities.
func pictureOfWindow(s shared, position float64, camera render.Camera, size image.Rectangle) (all, ground *image.RGBA) {
	all = image.NewRGBA(size)
	ground = image.NewRGBA(size)
	renderer, frame := render.New(s.Game.Info(), s.Game.Art()), s.Timeline.Playhead().Seek(position)
	options := render.Options{Density: 2, ShowsMarks: func(int) bool { return false }}
	renderer.Draw(all, frame, camera, options)
	scene, next := *frame.Scene, *frame.Next
	scene.Entities = nil
	next.Entities = nil
	renderer.Draw(ground, timeline.Frame{Scene: &scene, Next: &next, Progress: frame.Progress}, camera, options)
	return all, ground
}

// compare returns mean differences of a channel: from what is wanted, in all pixels and in those of figures; and of
// those figures from the ground.
func compare(got, want, ground *image.RGBA) (overall, onFigures, ofFigures float64) {
	const visible = 30
	gap := func(a, b *image.RGBA, i int) (sum float64) {
		for channel := range 3 {
			sum += math.Abs(float64(a.Pix[i+channel]) - float64(b.Pix[i+channel]))
		}
		return sum / 3
	}
	figures := 0.0
	for i := 0; i < len(want.Pix); i += 4 {
		overall += gap(got, want, i)
		if change := gap(want, ground, i); change > visible {
			figures++
			onFigures += gap(got, want, i)
			ofFigures += change
		}
	}
	return overall / float64(len(want.Pix)/4), onFigures / figures, ofFigures / figures
}
