// Package gamemap holds the [Map] that a match starts from.
//
// A map may be unfit to play, since the painter works on unfinished ones. [Map.Problems] runs the checks that all
// games share and then the game's own, and [Map.Err] gives the first that stops a match. A game generates a map
// from a [Blueprint]. Package mapfile reads and writes maps, through a [Format] if the game has its own.
package gamemap

import (
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// A Map is the ground that a match starts from.
type Map struct {
	Game    string
	Terrain *grid.Grid
	// Spawns are taken by the seats in order. In a game of Teams they are the first seat's units: see Starts.
	Spawns []grid.Point
	// Others holds the game's further kinds of marker, in the order of Info.Markers.
	Others [][]grid.Point
	// Notes are what else the map's file says, kept so that saving loses nothing.
	Notes []Note
}

// A Note is a key of a map file and its JSON.
type Note struct{ Key, JSON string }

// Markers returns the markers of a kind, which is an index of Info.Markers.
func (m *Map) Markers(kind int) []grid.Point {
	if kind == 0 {
		return m.Spawns
	} else if kind <= len(m.Others) {
		return m.Others[kind-1]
	}
	return nil
}

// Starts returns the tiles on which each seat begins, for as many seats as the map has.
func (m *Map) Starts(info *gameinfo.Info) (starts [][]grid.Point) {
	if info.Teams {
		for kind := range info.Markers {
			starts = append(starts, m.Markers(kind))
		}
		return starts
	}
	for i := range m.Spawns {
		starts = append(starts, m.Spawns[i:i+1])
	}
	return starts
}

// Seats is how many can play on the map.
func (m *Map) Seats(info *gameinfo.Info) int { return len(m.Starts(info)) }

// CountStarts says how many spawns, or units, the map places, and what one is called.
func (m *Map) CountStarts(info *gameinfo.Info) (count int, noun string) {
	noun = info.Markers[0].Name
	if info.Teams {
		noun = info.Kinds[info.Markers[0].Kind].Name
	}
	return len(slices.Concat(m.Starts(info)...)), noun
}

// SetMarkers replaces the markers of a kind. It changes no list in place, so shallow copies of the map keep theirs.
func (m *Map) SetMarkers(kind int, points []grid.Point) {
	if kind == 0 {
		m.Spawns = points
		return
	}
	others := make([][]grid.Point, max(kind, len(m.Others)))
	copy(others, m.Others)
	others[kind-1], m.Others = points, others
}

// Clone returns a map whose terrain is its own.
func (m *Map) Clone() *Map {
	clone := *m
	clone.Terrain = m.Terrain.Clone()
	return &clone
}

// Scene returns the map as a picture shows it: its terrain, with an entity on each marker.
func (m *Map) Scene(info *gameinfo.Info) *timeline.Scene {
	scene := &timeline.Scene{Terrain: m.Terrain}
	for kind, marker := range info.Markers {
		for seat, at := range m.Markers(kind) {
			if info.Teams {
				seat = kind
			}
			if m.Terrain.Contains(at) && len(scene.Entities) < timeline.MaxEntities {
				scene.Entities = append(scene.Entities, timeline.Entity{
					ID: event.ID(len(scene.Entities) + 1), Kind: marker.Kind, Seat: seat, At: at, Facing: grid.Down,
				})
			}
		}
	}
	return scene
}
