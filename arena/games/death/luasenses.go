package death

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
	"grimoire/scripting/number"
)

// senses is what a mind keeps from tick to tick to tell its unit of the world.
type senses struct {
	messageList, senderList *lua.LTable
	// columns holds each env[dx] that has been asked for.
	columns []lua.LValue
}

// airwaves is what all minds share, as values that Lua cannot change.
type airwaves struct {
	// tick is 1 more than the one that the rest is for.
	tick           int
	now            lua.LValue
	texts, senders []lua.LValue
	// flags has the empty text, and then each side's name.
	flags []lua.LValue
	// seen is scratch space.
	seen []*unit
}

func (m *match) tuneIn() *airwaves {
	a := &m.airwaves
	if a.flags == nil {
		a.flags = luaStrings(append([]string{""}, m.setup.SeatNames()...))
	}
	if a.tick != m.tick+1 {
		a.tick = m.tick + 1
		a.now = lua.LNumber(m.tick)
		a.texts = a.texts[:0]
		a.senders = a.senders[:0]
		for _, heard := range m.heard {
			a.texts = append(a.texts, lua.LString(heard.text))
			a.senders = append(a.senders, a.flags[1+heard.seat])
		}
	}
	return a
}

// What the senses cost in Lua instructions.
const (
	squaresPerInstruction = 4
	costPerSighting       = 24
	bytesPerSighting      = 700
)

func (m *mind) addSenses() {
	state, set, u := m.sandbox.State(), m.globals.RawSetString, m.unit
	m.messageList = state.CreateTable(0, 0)
	m.senderList = state.CreateTable(0, 0)
	m.sandbox.Keep(m.messageList)
	m.sandbox.Keep(m.senderList)
	bases := state.CreateTable(0, len(m.sides))
	for _, s := range m.sides {
		at := state.CreateTable(2, 2)
		at.Append(lua.LNumber(s.base.at.X))
		at.Append(lua.LNumber(s.base.at.Y))
		at.RawSetString("x", at.RawGetInt(1))
		at.RawSetString("y", at.RawGetInt(2))
		bases.RawSetString(s.name, at)
	}
	set("bases", bases)
	set("team", lua.LString(m.side.name))
	set("id", lua.LNumber(u.id-m.side.id))
	set("facing", lua.LString(clockwise[m.side.quarters].String()))
	set("vision", lua.LNumber(m.vision))
	set("width", lua.LNumber(m.field.width))
	set("height", lua.LNumber(m.field.height))
	set("env", m.newEnv(state))
	m.define("setting", m.luaSetting)
	m.define("toward", m.luaToward)
	m.define("aim", m.luaAim)
	m.define("can_move", m.luaCanMove)
	m.define("clear_shot", m.luaClearShot)
	m.define("nearby", m.luaNearby)
	m.define("nearest_enemy", m.luaNearestEnemy)
}

// sense sets the variables that change.
func (m *mind) sense() {
	a, u, set := m.tuneIn(), m.unit, func(name string, value lua.LValue) { scripting.Overwrite(m.globals, name, value) }
	set("tick", a.now)
	set("x", scripting.Int(u.at.X))
	set("y", scripting.Int(u.at.Y))
	set("hp", lua.LNumber(u.hp)/one)
	set("power", lua.LNumber(u.power)/one)
	set("flag", a.flags[u.flag])
	set("ready", lua.LBool(u.isReady(m.tick)))
	set("blocked", lua.LBool(u.blocked))
	scripting.Refill(m.messageList, a.texts)
	scripting.Refill(m.senderList, a.senders)
	set("messages", m.messageList)
	set("senders", m.senderList)
}

var (
	squareNames                   = []string{"empty", "unit", "nonunit"}
	luaEmpty, luaUnit, luaNonunit = luaStrings(squareNames)[0], luaStrings(squareNames)[1], luaStrings(squareNames)[2]
)

