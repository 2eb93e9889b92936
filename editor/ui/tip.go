package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

const tipDelay = 450 * time.Millisecond

// tip is the one tooltip. It belongs to the main goroutine.
var tip struct {
	layer  *Sketch
	text   string
	anchor Box
	timer  Timer
}

// NewTipLayer returns the object that shows tooltips. It must cover the window,
// above all else. A pop-up would not do: it takes the pointer from what it describes.
func NewTipLayer() fyne.CanvasObject {
	tip.layer = NewSketch(0, 0, drawTip)
	return tip.layer
}

// ShowTip shows a text by a part of an object, once the pointer has rested there.
func ShowTip(object fyne.CanvasObject, part Box, text string) {
	HideTip()
	if text == "" || tip.layer == nil {
		return
	}
	tip.timer.After(tipDelay, func() {
		at := PositionOf(object).Subtract(PositionOf(tip.layer))
		tip.text, tip.anchor = text, Box{at.X + part.X, at.Y + part.Y, part.Width, part.Height}
		tip.layer.Refresh()
	})
}

// HideTip takes the tooltip away.
func HideTip() {
	tip.timer.Stop()
	if tip.layer != nil {
		update(tip.layer, &tip.text, "")
	}
}

func drawTip(d *Drawing, size fyne.Size) {
	if tip.text == "" {
		return
	}
	style := Style{Size: -1}
	lines := style.Wrap(tip.text, 34*Em())
	var line fyne.Size
	for _, text := range lines {
		line = line.Max(style.Measure(text))
	}
	line.Width = min(line.Width, size.Width-24)
	box := Box{
		Y: tip.anchor.Y + tip.anchor.Height + 4, Width: line.Width + 16, Height: line.Height*float32(len(lines)) + 10,
	}
	box.X = max(min(tip.anchor.X+(tip.anchor.Width-box.Width)/2, size.Width-box.Width-4), 4)
	if box.Y+box.Height > size.Height {
		box.Y = tip.anchor.Y - box.Height - 4
	}
	d.Fill(box, Popup, 6)
	d.Outline(box, Faint, 6)
	for i, text := range lines {
		d.Text(Box{box.X + 8, box.Y + 5 + float32(i)*line.Height, line.Width, line.Height}, text, style)
	}
}

type tipArea struct {
	widget.BaseWidget
	text string
}

// NewTipArea returns an invisible object that has a tooltip.
func NewTipArea(text string) fyne.CanvasObject {
	area := &tipArea{text: text}
	area.ExtendBaseWidget(area)
	return area
}

func (*tipArea) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(Grow()) }

func (a *tipArea) MouseIn(*desktop.MouseEvent) { ShowTip(a, Whole(a.Size()), a.text) }

func (*tipArea) MouseMoved(*desktop.MouseEvent) {}

func (*tipArea) MouseOut() { HideTip() }
