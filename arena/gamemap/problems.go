package gamemap

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
)

// A Checker is the part of a game that judges its maps.
type Checker interface {
	Info() *gameinfo.Info
	// Check finds what is wrong with a map whose tiles are the game's and whose spawns are on it.
	Check(*Map) []Problem
}

// A Problem is something wrong with a map.
type Problem struct {
	Message string
	// Spawn is the index of the spawn at fault, or -1.
	Spawn int
	Tiles []grid.Point
	// Warning marks a problem that does not stop a match.
	Warning bool
}

// Problems returns all that is wrong with the map: its spawns' number and
// places, and then whatever its game finds.
func (m *Map) Problems(rules Checker) []Problem {
	var problems []Problem
	info := rules.Info()
	if info.Teams {
		return m.teamProblems(rules)
	}
	if count := len(m.Spawns); count < info.MinSeats || count > info.MaxSeats {
		message := fmt.Sprintf("%s needs %d to %d spawns, but the map has %d", info.Title, info.MinSeats,
			info.MaxSeats, count)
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

func (m *Map) teamProblems(rules Checker) (problems []Problem) {
	taken := map[grid.Point]bool{}
	for seat, marker := range rules.Info().Markers {
		units := m.Markers(seat)
		if len(units) == 0 || len(units) > marker.Most {
			problems = append(problems, Problem{
				Spawn: -1, Message: fmt.Sprintf("team %d needs 1 to %d units, but has %d", seat+1,
					marker.Most, len(units)),
			})
		}
		if len(units) > marker.Most {
			return problems
		}
		for _, at := range units {
			if !m.Terrain.Contains(at) {
				return append(problems,
					UnitProblem(seat, at, fmt.Sprintf("is off the %d×%d map", m.Terrain.Width, m.Terrain.Height)))
			}
			if taken[at] {
				problems = append(problems, UnitProblem(seat, at, "is on the same tile as another"))
			}
			taken[at] = true
		}
	}
	return append(problems, rules.Check(m)...)
}

// UnitProblem words a problem with where a unit starts, in a game of Teams.
func UnitProblem(seat int, at grid.Point, cause string) Problem {
	return Problem{
		Spawn: -1, Tiles: []grid.Point{at},
		Message: fmt.Sprintf("team %d's unit at (%d, %d) %s", seat+1, at.X, at.Y, cause),
	}
}

// Focus is the one tile of a map that a problem is about, if there is one.
func (p Problem) Focus(m *Map) (at grid.Point, found bool) {
	if p.Spawn >= 0 {
		return m.Spawns[p.Spawn], true
	} else if len(p.Tiles) == 1 {
		return p.Tiles[0], true
	}
	return at, false
}

// Err is the first problem that stops a match on the map, or nil.
func (m *Map) Err(rules Checker) error {
	for _, problem := range m.Problems(rules) {
		if !problem.Warning {
			return errors.New(problem.Message)
		}
	}
	return nil
}

// SpawnProblem words a problem with one spawn. People count spawns from 1, as the board does.
func (m *Map) SpawnProblem(spawn int, cause string) Problem {
	at := m.Spawns[spawn]
	return Problem{
		Spawn: spawn, Tiles: []grid.Point{at},
		Message: fmt.Sprintf("spawn %d at (%d, %d) %s", spawn+1, at.X, at.Y, cause),
	}
}

// CutOffSpawns warns of each spawn that cannot walk to the largest group of
// them, and gives the tiles that it can reach.
func (m *Map) CutOffSpawns(walkable *grid.TileSet) (problems []Problem) {
	type region struct {
		distances []int32
		spawns    []int
	}
	var regions []*region
	for i, spawn := range m.Spawns {
		reaches := func(r *region) bool { return r.distances[m.Terrain.Index(spawn)] != grid.Unreachable }
		if !walkable[m.Terrain.At(spawn)] {
			continue
		}
		if !slices.ContainsFunc(regions, reaches) {
			regions = append(regions, &region{distances: grid.Distances(m.Terrain, walkable, spawn)})
		}
		home := regions[slices.IndexFunc(regions, reaches)]
		home.spawns = append(home.spawns, i)
	}
	if len(regions) < 2 {
		return nil
	}
	tiles := map[*region][]grid.Point{}
	for _, r := range regions {
		for i, distance := range r.distances {
			if distance != grid.Unreachable {
				tiles[r] = append(tiles[r], m.Terrain.Point(i))
			}
		}
	}
	larger := func(a, b *region) int { return cmp.Or(len(b.spawns)-len(a.spawns), len(tiles[b])-len(tiles[a])) }
	slices.SortStableFunc(regions, larger)
	for i, r := range regions {
		other := regions[0]
		if i == 0 { // the main group is cut off too if another is its equal
			other = regions[1]
			if larger(r, other) != 0 {
				continue
			}
		}
		for _, spawn := range r.spawns {
			problem := m.SpawnProblem(spawn,
				fmt.Sprintf("is cut off: it cannot reach spawn %d on foot", other.spawns[0]+1))
			problem.Tiles, problem.Warning = tiles[r], true
			problems = append(problems, problem)
		}
	}
	return problems
}
