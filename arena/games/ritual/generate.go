package ritual

import (
	"fmt"
	"math/rand/v2"

	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// layers are painted in order, each over the ones before.
var layers = []struct {
	tile byte
	// scale is the width of a typical patch.
	scale  int
	ridged bool
}{{Bush, 4, false}, {Mountain, 9, true}, {Water, 7, false}, {Lava, 3, false}}

// A draft is a map being generated. Every change to it is symmetric.
type draft struct {
	terrain  *grid.Grid
	symmetry grid.Symmetry
	random   *rand.Rand
}

// Generate implements arena.Rules. Every spawn reaches the centre on foot.
func (Rules) Generate(blueprint gamemap.Blueprint) (*gamemap.Map, error) {
	size := blueprint.Size
	if blueprint.Players > 4*(size-1) {
		return nil, fmt.Errorf("a %d×%d map has no room for %d players", size, size, blueprint.Players)
	}
	d := draft{
		grid.New(size, size, Desert), blueprint.Symmetry, rand.New(rand.NewPCG(uint64(blueprint.Seed), uint64(size))),
	}
	density := func(tile byte) int { return blueprint.Densities[terrainCode(tile, true)] }
	for _, layer := range layers {
		noise := d.noise(layer.scale)
		if layer.ridged {
			noise.KeepRidges(d.noise(layer.scale))
		}
		noise.Paint(d.terrain, layer.tile, density(layer.tile))
	}
	if size >= 16 && density(Lava) > 0 {
		d.addCentralPools()
	}
	spawns := d.spawns(blueprint.Players)
	for _, spawn := range spawns {
		d.level(spawn, 2)
	}
	d.level(d.terrain.Centre(), 1)
	for _, spawn := range spawns {
		d.connect(spawn)
	}
	return &gamemap.Map{Game: info.Name, Terrain: d.terrain, Spawns: spawns}, nil
}

func (d draft) noise(scale int) grid.Noise {
	noise := grid.NewNoise(d.random, d.terrain.Width, scale)
	noise.MakeSymmetric(d.symmetry)
	return noise
}

// spawns lie evenly along a square, so the fog reaches all at once. Where their
// number allows, they are one another's images.
func (d draft) spawns(players int) []grid.Point {
	size := d.terrain.Width
	inset := size / 7
	side := size - 1 - 2*inset
	onRing := func(along int) grid.Point {
		p := grid.Point{X: inset + along%side, Y: inset}
		for range along / side % 4 {
			p = grid.Clockwise.Apply(p, size, size)
		}
		return p
	}
	// Mirrors want the spawns either side of an axis. Turns are content with any start.
	start := side / 4
	if d.symmetry >= grid.LeftRight && d.symmetry <= grid.BothMirrors {
		start = side/2 + 2*side/players
	}
	if d.symmetry == grid.TopBottom {
		start += side
	}
	spawns := make([]grid.Point, players)
	for i := range spawns {
		spawns[i] = onRing(start + i*4*side/players)
	}
	if players%len(d.symmetry.Motions()) == 0 && size > 8 {
		d.pairUp(spawns)
	}
	return spawns
}

// pairUp mends rounding, which leaves some spawns a tile from their partner's image.
func (d draft) pairUp(spawns []grid.Point) {
	settled := make([]bool, len(spawns))
	for i := range spawns {
		if settled[i] {
			continue
		}
		for _, image := range d.symmetry.Images(spawns[i], d.terrain) {
			nearest := -1
			for j, spawn := range spawns {
				if !settled[j] && (nearest < 0 || spawn.Steps(image) < spawns[nearest].Steps(image)) {
					nearest = j
				}
			}
			spawns[nearest], settled[nearest] = image, true
		}
	}
}

// addCentralPools puts lava near the centre, where the fog drives the last fight.
func (d draft) addCentralPools() {
	at := d.terrain.Centre().Add(grid.Point{X: 2 + d.random.IntN(2), Y: 1 + d.random.IntN(3)})
	for range 2 {
		d.symmetry.Set(d.terrain, at, Lava)
		at = at.Step(grid.Direction(d.random.IntN(4)))
	}
}

// level turns the tiles within some steps of a point to desert.
func (d draft) level(centre grid.Point, steps int) {
	for dy := -steps; dy <= steps; dy++ {
		for dx := -steps; dx <= steps; dx++ {
			if p := centre.Add(grid.Point{X: dx, Y: dy}); d.terrain.Contains(p) && p.Steps(centre) <= steps {
				d.symmetry.Set(d.terrain, p, Desert)
			}
		}
	}
}

// connect opens a pass from a spawn to the centre, unless there is a fairly direct way already.
func (d draft) connect(spawn grid.Point) {
	var paths grid.Pathfinder
	centre := d.terrain.Centre()
	if path, found := paths.Path(d.terrain, ground, spawn, centre); found && len(path) <= spawn.Steps(centre)*3/2 {
		return
	}
	path, _ := paths.Path(d.terrain, grid.NewTileSet(Desert, Bush, Mountain, Water, Lava), spawn, centre)
	at := spawn
	for _, step := range path {
		at = at.Step(step)
		if !ground[d.terrain.At(at)] {
			d.symmetry.Set(d.terrain, at, Desert)
		}
	}
}
