package render_test

import (
	"bytes"
	"context"
	"errors"
	"image/gif"
	"image/png"
	"io"
	"testing"

	"grimoire/arena/render"
	"grimoire/arena/timeline"
)

func TestExports(t *testing.T) {
	played, setup := playMatch(t)
	names := render.Seats{Names: setup.SeatNames()}

	t.Run("a PNG past the end shows the end", func(t *testing.T) {
		if testing.Short() {
			t.Skip("draws and encodes large pictures")
		}
		var last, beyond bytes.Buffer
		if err := errors.Join(render.PNG(&last, art, played, names, played.Ticks()),
			render.PNG(&beyond, art, played, names, 1e6)); err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(last.Bytes(), beyond.Bytes()) {
			t.Error("the pictures differ")
		}
		if _, err := png.Decode(&last); err != nil {
			t.Error(err)
		}
	})
	t.Run("a GIF reports each frame", func(t *testing.T) {
		if testing.Short() {
			t.Skip("draws and encodes large pictures")
		}
		var file bytes.Buffer
		var done, total int
		if err := render.GIF(t.Context(), &file, art, played, names, render.Cut{From: 28, To: 32}, func(d, n int) {
			done, total = d, n
		}); err != nil {
			t.Fatal(err)
		}
		decoded, err := gif.DecodeAll(&file)
		if err != nil {
			t.Fatal(err)
		}
		if len(decoded.Image) != 17 || done != 17 || total != 17 {
			t.Errorf("%d frames, reported as %d of %d; want four a tick and a last", len(decoded.Image), done, total)
		}
	})
	t.Run("a GIF can be cancelled", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if err := render.GIF(ctx, io.Discard, art, played, names, render.Cut{To: 100}, func(int, int) {
			cancel()
		}); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
	t.Run("nothing to draw is an error", func(t *testing.T) {
		if render.GIF(t.Context(), io.Discard, art, played, names, render.Cut{From: 9, To: 3}, nil) == nil {
			t.Error("a backward range was accepted")
		}
		if render.PNG(io.Discard, art, timeline.New(info, setup.Map.Terrain, 2), names, 0) == nil {
			t.Error("an empty timeline was accepted")
		}
	})
}
