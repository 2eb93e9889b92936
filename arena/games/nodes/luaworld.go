package nodes

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena/control"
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
		w.rules.RawSetString(s.Name, lua.LNumber(m.value(s)))
	}
	sandbox.Keep(w.rules)
	w.tile = state.NewFunction(w.luaTile)
	w.stepTo = state.NewFunction(w.luaStepTo)
	w.distance = state.NewFunction(w.luaDistance)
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

var (
	worldLayout = scripting.NewLayout("tick", "width", "height", "team", "energy", "enemy_energy", "held", "enemy_held",
		"units", "enemies", "nodes", "resources", "rules", "tile", "step_to", "distance")
	unitLayout     = scripting.NewLayout("id", "x", "y", "health", "attack_cooldown", "scan_cooldown", "blocked")
	nodeLayout     = scripting.NewLayout("x", "y", "owner")
	resourceLayout = scripting.NewLayout("x", "y", "ready_in")
)

// observe returns a new table each turn, so a bot may keep an old one to compare.
func (w *luaWorld) observe() *lua.LTable {
	m, number := w.match, scripting.Int
	const bytesPerPlace = 1 << 10
	w.sandbox.Expect((len(m.units) + len(m.nodes) + len(m.resources)) * bytesPerPlace)
	own, enemy := &m.teams[w.seat], &m.teams[rival(w.seat)]
	return worldLayout.Table(number(m.tick), number(m.terrain.Width), number(m.terrain.Height), number(w.seat+1),
		number(own.energy), number(enemy.energy), number(own.held), number(enemy.held),
		listOf(w, m.unitsOf(w.seat), describeUnit), listOf(w, m.unitsOf(rival(w.seat)), describeUnit),
		listOf(w, m.nodes, w.describeNode), listOf(w, m.resources, w.describeResource), w.rules, w.tile,
		w.stepTo, w.distance)
}

func listOf[T any](w *luaWorld, items []T, describe func(T) *lua.LTable) *lua.LTable {
	list := w.sandbox.State().CreateTable(len(items), 0)
	for i, item := range items {
		list.RawSetInt(i+1, describe(item))
	}
	return list
}

func describeUnit(u *unit) *lua.LTable {
	number := scripting.Int
	return unitLayout.Table(number(u.number), number(u.at.X), number(u.at.Y),
		number(u.stats[statHealth]), number(u.stats[statAttackCooldown]), number(u.stats[statScanCooldown]),
		lua.LBool(u.blocked))
}

func (w *luaWorld) describeNode(at grid.Point) *lua.LTable {
	return nodeLayout.Table(scripting.Int(at.X), scripting.Int(at.Y), lua.LString(w.match.ownerFor(w.seat, at)))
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

func (w *luaWorld) describeResource(r resource) *lua.LTable {
	return resourceLayout.Table(scripting.Int(r.at.X), scripting.Int(r.at.Y),
		scripting.Int(max(r.readyAt-w.match.tick, 0)))
}

func (w *luaWorld) luaTile(L *lua.LState) int {
	name := lua.LNil
	if at := control.CheckPoint(L, 1); w.ground.Contains(at) {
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
	return control.CheckPoint(L, L.GetTop()-1)
}

// search finds a path that avoids walls and some units, and charges the bot for it.
func (w *luaWorld) search(L *lua.LState, from, to grid.Point, avoid []*unit) ([]grid.Direction, bool) {
	if !w.ground.Contains(from) {
		return nil, false
	}
	var covered []byte
	for _, u := range avoid {
		covered = append(covered, w.ground.At(u.at))
		if u.at != to {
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
