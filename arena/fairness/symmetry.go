package fairness

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// groupsOf gathers the seats that a turn or mirroring of the map exchanges, in the order of their first members.
// The schedule gives every orientation and turn order the same chance, so a group's seats are worth exactly the same.
func groupsOf(game arena.Game, setup *arena.Setup) ([][]int, error) {
	info := game.Info()
	opening, err := openingOf(game, setup)
	if err != nil {
		return nil, err
	}
	var exchanges [][]int
	for _, motion := range orientations {
		if images, holds := exchange(info, setup.Map, motion); holds && equippedAlike(opening, images) {
			exchanges = append(exchanges, images)
		}
	}
	var groups [][]int
	for seat := range setup.Bots {
		var group []int
		for _, images := range exchanges {
			group = append(group, images[seat])
		}
		slices.Sort(group)
		if group[0] == seat {
			groups = append(groups, slices.Compact(group))
		}
	}
	return groups, nil
}

// exchange gives the seat onto whose start a motion takes each seat's, if it leaves the map as it was.
// A team's units must keep their order, since bots tell them apart by number.
func exchange(info *gameinfo.Info, m *gamemap.Map, motion grid.Motion) (images []int, holds bool) {
	turned := turnMap(m, motion)
	if turned.Terrain.Width != m.Terrain.Width || !slices.Equal(turned.Terrain.Tiles, m.Terrain.Tiles) {
		return nil, false
	}
	if !info.Teams && !slices.EqualFunc(m.Others, turned.Others, samePoints) {
		return nil, false
	}
	starts := m.Starts(info)
	for seat, moved := range turned.Starts(info) {
		image := slices.IndexFunc(starts, func(start []grid.Point) bool { return slices.Equal(start, moved) })
		if slices.Equal(starts[seat], moved) {
			image = seat
		}
		if image < 0 {
			return nil, false
		}
		images = append(images, image)
	}
	return images, true
}

func samePoints(a, b []grid.Point) bool {
	return !slices.ContainsFunc(a, func(p grid.Point) bool { return !slices.Contains(b, p) })
}

// openingOf is the scene before the first tick of a game of teams, whose maps may give a team more than its places.
// It is nil for other games.
func openingOf(game arena.Game, setup *arena.Setup) (*timeline.Scene, error) {
	if !game.Info().Teams {
		return nil, nil
	}
	timeline := timeline.New(game.Info(), setup.Map.Terrain, len(setup.Bots))
	err := timeline.Append(arena.Start(game, setup).Opening)
	return timeline.Last(), err
}

// equippedAlike reports whether each seat opens with the tallies, such as energy, and the stats that its image has.
func equippedAlike(opening *timeline.Scene, images []int) bool {
	if opening == nil {
		return true
	}
	stats := make([][][gameinfo.MaxStats]int32, len(images))
	for _, e := range opening.Entities {
		if e.Seat >= 0 && e.Seat < len(stats) {
			stats[e.Seat] = append(stats[e.Seat], e.Stats)
		}
	}
	for seat, image := range images {
		if opening.Seats[seat] != opening.Seats[image] || !slices.Equal(stats[seat], stats[image]) {
			return false
		}
	}
	return true
}
