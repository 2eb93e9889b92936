package treasure

import (
	"slices"

	"grimoire/arena/grid"
)

// unseen is a chart's symbol for a tile that has never been in sight.
const unseen = 0

var hopeful = grid.NewTileSet(Floor, unseen)

// A chart is what one bot has seen of the dungeon. It is drawn from views alone, so it can leak nothing.
type chart struct {
	terrain *grid.Grid
	// seenAt holds the tick at which each tile was last in sight.
	seenAt []int32
	flood  grid.Flood
	// work counts the tiles searched, for the bot to be charged.
	work int
}

func newChart(width, height int) *chart {
	return &chart{terrain: grid.New(width, height, unseen), seenAt: make([]int32, width*height)}
}

func (c *chart) note(v *View) {
	tiles, width := c.terrain.Tiles, c.terrain.Width
	seenAt, tick := c.seenAt, int32(v.Tick)
	for _, tile := range v.Tiles {
		symbol := byte(Floor)
		if tile.Wall {
			symbol = Wall
		}
		i := tile.At.Y*width + tile.At.X
		tiles[i] = symbol
		seenAt[i] = tick
	}
}

// routeTo prefers floor that is known. Failing that, it hopes that unseen tiles are floor.
func (c *chart) routeTo(v *View, target grid.Point) (grid.Route, bool) {
	if !c.terrain.Contains(target) || c.terrain.At(target) == Wall {
		return grid.Route{}, false
	}
	goal := c.terrain.Index(target)
	arrived := func(i int) bool { return i == goal }
	if c.terrain.At(target) == Floor {
		if route, found := c.search(v, ground, target, arrived); found {
			return route, true
		}
	}
	return c.search(v, hopeful, target, arrived)
}

// explore heads for the nearest unseen tile, or with none, for the floor that has been out of sight longest.
func (c *chart) explore(v *View) (grid.Route, bool) {
	stalest := c.terrain.Index(v.You.At)
	route, found := c.search(v, hopeful, v.You.At, func(i int) bool {
		if c.seenAt[i] < c.seenAt[stalest] {
			stalest = i
		}
		return c.terrain.Tiles[i] == unseen
	})
	if found {
		return route, true
	}
	return c.routeTo(v, c.terrain.Point(stalest))
}

// search goes round the players in sight, but for one on a tile that is spared, or through them if there is no other
// way.
func (c *chart) search(
	v *View, open *grid.TileSet, spared grid.Point, wanted func(index int) bool,
) (grid.Route, bool) {
	if slices.ContainsFunc(v.Players, func(p PlayerView) bool { return p.At != spared }) {
		c.setUnderPlayers(v, spared, Wall)
		route, found := c.flood.NearestIndex(c.terrain, open, v.You.At, wanted)
		c.setUnderPlayers(v, spared, Floor)
		c.work += c.flood.Explored + len(v.Players)
		if found {
			return route, true
		}
	}
	route, found := c.flood.NearestIndex(c.terrain, open, v.You.At, wanted)
	c.work += c.flood.Explored
	return route, found
}

func (c *chart) setUnderPlayers(v *View, spared grid.Point, tile byte) {
	for _, p := range v.Players {
		if p.At != spared {
			c.terrain.Set(p.At, tile)
		}
	}
}
