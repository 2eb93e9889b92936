package nodes

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// A luaWorld makes the `world` that a bot is given each turn.
type luaWorld struct {
	match   *match
	seat    int
	sandbox *scripting.Sandbox
	rules   *lua.LTable
	// ground is the map as it began, on which searches mark the units.
	ground                 *grid.Grid
	tile, stepTo, distance *lua.LFunction
}

// The owners of a node, as a bot sees them.
const (
	ownedByMe     = "me"
	ownedByEnemy  = "enemy"
	ownedByNobody = "nobody"
)

func newLuaWorld(m *match, seat int, sandbox *scripting.Sandbox) *luaWorld {
	state := sandbox.State()
	w := &luaWorld{match: m, seat: seat, sandbox: sandbox, rules: state.NewTable(), ground: m.ground()}
	for _, s := range settingTable {
		setNumber(w.rules, s.Name, m.value(s))
	}
	sandbox.Keep(w.rules)
	w.tile, w.stepTo, w.distance = state.NewFunction(w.luaTile), state.NewFunction(w.luaStepTo), state.NewFunction(w.luaDistance)
	return w
}

// ground is the map as it began.
func (m *match) ground() *grid.Grid {
	ground := m.terrain.Clone()
	for _, at := range m.nodes {
		ground.Set(at, Node)
	}
	return ground
}

func setNumber(table *lua.LTable, key string, n int) { table.RawSetString(key, lua.LNumber(n)) }

// observe returns a new table each turn, so a bot may keep an old one to compare.
func (w *luaWorld) observe() *lua.LTable {
	m, world := w.match, w.sandbox.State().CreateTable(0, 16)
	const bytesPerPlace = 1 << 10
	w.sandbox.Expect((len(m.units) + len(m.nodes) + len(m.resources)) * bytesPerPlace)
	setNumber(world, "tick", m.tick)
	setNumber(world, "width", m.terrain.Width)
	setNumber(world, "height", m.terrain.Height)
	setNumber(world, "team", w.seat+1)
	setNumber(world, "energy", m.teams[w.seat].energy)
	setNumber(world, "enemy_energy", m.teams[rival(w.seat)].energy)
	setNumber(world, "held", m.teams[w.seat].held)
	setNumber(world, "enemy_held", m.teams[rival(w.seat)].held)
	world.RawSetString("units", listOf(w, m.unitsOf(w.seat), describeUnit))
	world.RawSetString("enemies", listOf(w, m.unitsOf(rival(w.seat)), describeUnit))
	world.RawSetString("nodes", listOf(w, m.nodes, w.describeNode))
	world.RawSetString("resources", listOf(w, m.resources, w.describeResource))
	world.RawSetString("rules", w.rules)
	world.RawSetString("tile", w.tile)
	world.RawSetString("step_to", w.stepTo)
	world.RawSetString("distance", w.distance)
	return world
}

func listOf[T any](w *luaWorld, items []T, describe func(T, *lua.LTable)) *lua.LTable {
	state := w.sandbox.State()
	list := state.CreateTable(len(items), 0)
	for i, item := range items {
		table := state.CreateTable(0, 7)
		describe(item, table)
		list.RawSetInt(i+1, table)
	}
	return list
}

func describePlace(at grid.Point, table *lua.LTable) {
	setNumber(table, "x", at.X)
	setNumber(table, "y", at.Y)
}

func describeUnit(u *unit, table *lua.LTable) {
	setNumber(table, "id", u.number)
	describePlace(u.at, table)
	setNumber(table, "health", u.stats[statHealth])
	setNumber(table, "attack_cooldown", u.stats[statAttackCooldown])
	setNumber(table, "scan_cooldown", u.stats[statScanCooldown])
	table.RawSetString("blocked", lua.LBool(u.blocked))
}

func (w *luaWorld) describeNode(at grid.Point, table *lua.LTable) {
	describePlace(at, table)
	table.RawSetString("owner", lua.LString(w.match.ownerFor(w.seat, at)))
}

// ownerFor is whose a node is, as a seat sees it.
func (m *match) ownerFor(seat int, at grid.Point) string {
	switch m.terrain.At(at) {
	case nodeOf(seat):
		return ownedByMe
	case nodeOf(rival(seat)):
		return ownedByEnemy
	}
	return ownedByNobody
}

func (w *luaWorld) describeResource(r resource, table *lua.LTable) {
	describePlace(r.at, table)
	setNumber(table, "ready_in", max(r.readyAt-w.match.tick, 0))
}

func (w *luaWorld) luaTile(L *lua.LState) int {
	name := lua.LNil
	if at := arena.CheckPoint(L, 1); w.ground.Contains(at) {
		tile, _ := info.Tile(w.ground.At(at))
		name = lua.LString(tile.Name)
	}
	L.Push(name)
	return 1
}

// checkPlace reads an argument that is a table with x and y.
func checkPlace(L *lua.LState, argument int) grid.Point {
	table := L.CheckTable(argument)
	x, y := table.RawGetString("x"), table.RawGetString("y")
	if x.Type() != lua.LTNumber || y.Type() != lua.LTNumber {
		L.ArgError(argument, "a place needs the numbers x and y")
	}
	L.Push(x)
	L.Push(y)
	defer L.Pop(2)
	return arena.CheckPoint(L, L.GetTop()-1)
}

// search finds a path that avoids walls and some units, and charges the bot for it.
func (w *luaWorld) search(L *lua.LState, from, to grid.Point, avoid []*unit) ([]grid.Direction, bool) {
	if !w.ground.Contains(from) {
		return nil, false
	}
	var covered []byte
	for _, u := range avoid {
		if covered = append(covered, w.ground.At(u.at)); u.at != to {
			w.ground.Set(u.at, Wall)
		}
	}
	path, found := w.match.paths.Path(w.ground, passable, from, to)
	for i, u := range slices.Backward(avoid) {
		w.ground.Set(u.at, covered[i])
	}
	w.sandbox.Charge(L, len(avoid)+w.match.paths.Explored/2)
	return path, found
}

func (w *luaWorld) luaStepTo(L *lua.LState) int {
	from, to := checkPlace(L, 1), checkPlace(L, 2)
	path, found := w.search(L, from, to, w.match.units)
	if !found {
		path, _ = w.search(L, from, to, nil)
	}
	if len(path) == 0 {
		L.Push(lua.LNil)
		return 1
	}
	L.Push(lua.LString(path[0].String()))
	L.Push(lua.LNumber(len(path)))
	return 2
}

func (w *luaWorld) luaDistance(L *lua.LState) int {
	steps := lua.LNil
	if path, found := w.search(L, checkPlace(L, 1), checkPlace(L, 2), nil); found {
		steps = lua.LNumber(len(path))
	}
	L.Push(steps)
	return 1
}
