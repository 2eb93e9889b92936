package tools

import (
	"fmt"
	"slices"

	"grimoire/arena/grid"
)

// In a game of teams a unit has one partner, whatever the symmetry: the rival's unit on the opposite tile.

func (d *Document) opposite(at grid.Point) grid.Point {
	return d.InForce().Opposite().Apply(at, d.Map.Terrain.Width, d.Map.Terrain.Height)
}

// partnerKind is the kind of marker that mirrors one.
func (d *Document) partnerKind(kind int) int {
	if d.Info.Teams {
		return len(d.Info.Markers) - 1 - kind
	}
	return kind
}

// addUnits puts a unit on a free tile and a rival opposite, or neither if a team would have too many.
func (d *Document) addUnits(team int, at grid.Point) error {
	added := *d.Map
	for _, image := range d.images(at) {
		if !d.HasMarker(image) {
			units := append(slices.Clone(added.Markers(team)), image)
			if most := d.Info.Markers[team].Most; len(units) > most {
				return fmt.Errorf("team %d already has %d units, the most that it may", team+1, most)
			}
			added.SetMarkers(team, units)
		}
		team = d.partnerKind(team)
	}
	*d.Map = added
	d.Revision++
	return nil
}

// moveUnit moves a unit and its partner, unless two would share a tile.
func (d *Document) moveUnit(unit markerRef, to grid.Point) bool {
	moved := *d.Map
	put := func(unit markerRef, at grid.Point) {
		units := slices.Clone(moved.Markers(unit.kind))
		units[unit.index] = at
		moved.SetMarkers(unit.kind, units)
	}
	if partner, found := d.markerAt(d.opposite(d.Map.Markers(unit.kind)[unit.index])); found &&
		partner.kind != unit.kind {
		put(partner, d.opposite(to))
	}
	put(unit, to)
	taken := map[grid.Point]bool{}
	for _, at := range slices.Concat(moved.Starts(d.Info)...) {
		if taken[at] && slices.Contains(d.images(to), at) {
			return false
		}
		taken[at] = true
	}
	*d.Map = moved
	d.Revision++
	return true
}
