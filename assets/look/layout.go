package look

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

// Em is the font size, the unit of lengths that must follow it.
func Em() float32 { return theme.TextSize() }

// Row lays objects out left to right, centred vertically. Those wrapped in Grow share the spare width.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(flex{gap: gap}, objects...)
}

// Column lays objects out top to bottom, at full width. Those wrapped in Grow share the spare height.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(flex{gap: gap, vertical: true}, objects...)
}

// Grow makes objects, stacked, fill the spare room of a Row or Column. With none it is a spring.
func Grow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(growing{layout.NewStackLayout()}, objects...)
}

type stacked = fyne.Layout

type growing struct{ stacked }

// Pad puts space around an object.
func Pad(x, y float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(y, y, x, x), object)
}

// AtLeast gives an object a minimum size, in ems.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(minimum{layout.NewStackLayout(), width, height}, object)
}

type minimum struct {
	stacked
	width, height float32
}

func (m minimum) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return m.stacked.MinSize(objects).Max(fyne.NewSize(m.width*Em(), m.height*Em()))
}

// SetVisible shows or hides an object, and does nothing if it is so already.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		object.Refresh() // showing a container does not repaint it
	default:
		object.Hide()
	}
}

// Fill replaces what a container holds.
func Fill(holder *fyne.Container, objects ...fyne.CanvasObject) {
	if !slices.Equal(holder.Objects, objects) {
		holder.Objects = objects
		holder.Refresh()
	}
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

func grows(object fyne.CanvasObject) bool {
	holder, isContainer := object.(*fyne.Container)
	if isContainer {
		_, isContainer = holder.Layout.(growing)
	}
	return isContainer
}

func (f flex) MinSize(objects []fyne.CanvasObject) fyne.Size {
	total := fyne.NewSize(-f.gap, 0)
	for _, object := range objects {
		if object.Visible() {
			size := f.axes(object.MinSize())
			total = fyne.NewSize(total.Width+f.gap+size.Width, max(total.Height, size.Height))
		}
	}
	return f.axes(total.Max(fyne.Size{}))
}

func (f flex) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	size = f.axes(size)
	var growers, along float32
	for _, object := range objects {
		if object.Visible() && grows(object) {
			growers++
		}
	}
	spare := max(size.Width-f.axes(f.MinSize(objects)).Width, 0)
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		own := f.axes(object.MinSize())
		if grows(object) {
			own.Width += spare / growers
		}
		if f.vertical || grows(object) {
			own.Height = size.Height
		}
		at := f.axes(fyne.NewSize(along, (size.Height-own.Height)/2))
		object.Move(fyne.NewPos(snap(at.Width), snap(at.Height)))
		object.Resize(f.axes(own))
		along += own.Width + f.gap
	}
}

// Float lets an object lie over another without asking for any room of its own.
func Float(object fyne.CanvasObject) *fyne.Container {
	return container.New(floating{layout.NewStackLayout()}, object)
}

type floating struct{ stacked }

func (floating) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }
