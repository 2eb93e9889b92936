package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"grimoire/editor/ui"
)

// A layer is one part of the editor's picture. Unlike a ui.Sketch it does not draw when Fyne refreshes it:
// Editor.redraw draws all the layers in order, because each depends on where the earlier ones ended up.
type layer struct {
	widget.BaseWidget
	ui.Drawing
	grid  grid
	waves ui.Pool[wave]
}

func newLayer() *layer {
	s := &layer{}
	s.ExtendBaseWidget(s)
	return s
}

// begin empties the layer, to be drawn on a grid.
func (s *layer) begin(g grid) {
	s.grid = g
	s.Reset()
	s.waves.Reset()
}

// write draws text in the middle of the row whose top is at y.
func (s *layer) write(text string, x, y float32, ink ui.Ink, style fyne.TextStyle) {
	row := ui.NewBox(s.grid.snap(float64(x)), s.grid.snap(float64(y)), 0, s.grid.height)
	s.RawText(row, text, s.grid.fontSize, style, theme.Color(ink))
}

// panel draws the background and shadow of a popup of some size.
func (s *layer) panel(width, height float32) {
	const radius, shadows = 6, 3
	b := ui.NewBox(0, 0, width, height)
	for i := range shadows {
		spread := float32(i+1) * 1.5
		shadow := b.Inset(-spread, -spread)
		shadow.Y += 2
		s.Paint(shadow, ui.Faded(theme.ColorNameShadow, 0.16), radius+spread)
	}
	s.PaintEdged(b, theme.Color(ui.Popup), theme.Color(theme.ColorNameInputBorder), radius)
}

// CreateRenderer implements fyne.Widget.
func (s *layer) CreateRenderer() fyne.WidgetRenderer { return layerRenderer{&s.Drawing} }

type layerRenderer struct{ *ui.Drawing }

func (layerRenderer) MinSize() fyne.Size { return fyne.Size{} }
func (layerRenderer) Layout(fyne.Size)   {}
func (layerRenderer) Refresh()           {}
func (layerRenderer) Destroy()           {}

var monospace = fyne.TextStyle{Monospace: true}
