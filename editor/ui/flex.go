package ui

import "fyne.io/fyne/v2"

// A plan places objects, given the minimum size of each.
type plan interface {
	least(minSizes []fyne.Size) fyne.Size
	arrange(objects []fyne.CanvasObject, minSizes []fyne.Size, size fyne.Size)
}

// A watchfulLayout lays out again when a child is shown, hidden or asks for another size.
// Fyne asks every layout for its size before a frame, but misses some such changes.
type watchfulLayout struct {
	plan plan
	size fyne.Size
	// minSizes holds each child's minimum size at the last layout; a hidden child's is negative.
	minSizes []fyne.Size
}

func (a *watchfulLayout) changed(objects []fyne.CanvasObject) (changed bool) {
	changed = len(objects) != len(a.minSizes)
	if changed {
		a.minSizes = make([]fyne.Size, len(objects))
	}
	for i, object := range objects {
		minSize := fyne.NewSquareSize(-1)
		if object.Visible() {
			minSize = object.MinSize()
		}
		a.minSizes[i], changed = minSize, changed || minSize != a.minSizes[i]
	}
	return changed
}

func (a *watchfulLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if a.changed(objects) && !a.size.IsZero() {
		a.plan.arrange(objects, a.minSizes, a.size)
	}
	return a.plan.least(a.minSizes)
}

func (a *watchfulLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	a.size = size
	a.changed(objects)
	a.plan.arrange(objects, a.minSizes, size)
}

type flex struct {
	gap      float32
	vertical bool
}

// axes swaps a size to or from (along, across).
func (f flex) axes(size fyne.Size) fyne.Size {
	if f.vertical {
		return fyne.NewSize(size.Height, size.Width)
	}
	return size
}

// wrapped reports whether an object is a container with a certain layout.
func wrapped[L fyne.Layout](object fyne.CanvasObject) bool {
	holder, is := object.(*fyne.Container)
	if is {
		_, is = holder.Layout.(L)
	}
	return is
}

func (f flex) least(minSizes []fyne.Size) fyne.Size {
	total := fyne.NewSize(-f.gap, 0)
	for _, minSize := range minSizes {
		if size := f.axes(minSize); size.Width >= 0 {
			total = fyne.NewSize(total.Width+f.gap+size.Width, max(total.Height, size.Height))
		}
	}
	return f.axes(total.Max(fyne.Size{}))
}

func (f flex) arrange(objects []fyne.CanvasObject, minSizes []fyne.Size, size fyne.Size) {
	size = f.axes(size)
	var growers, along float32
	for _, object := range objects {
		if object.Visible() && wrapped[growing](object) {
			growers++
		}
	}
	spare := max(size.Width-f.axes(f.least(minSizes)).Width, 0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		own := f.axes(minSizes[i])
		if wrapped[growing](object) {
			own.Width += spare / growers
		}
		if f.vertical || wrapped[growing](object) || wrapped[stretching](object) {
			own.Height = size.Height
		}
		at := f.axes(fyne.NewSize(along, (size.Height-own.Height)/2))
		object.Move(fyne.NewPos(snap(at.Width), snap(at.Height)))
		object.Resize(f.axes(own))
		along += own.Width + f.gap
	}
}
