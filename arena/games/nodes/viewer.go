package nodes

import (
	"slices"

	"grimoire/arena/botapi"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// A viewer is the match as one seat's bot sees it.
type viewer struct {
	match *match
	seat  int
	// units is how many the team began with.
	units int
	// ground is the map as it began, on which searches mark the units.
	ground *grid.Grid
	// measured remembers searches through units, since walls never move and bots ask the same again and again.
	measured [1 << measuredBits]measurement
}

const measuredBits = 8

// A measurement is a search between two tiles. The zero value is right as it is.
type measurement struct {
	from, to        int32
	steps, explored int32
}

func (m *match) newViewer(seat int) *viewer {
	ground := m.terrain.Clone()
	for _, at := range m.nodes {
		ground.Set(at, Node)
	}
	for _, r := range m.resources {
		ground.Set(r.at, Resource)
	}
	return &viewer{match: m, seat: seat, units: m.recorder.Seat(seat).Tallies[tallyUnits].Limit, ground: ground}
}

func (v *viewer) own() *team   { return &v.match.teams[v.seat] }
func (v *viewer) enemy() *team { return &v.match.teams[rival(v.seat)] }

// A place is a node, which has an owner, or a resource, which is ready in some turns.
type place struct {
	at             grid.Point
	owner, readyIn int
}

// The owners of a node, as a bot sees them.
const (
	ownedByMe = iota
	ownedByEnemy
	ownedByNobody
)

var ownerNames = []string{ownedByMe: "me", ownedByEnemy: "enemy", ownedByNobody: "nobody"}

func (v *viewer) nodes() []place {
	places := make([]place, len(v.match.nodes))
	for i, at := range v.match.nodes {
		places[i] = place{at: at, owner: ownedByNobody}
		switch v.match.terrain.At(at) {
		case nodeOf(v.seat):
			places[i].owner = ownedByMe
		case nodeOf(rival(v.seat)):
			places[i].owner = ownedByEnemy
		}
	}
	return places
}

func (v *viewer) resources() []place {
	places := make([]place, len(v.match.resources))
	for i, r := range v.match.resources {
		places[i] = place{at: r.at, readyIn: max(r.readyAt-v.match.tick, 0)}
	}
	return places
}

var luaTiles = botapi.TileNames(info.Tiles)

func (v *viewer) luaTile(c scripting.Call) scripting.Results {
	at := control.CheckPoint(c, 1)
	if !v.ground.Contains(at) {
		return c.Return(scripting.Value{})
	}
	return c.Return(luaTiles[v.ground.At(at)])
}

func (v *viewer) knownGround(scripting.Call) botapi.Ground {
	return botapi.Ground{Width: v.ground.Width, Height: v.ground.Height, Tile: v.ground.At, Me: v.unitTiles}
}

func (v *viewer) unitTiles() (tiles []grid.Point) {
	for _, u := range v.match.unitsOf(v.seat) {
		tiles = append(tiles, u.at)
	}
	return tiles
}

// tilesPerInstruction is the price of searching.
const tilesPerInstruction = 2

// search finds a path that avoids walls and some units, and charges the bot for it.
func (v *viewer) search(c scripting.Call, from, to grid.Point, avoid []*unit) ([]grid.Direction, bool) {
	if !v.ground.Contains(from) {
		return nil, false
	}
	var covered []byte
	for _, u := range avoid {
		covered = append(covered, v.ground.At(u.at))
		if u.at != to {
			v.ground.Set(u.at, Wall)
		}
	}
	path, found := v.match.paths.Path(v.ground, passable, from, to)
	for i, u := range slices.Backward(avoid) {
		v.ground.Set(u.at, covered[i])
	}
	c.Charge(len(avoid) + v.match.paths.Explored/tilesPerInstruction)
	return path, found
}

var luaDirections = scripting.StringValues(grid.DirectionNames)

func (v *viewer) luaStepTo(c scripting.Call) scripting.Results {
	from, to := control.CheckPlace(c, 1), control.CheckPlace(c, 2)
	path, found := v.search(c, from, to, v.match.units)
	if !found {
		path, _ = v.search(c, from, to, nil)
	}
	if len(path) == 0 {
		return c.Return(scripting.Value{})
	}
	return c.Return(luaDirections[path[0]], scripting.IntValue(len(path)))
}

func (v *viewer) luaDistance(c scripting.Call) scripting.Results {
	steps := v.distance(c, control.CheckPlace(c, 1), control.CheckPlace(c, 2))
	if steps == grid.Unreachable {
		return c.Return(scripting.Value{})
	}
	return c.Return(scripting.IntValue(steps))
}

// distance charges for a search even if it need make none.
func (v *viewer) distance(c scripting.Call, from, to grid.Point) int {
	if !v.ground.Contains(from) || !v.ground.Contains(to) {
		return grid.Unreachable
	}
	const scramble = 0x9e3779b1
	start, end := int32(v.ground.Index(from)), int32(v.ground.Index(to))
	known := &v.measured[(uint32(start)*scramble+uint32(end))*scramble>>(32-measuredBits)]
	if known.from != start || known.to != end {
		path, found := v.match.paths.Path(v.ground, passable, from, to)
		*known = measurement{start, end, int32(len(path)), int32(v.match.paths.Explored)}
		if !found {
			known.steps = grid.Unreachable
		}
	}
	c.Charge(int(known.explored) / tilesPerInstruction)
	return int(known.steps)
}
