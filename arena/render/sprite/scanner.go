package sprite

import (
	"image"
	"image/color"

	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A scanner is a rasterx.Scanner that fills only each path's bounding box.
// The stock one sweeps the whole picture for every path, too slowly for zooming.
type scanner struct {
	target     *image.RGBA
	ink        image.Uniform
	vertices   []vertex
	extent     fixed.Rectangle26_6
	rasteriser vector.Rasterizer
}

type vertex struct {
	at     fixed.Point26_6
	starts bool
}

func (s *scanner) Start(at fixed.Point26_6) { s.add(vertex{at, true}) }

func (s *scanner) Line(to fixed.Point26_6) { s.add(vertex{to, false}) }

func (s *scanner) add(v vertex) {
	s.vertices = append(s.vertices, v)
	s.extent = s.extent.Union(fixed.Rectangle26_6{Min: v.at, Max: v.at.Add(fixed.Point26_6{X: 1, Y: 1})})
}

func (s *scanner) Draw() {
	box := image.Rect(s.extent.Min.X.Floor(), s.extent.Min.Y.Floor(), s.extent.Max.X.Ceil(), s.extent.Max.Y.Ceil()).
		Intersect(s.target.Rect)
	if box.Empty() {
		return
	}
	s.rasteriser.Reset(box.Dx(), box.Dy())
	for _, v := range s.vertices {
		x, y := float32(v.at.X)/64-float32(box.Min.X), float32(v.at.Y)/64-float32(box.Min.Y)
		if v.starts {
			s.rasteriser.MoveTo(x, y)
		} else {
			s.rasteriser.LineTo(x, y)
		}
	}
	s.rasteriser.Draw(s.target, box, &s.ink, image.Point{})
}

func (s *scanner) Clear() { s.vertices, s.extent = s.vertices[:0], fixed.Rectangle26_6{} }

func (s *scanner) GetPathExtent() fixed.Rectangle26_6 { return s.extent }

// SetColor takes a gradient for no colour at all.
func (s *scanner) SetColor(ink any) {
	s.ink.C = color.Transparent
	if flat, isFlat := ink.(color.Color); isFlat {
		s.ink.C = flat
	}
}

// The target fixes the bounds and the clip, and the winding is always non-zero.
func (*scanner) SetBounds(int, int)      {}
func (*scanner) SetClip(image.Rectangle) {}
func (*scanner) SetWinding(bool)         {}
