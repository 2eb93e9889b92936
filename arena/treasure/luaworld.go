package treasure

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// A luaWorld makes the `world` that a bot is given each turn, from its seat's View.
type luaWorld struct {
	match                 *Match
	seat                  int
	sandbox               *scripting.Sandbox
	view                  View
	chart                 *chart
	rules                 *lua.LTable
	tile, stepTo, explore *lua.LFunction
}

const unseenName = "unseen"

func newLuaWorld(m *Match, seat int, sandbox *scripting.Sandbox) *luaWorld {
	state := sandbox.State()
	w := &luaWorld{match: m, seat: seat, sandbox: sandbox, chart: newChart(m.terrain.Width, m.terrain.Height)}
	w.rules = state.CreateTable(0, len(settingTable))
	for _, setting := range settingTable {
		w.rules.RawSetString(setting.Name, lua.LNumber(m.setup.Settings[setting.Name]))
	}
	sandbox.Keep(w.rules)
	w.tile = state.NewFunction(w.luaTile)
	w.stepTo = state.NewFunction(func(L *lua.LState) int {
		route, found := w.chart.routeTo(&w.view, arena.CheckPoint(L, 1))
		return w.giveRoute(L, route, found)
	})
	w.explore = state.NewFunction(func(L *lua.LState) int {
		route, found := w.chart.explore(&w.view)
		return w.giveRoute(L, route, found)
	})
	return w
}

// observe returns a new table each turn, so a bot may keep an old one to compare.
func (w *luaWorld) observe() *lua.LTable {
	state, v := w.sandbox.State(), &w.view
	w.match.Look(w.seat, v)
	w.chart.note(v)

	world := state.CreateTable(0, 13)
	world.RawSetString("tick", lua.LNumber(v.Tick))
	world.RawSetString("width", lua.LNumber(w.chart.terrain.Width))
	world.RawSetString("height", lua.LNumber(w.chart.terrain.Height))
	world.RawSetString("rules", w.rules)
	world.RawSetString("tile", w.tile)
	world.RawSetString("step_to", w.stepTo)
	world.RawSetString("explore", w.explore)
	from, seat := v.You.At, w.seat
	world.RawSetString("me", playerTable(state, &v.You, from))
	world.RawSetString("stash", stashTable(state, &v.Stash, from, seat))

	const entryBytes = 1 << 10
	w.sandbox.Expect((len(v.Players) + len(v.Stashes) + len(v.Items) + len(v.Messages)) * entryBytes)
	setList(state, world, "players", v.Players, func(p *PlayerView) (*lua.LTable, int) {
		return playerTable(state, p, from), from.Radius(p.At)
	})
	setList(state, world, "stashes", v.Stashes, func(s *StashView) (*lua.LTable, int) {
		return stashTable(state, s, from, seat), from.Radius(s.At)
	})
	setList(state, world, "treasures", v.Items, func(item *ItemView) (*lua.LTable, int) {
		return thingTable(state, item.Treasure.Name(), item.At, from, 0), from.Radius(item.At)
	})
	setList(state, world, "messages", v.Messages, func(m *Message) (*lua.LTable, int) { return messageTable(state, m), 0 })
	return world
}

// setList gives the world a list, nearest first. So little is in sight that deferring it would cost more than building it.
func setList[T any](L *lua.LState, world *lua.LTable, name string, things []T, describe func(*T) (table *lua.LTable, distance int)) {
	type entry struct {
		table    *lua.LTable
		distance int
	}
	entries := make([]entry, len(things))
	for i := range things {
		entries[i].table, entries[i].distance = describe(&things[i])
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return a.distance - b.distance })
	list := L.CreateTable(len(entries), 0)
	for i, e := range entries {
		list.RawSetInt(i+1, e.table)
	}
	world.RawSetString(name, list)
}

// thingTable has what players, stashes and treasures share, and room for more fields.
func thingTable(L *lua.LState, name string, at, from grid.Point, more int) *lua.LTable {
	table := L.CreateTable(0, 4+more)
	table.RawSetString("name", lua.LString(name))
	table.RawSetString("x", lua.LNumber(at.X))
	table.RawSetString("y", lua.LNumber(at.Y))
	table.RawSetString("distance", lua.LNumber(from.Radius(at)))
	return table
}

func playerTable(L *lua.LState, p *PlayerView, from grid.Point) *lua.LTable {
	table := thingTable(L, p.Name, p.At, from, 4)
	table.RawSetString("health", lua.LNumber(p.Health))
	table.RawSetString("score", lua.LNumber(p.Score))
	table.RawSetString("carrying", lua.LBool(p.Carrying()))
	if p.Carrying() {
		table.RawSetString("item", lua.LString(p.InHand.Name()))
	}
	return table
}

func stashTable(L *lua.LState, s *StashView, from grid.Point, seat int) *lua.LTable {
	table := thingTable(L, s.Name, s.At, from, 2)
	table.RawSetString("treasure", lua.LNumber(s.Count))
	table.RawSetString("mine", lua.LBool(s.Seat == seat))
	return table
}

func messageTable(L *lua.LState, m *Message) *lua.LTable {
	table, key := L.CreateTable(0, 1), "notice"
	if m.Error {
		key = "error"
	}
	table.RawSetString(key, lua.LString(m.Text))
	return table
}

func (w *luaWorld) luaTile(L *lua.LState) int {
	known, p := w.chart.terrain, arena.CheckPoint(L, 1)
	if !known.Contains(p) {
		return give(L, lua.LNil)
	}
	tile, seen := info.Tile(known.At(p))
	if !seen {
		return give(L, lua.LString(unseenName))
	}
	return give(L, lua.LString(tile.Name), lua.LNumber(w.chart.seenAt[known.Index(p)]))
}

func (w *luaWorld) giveRoute(L *lua.LState, route grid.Route, found bool) int {
	work := w.chart.work
	w.chart.work = 0
	w.sandbox.Charge(L, work/2)
	if !found || route.Steps == 0 {
		return give(L, lua.LNil)
	}
	return give(L, lua.LString(route.First.String()), lua.LNumber(route.Steps))
}
