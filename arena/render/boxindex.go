package render

import (
	"image"
	"iter"
	"slices"

	"grimoire/arena/render/paint"
)

// A boxIndex finds what lies near a part of the view, without looking at everything. Its memory is reused.
type boxIndex struct {
	corner        paint.Vec
	cellsInATile  float64
	width, height int
	// first has a list for each cell, through links. Both count from 1.
	first []int32
	links []boxLink
}

type boxLink struct{ item, next int32 }

// reset empties the index, and makes it cover a canvas. What lies beyond goes in the cells at the edge.
func (x *boxIndex) reset(c *paint.Canvas) {
	const cellPoints = 14
	view := c.View()
	x.corner = view.Min
	x.cellsInATile = 1 / max(c.Points(cellPoints), 1)
	x.width, x.height = int(view.Size().X*x.cellsInATile)+1, int(view.Size().Y*x.cellsInATile)+1
	x.first = slices.Grow(x.first[:0], x.width*x.height)[:x.width*x.height]
	clear(x.first)
	x.links = x.links[:0]
}

// cellsOf returns the first and last cells that an area touches.
func (x *boxIndex) cellsOf(area paint.Rect) (first, last image.Point) {
	cell := func(at paint.Vec) image.Point {
		at = at.Sub(x.corner).Times(x.cellsInATile)
		return image.Pt(min(max(int(at.X), 0), x.width-1), min(max(int(at.Y), 0), x.height-1))
	}
	return cell(area.Min), cell(area.Max)
}

func (x *boxIndex) add(area paint.Rect, item int) {
	first, last := x.cellsOf(area)
	for row := first.Y; row <= last.Y; row++ {
		for cell := row*x.width + first.X; cell <= row*x.width+last.X; cell++ {
			x.links = append(x.links, boxLink{int32(item), x.first[cell]})
			x.first[cell] = int32(len(x.links))
		}
	}
}

// near yields every item that touches an area, and some that do not. One that is more than a point may come twice.
func (x *boxIndex) near(area paint.Rect) iter.Seq[int32] {
	first, last := x.cellsOf(area)
	return func(yield func(int32) bool) {
		for row := first.Y; row <= last.Y; row++ {
			for _, link := range x.first[row*x.width+first.X : row*x.width+last.X+1] {
				for ; link > 0; link = x.links[link-1].next {
					if !yield(x.links[link-1].item) {
						return
					}
				}
			}
		}
	}
}
