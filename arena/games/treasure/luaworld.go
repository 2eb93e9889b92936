package treasure

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena/control"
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
		route, found := w.chart.routeTo(&w.view, control.CheckPoint(L, 1))
		return w.giveRoute(L, route, found)
	})
	w.explore = state.NewFunction(func(L *lua.LState) int {
		route, found := w.chart.explore(&w.view)
		return w.giveRoute(L, route, found)
	})
	return w
}

var (
	worldLayout = scripting.NewLayout("tick", "width", "height", "rules", "tile", "step_to", "explore", "me",
		"stash", "players", "stashes", "treasures", "messages")
	treasureLayout = scripting.NewLayout("name", "x", "y", "distance")
	playerLayout   = scripting.NewLayout("name", "x", "y", "distance", "health", "score", "carrying", "item")
	stashLayout    = scripting.NewLayout("name", "x", "y", "distance", "treasure", "mine")
	noticeLayout   = scripting.NewLayout("notice")
	errorLayout    = scripting.NewLayout("error")
)

// observe returns a new table each turn, so a bot may keep an old one to compare.
func (w *luaWorld) observe() *lua.LTable {
	state, v := w.sandbox.State(), &w.view
	w.match.Look(w.seat, v)
	w.chart.note(v)

	const entryBytes = 1 << 10
	w.sandbox.Expect((len(v.Players) + len(v.Stashes) + len(v.Items) + len(v.Messages)) * entryBytes)
	from, seat, known := v.You.At, w.seat, w.chart.terrain
	return worldLayout.Table(scripting.Int(v.Tick), scripting.Int(known.Width), scripting.Int(known.Height), w.rules,
		w.tile, w.stepTo, w.explore,
		playerTable(&v.You, from), stashTable(&v.Stash, from, seat),
		nearestFirst(state, v.Players, func(p *PlayerView) (*lua.LTable, int) {
			return playerTable(p, from), from.Radius(p.At)
		}),
		nearestFirst(state, v.Stashes, func(s *StashView) (*lua.LTable, int) {
			return stashTable(s, from, seat), from.Radius(s.At)
		}),
		nearestFirst(state, v.Items, func(item *ItemView) (*lua.LTable, int) {
			return thingTable(treasureLayout, item.Treasure.Name(), item.At, from), from.Radius(item.At)
		}),
		nearestFirst(state, v.Messages, func(m *Message) (*lua.LTable, int) { return messageTable(m), 0 }))
}

// nearestFirst makes a list. So little is in sight that deferring it would cost more than building it.
func nearestFirst[T any](L *lua.LState, things []T, describe func(*T) (table *lua.LTable, distance int)) *lua.LTable {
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
	return list
}

// thingTable has what players, stashes and treasures share, and then the layout's other fields.
func thingTable(layout scripting.Layout, name string, at, from grid.Point, more ...lua.LValue) *lua.LTable {
	var fields [8]lua.LValue
	shared := append(fields[:0], lua.LString(name), scripting.Int(at.X), scripting.Int(at.Y),
		scripting.Int(from.Radius(at)))
	return layout.Table(append(shared, more...)...)
}

func playerTable(p *PlayerView, from grid.Point) *lua.LTable {
	health, score := scripting.Int(p.Health), scripting.Int(p.Score)
	if p.Carrying() {
		return thingTable(playerLayout, p.Name, p.At, from, health, score, lua.LTrue, lua.LString(p.InHand.Name()))
	}
	return thingTable(playerLayout, p.Name, p.At, from, health, score, lua.LFalse)
}

func stashTable(s *StashView, from grid.Point, seat int) *lua.LTable {
	return thingTable(stashLayout, s.Name, s.At, from, scripting.Int(s.Count), lua.LBool(s.Seat == seat))
}

func messageTable(m *Message) *lua.LTable {
	if m.Error {
		return errorLayout.Table(lua.LString(m.Text))
	}
	return noticeLayout.Table(lua.LString(m.Text))
}

func (w *luaWorld) luaTile(L *lua.LState) int {
	known, p := w.chart.terrain, control.CheckPoint(L, 1)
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
