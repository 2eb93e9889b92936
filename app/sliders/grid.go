package sliders

import (
	"fyne.io/fyne/v2"

	"grimoire/editor/ui"
)

const (
	margin = 10
	// gap parts two columns, and leastColumn is the narrowest that one may be. Both are in ems.
	gap         = 1.8
	leastColumn = 16
	// mostRows are shown before the rest must be scrolled to. The half tells that there are more.
	mostRows = 4.5
)

// A grid lays sliders out from top to bottom, in as many columns as fit.
type grid struct {
	objects []fyne.CanvasObject
	width   float32
}

func (g *grid) cell() fyne.Size {
	if len(g.objects) == 0 {
		return fyne.Size{}
	}
	return g.objects[0].MinSize().Max(fyne.NewSize(leastColumn*ui.Em(), 0))
}

func (g *grid) shape() (rows, columns int) {
	count := max(len(g.objects), 1)
	fitting := int((g.width - 2*margin + gap*ui.Em()) / (g.cell().Width + gap*ui.Em()))
	rows = (count + max(fitting, 1) - 1) / max(fitting, 1)
	return rows, (count + rows - 1) / rows
}

// MinSize implements fyne.Layout.
func (g *grid) MinSize([]fyne.CanvasObject) fyne.Size {
	rows, _ := g.shape()
	return fyne.NewSize(0, float32(rows)*g.cell().Height)
}

// Layout implements fyne.Layout.
func (g *grid) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const widest = 36 // in ems
	rows, columns := g.shape()
	pitch := min((size.Width-2*margin+gap*ui.Em())/float32(columns), widest*ui.Em())
	for i, object := range objects {
		x, y := margin+float32(int(float32(i/rows)*pitch)), float32(i%rows)*g.cell().Height
		ui.NewBox(x, y, pitch-gap*ui.Em(), g.cell().Height).Place(object)
	}
}

// A window is the layout of what scrolls a grid. It is as tall as that, up to a limit.
type window struct{ grid *grid }

const spaceBelow = 6

// MinSize implements fyne.Layout.
func (w window) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, min(w.grid.MinSize(nil).Height, mostRows*w.grid.cell().Height)+spaceBelow)
}

// Layout implements fyne.Layout.
func (w window) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	w.grid.width = size.Width
	objects[0].Resize(size.SubtractWidthHeight(0, spaceBelow))
	objects[0].Refresh() // the grid may have other rows now
}
