package ui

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
	return container.New(&watchfulLayout{plan: flex{gap: gap}}, objects...)
}

// Column lays objects out top to bottom, at full width. Those wrapped in Grow share the spare height.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&watchfulLayout{plan: flex{gap: gap, vertical: true}}, objects...)
}

// Grow makes objects, stacked, fill the spare room of a Row or Column. With none it is a spring.
func Grow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(growing{layout.NewStackLayout()}, objects...)
}

// Midway gives an object the full width of its place, and centres it from top to bottom.
func Midway(object fyne.CanvasObject) *fyne.Container { return Column(0, Grow(), object, Grow()) }

// arrangement can be embedded, as fyne.Layout cannot: it has a method of its own name.
type arrangement = fyne.Layout

type growing struct{ arrangement }

// Pad puts space around an object.
func Pad(x, y float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(y, y, x, x), object)
}

// AtLeast gives an object a minimum size, in ems.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(minimum{layout.NewStackLayout(), width, height}, object)
}

type minimum struct {
	arrangement
	width, height float32
}

func (m minimum) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return m.arrangement.MinSize(objects).Max(fyne.NewSize(m.width*Em(), m.height*Em()))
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

// Float lets an object lie over another without asking for any room of its own.
func Float(object fyne.CanvasObject) *fyne.Container {
	return container.New(floating{layout.NewStackLayout()}, object)
}

type floating struct{ arrangement }

func (floating) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Hold puts an object in its place, or hides the place if there is none.
func Hold(holder *fyne.Container, object fyne.CanvasObject) {
	if object == nil {
		holder.Objects = nil
	} else {
		Fill(holder, object)
	}
	SetVisible(holder, object != nil)
}

// Stretch gives an object the full height of its Row, and no spare width.
func Stretch(object fyne.CanvasObject) *fyne.Container {
	return container.New(stretching{layout.NewStackLayout()}, object)
}

type stretching struct{ arrangement }
