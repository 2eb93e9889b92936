package nodes

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// A builder lays out a map that stays symmetric and connected at every step.
type builder struct {
	terrain  *grid.Grid
	symmetry grid.Symmetry
	random   *rand.Rand
	// home is the tiles that stay floor, for the units.
	home []grid.Point
}

// Generate implements arena.Rules. The teams must be equal, so no symmetry means a half turn.
func (Rules) Generate(blueprint gamemap.Blueprint) (*gamemap.Map, error) {
	side := blueprint.Size
	b := builder{
		terrain: grid.New(side, side, Floor), symmetry: cmp.Or(blueprint.Symmetry, grid.HalfTurns),
		random: rand.New(rand.NewPCG(uint64(blueprint.Seed), 0)),
	}
	first := []grid.Point{{}, {Y: 1}}
	if b.symmetry == grid.TopBottom {
		first[1] = grid.Point{X: 1}
	}
	var second []grid.Point
	for _, at := range first {
		second = append(second, b.symmetry.Opposite().Apply(at, side, side))
		b.home = append(b.home, b.symmetry.Images(at, b.terrain)...)
	}
	wanted := func(symbol byte) int {
		density := blueprint.Densities[slices.IndexFunc(info.Tiles, func(tile gameinfo.Tile) bool {
			return tile.Symbol == symbol
		})]
		return max(side*side*density/1000, min(density, 1))
	}
	nodes := wanted(Node)
	if centre := b.terrain.Centre(); nodes%2 == 1 && side%2 == 1 && b.free(centre) {
		b.terrain.Set(centre, Node)
	}
	b.scatter(Node, nodes)
	b.scatter(Resource, wanted(Resource))
	b.raiseWalls(wanted(Wall))
	return &gamemap.Map{Game: info.Name, Terrain: b.terrain, Spawns: first, Others: [][]grid.Point{second}}, nil
}

func (b *builder) free(at grid.Point) bool {
	return b.terrain.Contains(at) && b.terrain.At(at) == Floor && !slices.Contains(b.home, at)
}

// scatter spreads tiles out: each goes on the loneliest of a few free places.
func (b *builder) scatter(symbol byte, count int) {
	const tries = 5
	taken := slices.Concat(b.home, tilesOf(b.terrain, Node))
	places := slices.DeleteFunc(tilesOf(b.terrain, Floor), func(at grid.Point) bool { return !b.free(at) })
	for placed := len(tilesOf(b.terrain, symbol)); placed < count && len(places) > 0; {
		var best []grid.Point
		mostRoom := 0
		for range tries {
			images, room := b.symmetry.Images(places[b.random.IntN(len(places))], b.terrain), len(b.terrain.Tiles)
			for _, other := range slices.Concat(taken, images[1:]) {
				room = min(room, other.Steps(images[0]))
			}
			if room > mostRoom {
				best, mostRoom = images, room
			}
		}
		b.symmetry.Set(b.terrain, best[0], symbol)
		taken = append(taken, best...)
		placed += len(best)
		places = slices.DeleteFunc(places, func(at grid.Point) bool { return slices.Contains(best, at) })
	}
}

// raiseWalls builds short runs, and takes back any tile that would cut the floor in two.
func (b *builder) raiseWalls(count int) {
	const shortestRun, longestRun = 2, 4
	walls := 0
	for _, index := range b.random.Perm(len(b.terrain.Tiles)) {
		at, direction := b.terrain.Point(index), grid.Direction(b.random.IntN(len(grid.DirectionNames)))
		for run := shortestRun + b.random.IntN(longestRun-shortestRun+1); run > 0 && walls < count &&
			b.free(at); run-- {
			b.symmetry.Set(b.terrain, at, Wall)
			if !connected(b.terrain, b.home[0]) {
				b.symmetry.Set(b.terrain, at, Floor)
				break
			}
			walls += len(b.symmetry.Images(at, b.terrain))
			at = at.Step(direction)
		}
	}
}

func connected(terrain *grid.Grid, from grid.Point) bool {
	for i, steps := range grid.Distances(terrain, passable, from) {
		if steps == grid.Unreachable && terrain.Tiles[i] != Wall {
			return false
		}
	}
	return true
}
