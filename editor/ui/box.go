package ui

import (
	"math"

	"fyne.io/fyne/v2"
)

// A Box is a rectangle on a widget.
type Box struct{ X, Y, Width, Height float32 }

// NewBox returns the box whose top left corner is at x and y.
func NewBox(x, y, width, height float32) Box { return Box{x, y, width, height} }

// Whole is the box of a widget of some size.
func Whole(size fyne.Size) Box { return Box{0, 0, size.Width, size.Height} }

// Right is the x of the right edge.
func (b Box) Right() float32 { return b.X + b.Width }

// Bottom is the y of the lower edge.
func (b Box) Bottom() float32 { return b.Y + b.Height }

// Place moves and resizes an object to fill the box.
func (b Box) Place(object fyne.CanvasObject) {
	if at := fyne.NewPos(b.X, b.Y); object.Position() != at { // a container repaints even if it stays put
		object.Move(at)
	}
	object.Resize(fyne.NewSize(max(b.Width, 0), max(b.Height, 0)))
}

// Inset returns the box made smaller on each side, or larger for negative lengths.
func (b Box) Inset(x, y float32) Box { return Box{b.X + x, b.Y + y, b.Width - 2*x, b.Height - 2*y} }

// Square returns a square in the middle of the box.
func (b Box) Square(side float32) Box { return b.Inset((b.Width-side)/2, (b.Height-side)/2) }

// Contains reports whether a position is in the box.
func (b Box) Contains(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.X+b.Width && p.Y >= b.Y && p.Y < b.Y+b.Height
}

// snap rounds a position to a whole point. Text and icons blur anywhere between.
func snap(at float32) float32 { return float32(math.Round(float64(at))) }