// newEnv looks at a square only when Lua asks about it.
func (m *mind) newEnv(state *lua.LState) lua.LValue {
	indexed := func(index lua.LGFunction) *lua.LTable {
		metatable := state.CreateTable(0, 2)
		metatable.RawSetString("__index", state.NewFunction(index))
		metatable.RawSetString("__metatable", lua.LFalse)
		return metatable
	}
	offset := func(L *lua.LState) (int, bool) {
		n, isNumber := L.Get(2).(lua.LNumber)
		return int(n), isNumber && math.Abs(float64(n)) <= float64(m.vision) && n == lua.LNumber(int(n))
	}
	column := indexed(func(L *lua.LState) int {
		dx, _ := L.ToUserData(1).Value.(int)
		dy, inView := offset(L)
		if !inView || dx < -m.vision {
			return 0
		}
		L.Push(m.look(L, m.unit.at.Add(grid.Point{X: dx, Y: dy})))
		return 1
	})
	return &lua.LUserData{Value: "env[dx][dy]", Metatable: indexed(func(L *lua.LState) int {
		dx, inView := offset(L)
		if !inView {
			dx = -m.vision - 1 // a column in which nothing is seen, so that env[dx][dy] is never an error
		}
		if m.columns == nil {
			m.columns = make([]lua.LValue, 2*m.vision+2)
		}
		held := &m.columns[dx+m.vision+1]
		if *held == nil {
			*held = &lua.LUserData{Value: dx, Metatable: column}
		}
		L.Push(*held)
		return 1
	})}
}

func (m *mind) sees(L *lua.LState, p grid.Point) bool {
	m.sandbox.Charge(L, min(m.unit.at.Steps(p), 2*m.vision)/squaresPerInstruction)
	return m.unit.at.Radius(p) <= m.vision && m.field.clearTo(m.unit.at, p, m.hides)
}

// hides lets a dead unit see out of its own corpse.
func (m *mind) hides(b *body) bool { return isOpaque(b) && b.unit != m.unit }

// look is nil for a square that is hidden.
func (m *mind) look(L *lua.LState, p grid.Point) lua.LValue {
	switch b := m.field.at(p); {
	case !m.sees(L, p):
		return lua.LNil
	case b == nil:
		return luaEmpty
	case b.isLiving():
		return luaUnit
	}
	return luaNonunit
}

func (m *mind) luaSetting(L *lua.LState) int {
	L.Push(lua.LNumber(m.setup.Settings[settingNames[m.checkName(L, "setting", "setting", settingNames)]]))
	return 1
}

var settingNames = func() (names []string) {
	for _, setting := range settingTable {
		names = append(names, setting.Name)
	}
	return names
}()

// bound is where a unit will be once the moves in its pipe have come out, if no other unit moves.
func (m *mind) bound(L *lua.LState) grid.Point {
	u, at := m.unit, m.unit.at
	m.sandbox.Charge(L, (1+len(u.pipe))*(2+len(u.squares))/squaresPerInstruction)
	for _, move := range u.pipe {
		if next := at.Step(move.direction); m.field.fits(&u.body, next) {
			at = next
		}
	}
	return at
}

func (m *mind) luaToward(L *lua.LState) int {
	to, from := control.CheckPoint(L, 1), m.bound(L)
	if to == from {
		return 0
	}
	offset := turned(grid.Point{X: to.X - from.X, Y: to.Y - from.Y}, -m.side.quarters)
	first := quartersToward(offset)
	L.Push(luaMoves[first])
	if offset.X == 0 || offset.Y == 0 {
		return 1
	}
	if first%2 == 0 {
		offset.Y = 0
	} else {
		offset.X = 0
	}
	L.Push(luaMoves[quartersToward(offset)])
	return 2
}

// degreesTo is the angle at which to fire at a point.
func (m *mind) degreesTo(L *lua.LState, x, y float64) float64 {
	const cost = 10
	m.sandbox.Charge(L, cost)
	dx, dy := x-float64(m.unit.at.X), y-float64(m.unit.at.Y)
	// The conversion keeps a processor from fusing this with the sum.
	degrees := float64(number.Atan2(dx, -dy) * (180 / math.Pi))
	return math.Mod(degrees+float64(720-90*m.side.quarters), 360)
}

