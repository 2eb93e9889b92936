package tools

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"grimoire/arena/grid"
)

// Selected is the selection, as far as it is on the map.
func (h *Hand) Selected() image.Rectangle { return h.Selection.Intersect(h.Map.Terrain.Bounds()) }

// SelectAll selects the whole map.
func (h *Hand) SelectAll() {
	h.Tool = Select
	h.Selection = h.Map.Terrain.Bounds()
	h.beneath = nil
}

// piece copies an area. What is off the map is ground.
func (h *Hand) piece(area image.Rectangle) *grid.Grid {
	piece := grid.New(area.Dx(), area.Dy(), h.Ground())
	eachIn(area.Intersect(h.Map.Terrain.Bounds()), func(p grid.Point) {
		piece.Set(grid.Point{X: p.X - area.Min.X, Y: p.Y - area.Min.Y}, h.Map.Terrain.At(p))
	})
	return piece
}

// selecting drags out a new selection, or moves the one that was pressed.
func (h *Hand) selecting(at grid.Point) func(grid.Point) {
	area := h.Selected()
	if !image.Point(at).In(area) {
		h.Selection, h.beneath = image.Rectangle{}, nil
		return func(to grid.Point) {
			if to != at || !h.Selection.Empty() {
				h.Selection = Span(at, to)
			}
		}
	}
	beneath := h.uncovered(area)
	return func(to grid.Point) {
		h.restart()
		if to != at {
			h.relocate(area, beneath, area.Min.Add(image.Pt(to.X-at.X, to.Y-at.Y)), grid.Motion{})
		} else {
			h.Selection = area
			h.beneath = beneath
			h.beneathAt = h.Revision
		}
	}
}

// uncovered is what shows when an area is lifted: what it was last moved over, or else ground.
func (h *Hand) uncovered(area image.Rectangle) *grid.Grid {
	if h.beneath != nil && h.beneathAt == h.Revision && area == h.Selection {
		return h.beneath
	}
	return grid.New(area.Dx(), area.Dy(), h.Ground())
}

// relocate lifts an area with its markers, and puts it down elsewhere after a motion.
func (h *Hand) relocate(area image.Rectangle, beneath *grid.Grid, corner image.Point, motion grid.Motion) {
	put := h.symmetric(h.set)
	piece := h.piece(area).Moved(motion)
	// It stops at the edge, since what went over would be lost.
	corner.X = max(min(corner.X, h.Map.Terrain.Width-piece.Width), 0)
	corner.Y = max(min(corner.Y, h.Map.Terrain.Height-piece.Height), 0)
	stamp(beneath, grid.Point(area.Min), put)
	h.Selection = piece.Bounds().Add(corner)
	h.beneath = h.piece(h.Selection)
	stamp(piece, grid.Point(corner), put)
	h.carryMarkers(rectangle(area), func(p grid.Point) grid.Point {
		return motion.Apply(grid.Point{X: p.X - area.Min.X, Y: p.Y - area.Min.Y}, area.Dx(), area.Dy()).
			Add(grid.Point(corner))
	})
	h.carryEntities(area, grid.Point(corner), motion)
	h.beneathAt = h.Revision
}

// Nudge moves the selection by a tile.
func (h *Hand) Nudge(direction grid.Direction) {
	if area := h.Selected(); !area.Empty() &&
		area.Add(image.Point(grid.Point{}.Step(direction))).In(h.Map.Terrain.Bounds()) {
		h.move(area, image.Point(grid.Point(area.Min).Step(direction)), grid.Motion{})
	}
}

func (h *Hand) move(area image.Rectangle, corner image.Point, motion grid.Motion) {
	beneath := h.uncovered(area)
	h.edit(func() { h.relocate(area, beneath, corner, motion) })
	h.beneathAt = h.Revision
}

// Transform flips or rotates what is about to be stamped, or else the selection, or else the whole map.
func (h *Hand) Transform(motion grid.Motion) {
	switch area := h.Selected(); {
	case h.Tool == Stamp:
		h.Clip = h.Clip.Moved(motion)
	case area.Empty() || area == h.Map.Terrain.Bounds():
		h.Turn(motion)
		h.Selection = image.Rectangle{}
	case motion.Swap:
		h.move(area, area.Min.Add(image.Pt((area.Dx()-area.Dy())/2, (area.Dy()-area.Dx())/2)), motion)
	default:
		h.move(area, area.Min, motion)
	}
}

// Copy returns the selection's tiles as rows of text, or "" if there is none.
func (h *Hand) Copy() string {
	if area := h.Selected(); !area.Empty() {
		return strings.Join(h.piece(area).Rows(), "\n")
	}
	return ""
}

// Delete turns the selection's tiles to ground.
func (h *Hand) Delete() {
	area := h.Selected()
	h.edit(func() { stamp(grid.New(area.Dx(), area.Dy(), h.Ground()), grid.Point(area.Min), h.symmetric(h.set)) })
}

// Paste takes rows of tiles in hand, as Copy writes them or as a map file does.
func (h *Hand) Paste(text string) error {
	var rows []string
	for line := range strings.Lines(text) {
		if row := strings.Trim(line, " \t\r\n\","); row != "" {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return errors.New("the clipboard holds no tiles")
	}
	if side := max(len(rows), len(rows[0])); side > h.Info.MaxSide {
		return fmt.Errorf("the clipboard holds more than a map: %w", h.Info.CheckSide(side))
	}
	for y := range rows {
		if _, err := h.Info.CheckRow(rows, y); err != nil {
			return errors.New("the clipboard holds no tiles: " + err.Error())
		}
	}
	h.Clip = grid.FromRows(rows)
	h.Tool = Stamp
	h.Selection = image.Rectangle{}
	return nil
}
