package gifstream

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
)

func TestFramesHoldOnlyChangesAndAddUp(t *testing.T) {
	// These are the middles of their cells, so the palette can hold them exactly.
	grey, red := color.RGBA{130, 130, 130, 255}, color.RGBA{250, 2, 2, 255}
	bounds, spot := image.Rect(0, 0, 300, 40), image.Rect(260, 5, 270, 9)
	plain, spotted := image.NewRGBA(bounds), image.NewRGBA(bounds)
	draw.Draw(plain, bounds, image.NewUniform(grey), image.Point{}, draw.Src)
	copy(spotted.Pix, plain.Pix)
	draw.Draw(spotted, spot, image.NewUniform(red), image.Point{}, draw.Src)

	var census Census
	census.Count(spotted)
	var file bytes.Buffer
	w, frames := NewWriter(&file, bounds.Size(), census.Palette()), []*image.RGBA{plain, spotted, spotted, plain}
	for i, frame := range frames {
		if err := w.WriteFrame(frame, 5+i); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}

	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(decoded.Delay, []int{5, 6, 7, 8}) || decoded.LoopCount != 0 {
		t.Fatalf("delays are %v and the loop count %d", decoded.Delay, decoded.LoopCount)
	}
	screen := image.NewRGBA(bounds)
	for i, want := range []image.Rectangle{bounds, spot, image.Rect(0, 0, 1, 1), spot} {
		part := decoded.Image[i]
		draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Over)
		if same := bytes.Equal(screen.Pix, frames[i].Pix); part.Rect != want || !same {
			t.Errorf("frame %d covers %v, want %v; faithful is %v", i, part.Rect, want, same)
		}
	}
}

var errFull = errors.New("the disk is full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestAFailedWriteIsReported(t *testing.T) {
	if err := NewWriter(fullDisk{}, image.Pt(1, 1), new(Census).Palette()).Close(); !errors.Is(err, errFull) {
		t.Errorf("got %v", err)
	}
}
