package fairness

import (
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// orientations are the turns and mirrorings of a map. Bots and rules have
// habits, such as trying "up" first, that only all eight together cancel.
var orientations = grid.Eightfold.Motions()

// turnMap returns a map and all its markers after a motion.
func turnMap(m *gamemap.Map, motion grid.Motion) *gamemap.Map {
	turned := &gamemap.Map{Game: m.Game, Terrain: m.Terrain.Moved(motion), Notes: m.Notes}
	for kind := range 1 + len(m.Others) {
		var markers []grid.Point
		for _, at := range m.Markers(kind) {
			markers = append(markers, motion.Apply(at, m.Terrain.Width, m.Terrain.Height))
		}
		turned.SetMarkers(kind, markers)
	}
	return turned
}

// turnBack takes a tile of a turned map to its place on the original.
func turnBack(at grid.Point, turned *gamemap.Map, motion grid.Motion) grid.Point {
	return motion.Inverse().Apply(at, turned.Terrain.Width, turned.Terrain.Height)
}
