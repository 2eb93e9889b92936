package death

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// Fit implements arena.MapFitter.
func (Rules) Fit(blueprint *gamemap.Blueprint, settings arena.Settings) {
	t := NewTuning(settings)
	blueprint.Size, blueprint.Apart = (t.field+Grain-1)/Grain, (t.baseDistance+Grain-1)/Grain
}

// CheckFit implements arena.MapFitter.
func (Rules) CheckFit(setup *arena.Setup) error {
	least, bases := NewTuning(setup.Settings).baseDistance, setup.Map.Spawns[:len(setup.Bots)]
	for i, base := range bases {
		if j := slices.IndexFunc(bases[:i], func(other grid.Point) bool {
			return other.DistanceSquared(base)*Grain*Grain < least*least
		}); j >= 0 {
			return fmt.Errorf("bases %d and %d are less than %d squares apart; move one, or lower base_distance", j+1,
				i+1, least)
		}
	}
	return nil
}

// Check implements arena.Rules.
func (Rules) Check(m *gamemap.Map) (problems []gamemap.Problem) {
	for i, spawn := range m.Spawns {
		if m.Terrain.At(spawn) != Open {
			problems = append(problems, m.SpawnProblem(i, "is in rock; move it onto open ground"))
		}
	}
	return append(problems, m.CutOffSpawns(openGround)...)
}

// Generate scatters the bases at random, as far apart as it readily can, among boulders that never touch.
func (Rules) Generate(blueprint gamemap.Blueprint) (*gamemap.Map, error) {
	random, side := rand.New(rand.NewPCG(uint64(blueprint.Seed), 0)), blueprint.Size
	m := &gamemap.Map{Game: info.Name, Terrain: grid.New(side, side, Open)}
	for apart := max(side*2/3, blueprint.Apart, 1); m.Spawns == nil; apart -= 1 + apart/32 {
		m.Spawns = scatter(random, side, blueprint.Players, max(apart, blueprint.Apart, 1))
		if m.Spawns == nil && apart <= max(blueprint.Apart, 1) {
			return nil, fmt.Errorf("a field %d squares wide has no room for %d bases %d squares apart", side*Grain,
				blueprint.Players, max(blueprint.Apart, 1)*Grain)
		}
	}
	for wanted, tries := side*side*blueprint.Densities[1]/1000, side*side; wanted > 0 && tries > 0; tries-- {
		wanted -= addBoulder(random, m)
	}
	return m, nil
}

// scatter returns nil if it finds no room.
func scatter(random *rand.Rand, side, count, apart int) (bases []grid.Point) {
	const tries = 400
	margin := min(side/8, 12)
	for range tries {
		at := grid.Point{X: margin + random.IntN(side-2*margin), Y: margin + random.IntN(side-2*margin)}
		if !slices.ContainsFunc(bases, func(other grid.Point) bool { return other.DistanceSquared(at) < apart*apart }) {
			bases = append(bases, at)
			if len(bases) == count {
				return bases
			}
		}
	}
	return nil
}

// addBoulder returns how many tiles it has filled. Two tiles of open ground round each let the widest unit by.
func addBoulder(random *rand.Rand, m *gamemap.Map) (filled int) {
	const gap, clearing = 2, 5
	terrain := m.Terrain
	corner, size := grid.Point{
		X: random.IntN(terrain.Width), Y: random.IntN(terrain.Height),
	}, grid.Point{X: 1 + random.IntN(3), Y: 1 + random.IntN(3)}
	if slices.ContainsFunc(m.Spawns, func(base grid.Point) bool { return base.Radius(corner) <= clearing+1 }) {
		return 0
	}
	for y := -gap; y < size.Y+gap; y++ {
		for x := -gap; x < size.X+gap; x++ {
			if p := corner.Add(grid.Point{X: x, Y: y}); !terrain.Contains(p) || terrain.At(p) != Open {
				return 0
			}
		}
	}
	for i := range size.X * size.Y {
		terrain.Set(corner.Add(grid.Point{X: i % size.X, Y: i / size.X}), Rock)
	}
	return size.X * size.Y
}
