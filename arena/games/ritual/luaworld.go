package ritual

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
	"grimoire/vm"
)

// A luaWorld makes the `world` that a bot is given each turn.
type luaWorld struct {
	match    *match
	summoner *entity
	sandbox  *scripting.Sandbox
	vision   vision
	// seen holds this turn's visible others.
	seen []sighting
	// known is the terrain as last seen. Unseen land is desert, and unseen liquid water.
	known        *grid.Grid
	rules        *lua.LTable
	tile, stepTo *lua.LFunction
}

type sighting struct {
	vm.Occupant
	at   grid.Point
	mine bool
}

// What a bot calls each Kind and each terrain code.
var (
	entityNames  = append([]string{Summoner.String()}, minionNames...)
	terrainNames = func() (names []string) {
		for _, tile := range info.Tiles {
			names = append(names, tile.Name)
		}
		return append(names, "unseen", "unseen liquid")
	}()
)

// Lua strings made once, since boxing one allocates.
var (
	luaDirections = luaStrings(grid.DirectionNames)
	luaKinds      = luaStrings(entityNames)
	luaTerrain    = luaStrings(terrainNames)
)

func luaStrings(names []string) []lua.LValue {
	values := make([]lua.LValue, len(names))
	for i, name := range names {
		values[i] = lua.LString(name)
	}
	return values
}

func newLuaWorld(m *match, summoner *entity, sandbox *scripting.Sandbox) *luaWorld {
	state := sandbox.State()
	w := &luaWorld{
		match: m, summoner: summoner, sandbox: sandbox, known: grid.New(m.terrain.Width, m.terrain.Height, Desert),
	}
	for i, tile := range m.terrain.Tiles {
		if isLiquid(tile) {
			w.known.Tiles[i] = Water
		}
	}
	w.rules = state.CreateTable(0, len(settingTable))
	for _, setting := range settingTable {
		w.rules.RawSetString(setting.Name, lua.LNumber(m.setup.Settings[setting.Name]))
	}
	sandbox.Keep(w.rules)
	w.tile = state.NewFunction(w.luaTile)
	w.stepTo = state.NewFunction(w.luaStepTo)
	return w
}

var (
	worldLayout  = scripting.NewLayout("tick", "width", "height", "fog", "rules", "me", "tile", "step_to")
	meLayout     = scripting.NewLayout("id", "x", "y", "life", "mana")
	entityLayout = scripting.NewLayout("id", "kind", "x", "y", "life", "mine", "owner")
)

// observe returns a new table each turn, so a bot may keep an old one to compare.
func (w *luaWorld) observe() *lua.LTable {
	m, s, state := w.match, w.summoner, w.sandbox.State()
	w.look()

	me := meLayout.Table(lua.LString(s.public.ID), scripting.Int(s.at.X), scripting.Int(s.at.Y),
		scripting.Int(s.stats[StatLife]), scripting.Int(s.stats[StatMana]))
	world := worldLayout.Table(scripting.Int(m.tick), scripting.Int(m.terrain.Width), scripting.Int(m.terrain.Height),
		scripting.Int(m.fog), w.rules, me, w.tile, w.stepTo)

	// The entities' tables cost more than all the rest, so they wait until they are read.
	seen, from := w.seen, s.at
	const entityBytes = 1 << 10
	w.sandbox.Expect(len(seen) * entityBytes)
	scripting.Defer(world, "entities", func() lua.LValue { return entityTables(state, seen, from) })
	return world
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
			w.seen = append(w.seen, sighting{e.public, e.at, e.seat == w.summoner.seat})
		}
	}
}

// entityTables sorts by position alone, so the order tells nothing about seats.
func entityTables(L *lua.LState, seen []sighting, from grid.Point) *lua.LTable {
	slices.SortFunc(seen, func(a, b sighting) int {
		return cmp.Or(from.Steps(a.at)-from.Steps(b.at), a.at.Y-b.at.Y, a.at.X-b.at.X)
	})
	list := L.CreateTable(len(seen), 0)
	for i, s := range seen {
		fields := []lua.LValue{
			lua.LString(s.ID), luaKinds[s.Kind], scripting.Int(s.at.X), scripting.Int(s.at.Y),
			scripting.Int(int(s.Life)), lua.LBool(s.mine), lua.LString(s.Owner),
		}
		if s.Owner == "" {
			fields = fields[:len(fields)-1]
		}
		list.RawSetInt(i+1, entityLayout.Table(fields...))
	}
	return list
}

func (w *luaWorld) luaTile(L *lua.LState) int {
	m, p := w.match, control.CheckPoint(L, 1)
	if !m.terrain.Contains(p) {
		L.Push(lua.LNil)
		return 1
	}
	L.Push(luaTerrain[terrainCode(m.terrain.At(p), w.vision.Tile(p))])
	L.Push(lua.LBool(m.fogged(p)))
	return 2
}

func (w *luaWorld) luaStepTo(L *lua.LState) int {
	target := control.CheckPoint(L, 1)
	path, explored := w.route(target)
	// A quarter each lets one search cross the largest map within the default budget.
	w.sandbox.Charge(L, explored/4)
	if len(path) == 0 {
		L.Push(lua.LNil)
		return 1
	}
	L.Push(luaDirections[path[0]])
	L.Push(lua.LNumber(len(path)))
	return 2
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
