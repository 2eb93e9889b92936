package ritual

import (
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// A luaWorld makes the `world` that a bot is given each turn.
type luaWorld struct {
	match    *match
	summoner *entity
	vision   vision
	// seen holds this turn's visible others. An old world may yet read an earlier turn's, so none is reused.
	seen []sighting
	// known is the terrain as last seen. Unseen land is desert, and unseen liquid water.
	known *grid.Grid
	table func() scripting.Table
}

// A sighting is another entity as the summoner saw it in one turn.
type sighting struct {
	*badge
	at grid.Point
	// steps is how far it was from the summoner.
	steps, life int32
	mine        bool
}

// A badge is what never changes of an entity, ready for Lua.
type badge struct {
	kind Kind
	// owner is nil for a summoner.
	id, owner scripting.Value
}

func (e *entity) luaBadge() *badge {
	if e.badge == nil {
		e.badge = &badge{kind: e.kind, id: scripting.StringValue(e.public.ID)}
		if e.public.Owner != "" {
			e.badge.owner = scripting.StringValue(e.public.Owner)
		}
	}
	return e.badge
}

var (
	luaDirections = scripting.StringValues(grid.DirectionNames)
	luaTerrain    = scripting.StringValues(terrainType.Words)
)

func newLuaWorld(m *match, summoner *entity, sandbox *scripting.Sandbox) *luaWorld {
	w := &luaWorld{match: m, summoner: summoner, known: grid.New(m.terrain.Width, m.terrain.Height, Desert)}
	for i, tile := range m.terrain.Tiles {
		if isLiquid(tile) {
			w.known.Tiles[i] = Water
		}
	}
	w.table = world.Bind(sandbox, w)
	return w
}

func (w *luaWorld) observe() scripting.Table {
	w.look()
	return w.table()
}

// look notes what the summoner sees now.
func (w *luaWorld) look() {
	m := w.match
	m.lookFrom(w.summoner, &w.vision)
	for _, eye := range w.vision.eyes {
		left, right := max(eye.at.X-eye.radius, 0), min(eye.at.X+eye.radius+1, m.terrain.Width)
		for y := max(eye.at.Y-eye.radius, 0); y <= min(eye.at.Y+eye.radius, m.terrain.Height-1); y++ {
			row := y * m.terrain.Width
			copy(w.known.Tiles[row+left:row+right], m.terrain.Tiles[row+left:])
		}
	}
	w.seen = make([]sighting, 0, len(w.seen)+1)
	for e := range m.entities {
		if e != w.summoner && w.vision.notices(e.at, e.seat) {
			steps := int32(w.summoner.at.Steps(e.at))
			w.seen = append(w.seen, sighting{e.luaBadge(), e.at, steps, e.public.Life, e.seat == w.summoner.seat})
		}
	}
}

func (w *luaWorld) luaTile(c scripting.Call) scripting.Results {
	m, p := w.match, control.CheckPoint(c, 1)
	if !m.terrain.Contains(p) {
		return c.Return(scripting.Value{})
	}
	return c.Return(luaTerrain[terrainCode(m.terrain.At(p), w.vision.Tile(p))], scripting.BoolValue(m.fogged(p)))
}

func (w *luaWorld) luaStepTo(c scripting.Call) scripting.Results {
	path, explored := w.route(control.CheckPoint(c, 1))
	// A quarter each lets one search cross the largest map within the default budget.
	c.Charge(explored / 4)
	if len(path) == 0 {
		return c.Return(scripting.Value{})
	}
	return c.Return(luaDirections[path[0]], scripting.IntValue(len(path)))
}

// route goes round the entities in sight, or through them if there is no other way.
func (w *luaWorld) route(target grid.Point) (path []grid.Direction, explored int) {
	paths, from := &w.match.paths, w.summoner.at
	for _, s := range w.seen {
		if s.at != target {
			w.known.Set(s.at, Mountain)
		}
	}
	path, found := paths.Path(w.known, ground, from, target)
	explored = paths.Explored + len(w.seen)
	for _, s := range w.seen {
		w.known.Set(s.at, w.match.terrain.At(s.at))
	}
	if !found && len(w.seen) > 0 {
		path, _ = paths.Path(w.known, ground, from, target)
		explored += paths.Explored
	}
	return path, explored
}
