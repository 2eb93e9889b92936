package arena

import (
	"fmt"
	"slices"

	"grimoire/arena/grid"
)

// MinSide is the shortest side of a map.
const MinSide = 2

// A Map is the ground that a match starts from.
type Map struct {
	Game    string
	Terrain *grid.Grid
	// Spawns are taken by the seats in order.
	Spawns []grid.Point
}

// UsualBlueprint is a map of the game's usual size, with a spawn for every seat.
func UsualBlueprint(rules Rules, seed int64) Blueprint {
	return Blueprint{Seed: seed, Size: rules.Info().DefaultSide, Players: rules.Info().MaxSeats}
}

// Generate checks a blueprint and makes its map.
func Generate(rules Rules, blueprint Blueprint) (*Map, error) {
	info := rules.Info()
	if blueprint.Size < MinSide || blueprint.Size > info.MaxSide {
		return nil, fmt.Errorf("the size must be from %d to %d, not %d", MinSide, info.MaxSide, blueprint.Size)
	}
	if err := info.CheckSeats(blueprint.Players); err != nil {
		return nil, err
	}
	return rules.Generate(blueprint)
}

// CheckSeats reports whether the game can be played by so many.
func (info *Info) CheckSeats(seats int) error {
	if seats < info.MinSeats || seats > info.MaxSeats {
		return fmt.Errorf("%s takes %d to %d players, not %d", info.Title, info.MinSeats, info.MaxSeats, seats)
	}
	return nil
}

// Problems returns all that is wrong with the map: its spawns' number and
// places, and then whatever its game finds.
func (m *Map) Problems(rules Rules) []Problem {
	var problems []Problem
	info := rules.Info()
	if count := len(m.Spawns); count < info.MinSeats || count > info.MaxSeats {
		message := fmt.Sprintf("%s needs %d to %d spawns, but the map has %d", info.Title, info.MinSeats, info.MaxSeats, count)
		problems = append(problems, Problem{Spawn: -1, Message: message})
		if count > info.MaxSeats {
			return problems
		}
	}
	for i, spawn := range m.Spawns {
		if !m.Terrain.Contains(spawn) {
			cause := fmt.Sprintf("is off the %d×%d map", m.Terrain.Width, m.Terrain.Height)
			return append(problems, m.SpawnProblem(i, cause))
		}
		if first := slices.Index(m.Spawns, spawn); first < i {
			problems = append(problems, m.SpawnProblem(i, fmt.Sprintf("is on the same tile as spawn %d", first+1)))
		}
	}
	return append(problems, rules.Check(m)...)
}

// SpawnProblem words a problem with one spawn. People count spawns from 1, as the board does.
func (m *Map) SpawnProblem(spawn int, cause string) Problem {
	at := m.Spawns[spawn]
	return Problem{Spawn: spawn, Tiles: []grid.Point{at}, Message: fmt.Sprintf("spawn %d at (%d, %d) %s", spawn+1, at.X, at.Y, cause)}
}
