package ui

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// A Chart is a Sketch whose parts can be pointed at.
type Chart struct {
	Sketch
	// OnPick is called for a tap. It may be nil.
	OnPick func(at fyne.Position)
	// Tip describes what is under the pointer, or is empty.
	Tip func(at fyne.Position) string
}

// NewChart returns a chart that is at least some ems in size.
func NewChart(width, height float32, draw func(*Drawing, fyne.Size)) *Chart {
	c := &Chart{}
	c.minSize, c.draw = func() fyne.Size { return fyne.NewSize(width*Em(), height*Em()) }, draw
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer { return NewDrawing(c, c.minSize, c.draw) }

// Tapped implements fyne.Tappable.
func (c *Chart) Tapped(e *fyne.PointEvent) {
	HideTip()
	if c.OnPick != nil {
		c.OnPick(e.Position)
	}
}

// MouseIn implements desktop.Hoverable.
func (c *Chart) MouseIn(e *desktop.MouseEvent) { c.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (c *Chart) MouseMoved(e *desktop.MouseEvent) {
	if text := c.Tip(e.Position); text != "" {
		ShowTip(c, Box{X: e.Position.X, Y: e.Position.Y - Em(), Height: 2 * Em()}, text)
	} else {
		HideTip()
	}
}

// MouseOut implements desktop.Hoverable.
func (*Chart) MouseOut() { HideTip() }

// RoundStep is the least of 1, 2, 5, 10, 20 and so on that is no less than some step.
func RoundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	steps := []float64{power, 2 * power, 5 * power, 10 * power}
	at, _ := slices.BinarySearch(steps, least)
	return steps[min(at, len(steps)-1)]
}
