package ritual

import (
	"fmt"
	"math/rand/v2"

	"grimoire/arena"
	"grimoire/arena/grid"
)

// layers are painted in order, each over the ones before.
var layers = []struct {
	tile byte
	// scale is the width of a typical patch, and permille the share of the map covered.
	scale, permille int
	ridged          bool
}{
	{tile: Bush, scale: 4, permille: 150},
	{tile: Mountain, scale: 9, permille: 105, ridged: true},
	{tile: Water, scale: 7, permille: 75},
	{tile: Lava, scale: 3, permille: 50},
}

// Generate implements arena.Rules. The map is the same under every turn and
// mirroring, so 2, 4 or 8 players start alike. Every spawn reaches the centre on foot.
func (Rules) Generate(blueprint arena.Blueprint) (*arena.Map, error) {
	size := blueprint.Size
	if blueprint.Players > 4*(size-1) {
		return nil, fmt.Errorf("a %d×%d map has no room for %d players", size, size, blueprint.Players)
	}
	random := rand.New(rand.NewPCG(uint64(blueprint.Seed), uint64(size)))
	m := &arena.Map{Game: info.Name, Terrain: grid.New(size, size, Desert), Spawns: ringOfSpawns(size, blueprint.Players)}
	for _, layer := range layers {
		noise := grid.NewNoise(random, size, layer.scale)
		noise.MakeSymmetric()
		if layer.ridged {
			noise.KeepRidges(grid.NewNoise(random, size, layer.scale))
		}
		noise.Paint(m.Terrain, layer.tile, layer.permille)
	}
	addCentralPools(m.Terrain, random)
	for _, spawn := range m.Spawns {
		level(m.Terrain, spawn, 2)
	}
	level(m.Terrain, m.Terrain.Centre(), 1)
	for _, spawn := range m.Spawns {
		connect(m.Terrain, spawn)
	}
	return m, nil
}

// ringOfSpawns spaces spawns evenly along a square, so the fog reaches all at once.
func ringOfSpawns(size, players int) []grid.Point {
	inset := size / 7
	side := size - 1 - 2*inset
	spawns := make([]grid.Point, players)
	for i := range spawns {
		along := (i*4*side/players + side/4) % (4 * side)
		if players == 8 && i%2 == 1 {
			along = i/2*side + side - max(side/4, 1) // the mirror image of the spawn before
		}
		spawns[i] = grid.Point{X: inset + along%side, Y: inset}
		for range along / side {
			spawns[i] = grid.QuarterTurn(spawns[i], size)
		}
	}
	return spawns
}

// addCentralPools puts lava near the centre, where the fog drives the last fight.
func addCentralPools(terrain *grid.Grid, random *rand.Rand) {
	if terrain.Width < 16 {
		return
	}
	at := terrain.Centre().Add(grid.Point{X: 2 + random.IntN(2), Y: 1 + random.IntN(3)})
	for range 2 {
		setSymmetric(terrain, at, Lava)
		at = at.Step(grid.Direction(random.IntN(4)))
	}
}

func setSymmetric(terrain *grid.Grid, p grid.Point, tile byte) {
	for _, image := range grid.Reflections(p, terrain.Width) {
		terrain.Set(image, tile)
	}
}

// level turns the tiles within some steps of a point to desert.
func level(terrain *grid.Grid, centre grid.Point, steps int) {
	for dy := -steps; dy <= steps; dy++ {
		for dx := -steps; dx <= steps; dx++ {
			if p := centre.Add(grid.Point{X: dx, Y: dy}); terrain.Contains(p) && p.Steps(centre) <= steps {
				setSymmetric(terrain, p, Desert)
			}
		}
	}
}

// connect opens a pass from a spawn to the centre, unless there is a fairly direct way already.
func connect(terrain *grid.Grid, spawn grid.Point) {
	var paths grid.Pathfinder
	centre := terrain.Centre()
	if path, found := paths.Path(terrain, ground, spawn, centre); found && len(path) <= spawn.Steps(centre)*3/2 {
		return
	}
	path, _ := paths.Path(terrain, grid.NewTileSet(Desert, Bush, Mountain, Water, Lava), spawn, centre)
	at := spawn
	for _, step := range path {
		if at = at.Step(step); !ground[terrain.At(at)] {
			setSymmetric(terrain, at, Desert)
		}
	}
}
