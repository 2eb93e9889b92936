package tools

import (
	"fmt"
	"slices"

	"grimoire/arena/grid"
)

// A markerRef is one marker: its kind, and its place in that kind's list.
type markerRef struct{ kind, index int }

func (d *Document) markerAt(at grid.Point) (markerRef, bool) {
	for kind := range d.Info.Markers {
		if index := slices.Index(d.Map.Markers(kind), at); index >= 0 {
			return markerRef{kind, index}, true
		}
	}
	return markerRef{}, false
}

// HasMarker reports whether any marker is on a tile.
func (d *Document) HasMarker(at grid.Point) bool {
	_, found := d.markerAt(at)
	return found
}

// images lists a tile, and then those of the partners of a marker on it.
func (d *Document) images(at grid.Point) []grid.Point {
	if d.Info.Teams {
		return slices.Compact([]grid.Point{at, d.opposite(at)})
	}
	return d.InForce().Images(at, d.Map.Terrain)
}

// addMarkers puts a marker on a tile and on each of its images that has none, or on none if there would be too many.
func (d *Document) addMarkers(kind int, at grid.Point) error {
	if d.Info.Teams {
		return d.addUnits(kind, at)
	}
	points := slices.Clone(d.Map.Markers(kind))
	for _, image := range d.images(at) {
		if _, taken := d.markerAt(image); !taken {
			points = append(points, image)
		}
	}
	if marker := d.Info.Markers[kind]; len(points) > marker.Most {
		return fmt.Errorf("that would make %d %ss, and a map may have %d", len(points), marker.Name, marker.Most)
	}
	d.Map.SetMarkers(kind, points)
	d.Revision++
	return nil
}

// moveMarker moves a marker, and each partner to the matching image. It does nothing if two would share a tile.
func (d *Document) moveMarker(marker markerRef, to grid.Point) bool {
	terrain, old := d.Map.Terrain, d.Map.Markers(marker.kind)
	if !terrain.Contains(to) {
		return false
	}
	if d.Info.Teams {
		return d.moveUnit(marker, to)
	}
	points, moved := slices.Clone(old), make([]bool, len(old))
	for _, motion := range d.InForce().Motions() {
		if i := slices.Index(old, motion.Apply(old[marker.index], terrain.Width, terrain.Height)); i >= 0 && !moved[i] {
			points[i] = motion.Apply(to, terrain.Width, terrain.Height)
			moved[i] = true
		}
	}
	for i, p := range points {
		other, taken := d.markerAt(p)
		if moved[i] &&
			(slices.Index(points, p) != i || slices.Contains(points[i+1:], p) || taken && other.kind != marker.kind) {
			return false
		}
	}
	d.Map.SetMarkers(marker.kind, points)
	// A marker that leaves an axis needs more partners than it had.
	lacksPartner := slices.ContainsFunc(d.images(old[marker.index]), func(p grid.Point) bool {
		return !slices.Contains(old, p)
	})
	if !lacksPartner && d.addMarkers(marker.kind, to) != nil {
		d.Map.SetMarkers(marker.kind, old)
		return false
	}
	d.Revision++
	return true
}

// carryMarkers moves the markers in a region. One that has no place to go stays where it is.
func (d *Document) carryMarkers(inside region, move func(grid.Point) grid.Point) {
	waiting := map[markerRef]grid.Point{}
	var order []markerRef
	var followers []grid.Point
	for kind := range d.Info.Markers {
		if !d.Info.Teams { // a unit's partner is of another kind
			followers = nil
		}
		for i, p := range d.Map.Markers(kind) {
			if inside(p) && !slices.Contains(followers, p) {
				waiting[markerRef{kind, i}] = move(p)
				order = append(order, markerRef{kind, i})
				followers = append(followers, d.images(p)...)
			}
		}
	}
	// One may be in another's way until it has moved itself.
	for range order {
		order = slices.DeleteFunc(order, func(marker markerRef) bool { return d.moveMarker(marker, waiting[marker]) })
	}
}

// mapMarkers moves every marker, and drops those for which there is no place or whose place is taken.
func (d *Document) mapMarkers(move func(grid.Point) grid.Point) {
	taken := map[grid.Point]bool{}
	for kind := range d.Info.Markers {
		var points []grid.Point
		for _, p := range d.Map.Markers(kind) {
			p = move(p)
			if d.Map.Terrain.Contains(p) && !taken[p] {
				points = append(points, p)
				taken[p] = true
			}
		}
		if !slices.Equal(points, d.Map.Markers(kind)) {
			d.Map.SetMarkers(kind, points)
		}
	}
}

var nowhere = grid.Point{X: -1, Y: -1}

// RemoveMarker takes away the marker on a tile and its partners, and reports whether there was one.
func (d *Document) RemoveMarker(at grid.Point) bool {
	found := d.HasMarker(at)
	if images := d.images(at); found {
		d.edit(func() {
			d.mapMarkers(func(p grid.Point) grid.Point {
				if slices.Contains(images, p) {
					return nowhere
				}
				return p
			})
		})
	}
	return found
}
