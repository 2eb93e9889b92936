package editor

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2/canvas"

	"grimoire/editor/ui"
)

// A wave is the underline of a problem.
type wave struct {
	raster *canvas.Raster
	colour color.NRGBA
}

// underline draws a wave along the bottom of a box.
func (s *layer) underline(b ui.Box, ink ui.Ink) {
	const height = 4
	w := s.waves.Next()
	if w.raster == nil {
		w.raster = canvas.NewRaster(w.paint)
	}
	if colour := ui.Faded(ink, 1); colour != w.colour {
		w.colour = colour
		w.raster.Refresh()
	}
	s.Place(w.raster, ui.NewBox(b.X, b.Bottom()-height, b.Width, height))
}

func (w *wave) paint(width, height int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	h := float64(height)
	period, amplitude, halfStroke := h*1.5, h*0.28, h*0.16
	for x := range width {
		middle := h/2 + amplitude*math.Sin(2*math.Pi*float64(x)/period)
		for y := range height {
			c := w.colour
			c.A = uint8(float64(c.A) * min(max(halfStroke+0.5-math.Abs(float64(y)+0.5-middle), 0), 1))
			picture.SetNRGBA(x, y, c)
		}
	}
	return picture
}