func (m *mind) luaAim(L *lua.LState) int {
	L.Push(lua.LNumber(m.degreesTo(L, checkFinite(L, 1), checkFinite(L, 2))))
	return 1
}

// luaCanMove feels rather than sees: it knows what the unit would touch, even round a corner.
func (m *mind) luaCanMove(L *lua.LState) int {
	direction := clockwise[(m.side.quarters+m.checkMove(L))%4]
	L.Push(lua.LBool(m.field.fits(&m.unit.body, m.bound(L).Step(direction))))
	return 1
}

func (m *mind) luaClearShot(L *lua.LState) int {
	to := control.CheckPoint(L, 1)
	L.Push(lua.LBool(m.sees(L, to) && m.wouldReach(L, to)))
	return 1
}

// wouldReach follows the very line that a shot would, with its angle rounded.
func (m *mind) wouldReach(L *lua.LState, to grid.Point) bool {
	u, target := m.unit, m.field.at(to)
	m.sandbox.Charge(L, u.at.Steps(to)/squaresPerInstruction)
	line := m.side.lineOfFire(u.at, tenths(m.degreesTo(L, float64(to.X), float64(to.Y))))
	return m.field.clearAlong(line, u.at.Steps(to), func(b *body) bool {
		return (b != target || b == rock) && m.stops(u, b)
	})
}

// inRange lists, nearest first, the other units within vision that pass a test. Some may be hidden.
func (m *mind) inRange(L *lua.LState, wanted func(*unit) bool) []*unit {
	seen, from := m.airwaves.seen[:0], m.unit.at
	looks := m.field.around(from, m.vision, func(other *unit) {
		if other != m.unit && wanted(other) {
			seen = append(seen, other)
		}
	})
	m.airwaves.seen = seen
	m.sandbox.Charge(L, looks/squaresPerInstruction+len(seen)*bits.Len(uint(len(seen)))/2)
	slices.SortFunc(seen, func(a, b *unit) int {
		return cmp.Or(from.DistanceSquared(a.at)-from.DistanceSquared(b.at), a.at.Y-b.at.Y, a.at.X-b.at.X)
	})
	return seen
}

// teamOf is nil if units cannot tell teams by sight.
func (m *mind) teamOf(other *unit) lua.LValue {
	if m.showTeams == 0 {
		return lua.LNil
	}
	return m.airwaves.flags[1+other.seat]
}

var sightingLayout = scripting.NewLayout("x", "y", "size", "flag", "team")

func (m *mind) luaNearby(L *lua.LState) int {
	list := L.CreateTable(0, 0)
	for _, other := range m.inRange(L, func(*unit) bool { return true }) {
		if m.sees(L, other.at) {
			m.sandbox.Charge(L, costPerSighting)
			m.sandbox.Allocate(L, bytesPerSighting)
			fields := []lua.LValue{
				scripting.Int(other.at.X), scripting.Int(other.at.Y), scripting.Int(len(other.squares)),
				m.airwaves.flags[other.flag], m.teamOf(other),
			}
			if m.showTeams == 0 {
				fields = fields[:len(fields)-1]
			}
			list.Append(sightingLayout.Table(fields...))
		}
	}
	L.Push(list)
	return 1
}

func (m *mind) luaNearestEnemy(L *lua.LState) int {
	for _, other := range m.inRange(L, func(other *unit) bool {
		return other.seat != m.unit.seat || m.showTeams == 0
	}) {
		if m.sees(L, other.at) {
			L.Push(lua.LNumber(other.at.X))
			L.Push(lua.LNumber(other.at.Y))
			L.Push(m.teamOf(other))
			L.Push(m.airwaves.flags[other.flag])
			return 4
		}
	}
	return 0
}
