package death

import (
	"math"
	"math/bits"
	"slices"

	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
	"grimoire/scripting/number"
)

// sharedValues are made once for all minds. Lua never gets the two lists, only copies of them.
type sharedValues struct {
	// flags has the empty text, and then each side's name.
	flags []scripting.Value
	// ticksShared is 1 more than the tick that tick, messages and senders are for.
	ticksShared       int
	tick              scripting.Value
	messages, senders scripting.Table
	// seen and known are scratch space.
	seen  []neighbour
	known []byte
	// bearings keeps some that have been worked out, which is slow.
	bearings [bearingsSide][bearingsSide]bearing
}

// share brings the shared values up to date.
func (m *match) share() {
	s := &m.shared
	if s.flags == nil {
		s.flags = scripting.StringValues(append([]string{""}, m.setup.SeatNames()...))
	}
	if s.ticksShared == m.tick+1 {
		return
	}
	s.ticksShared = m.tick + 1
	s.tick = scripting.IntValue(m.tick)
	s.messages = scripting.NewList(len(m.heard), func(i int) scripting.Value {
		return scripting.StringValue(m.heard[i].text)
	})
	s.senders = scripting.NewList(len(m.heard), func(i int) scripting.Value { return s.flags[1+m.heard[i].seat] })
}

// fractions has each hp or power that a unit may have, by its thousandths.
var fractions = func() (values [one + 1]scripting.Value) {
	for i := range values {
		values[i] = scripting.NumberValue(float64(i) / one)
	}
	return values
}()

func (m *match) flagOf(u *unit) scripting.Value { return m.shared.flags[u.flag] }

// teamOf is nil if units cannot tell teams by sight.
func (m *match) teamOf(u *unit) scripting.Value {
	if m.showTeams == 0 {
		return scripting.Value{}
	}
	return m.shared.flags[1+u.seat]
}

// What the senses cost in Lua instructions.
const (
	squaresPerInstruction = 4
	costPerSighting       = 24
	bytesPerSighting      = 700
)

var baseLayout = scripting.NewLayout("x", "y")

func (m *mind) luaBases() scripting.Value {
	bases := scripting.NewTable()
	for _, s := range m.sides {
		at := []scripting.Value{scripting.IntValue(s.base.at.X), scripting.IntValue(s.base.at.Y)}
		base := baseLayout.Table(at...)
		bases.Set(s.name, base.Refill(scripting.NewList(len(at), func(i int) scripting.Value { return at[i] })))
	}
	return bases.Value()
}

func (m *mind) sees(c scripting.Call, p grid.Point) bool {
	c.Charge(min(m.unit.at.Steps(p), 2*m.vision) / squaresPerInstruction)
	return m.unit.at.Radius(p) <= m.vision && m.field.inSight(m.unit.at, p, m.unit)
}

// What a square may hold.
const (
	squareEmpty = iota
	squareUnit
	squareNonunit
)

var (
	squareNames = []string{squareEmpty: "empty", squareUnit: "unit", squareNonunit: "nonunit"}
	luaSquares  = scripting.StringValues(squareNames)
)

func (m *match) squareAt(p grid.Point) int {
	switch b := m.field.at(p); {
	case b == nil:
		return squareEmpty
	case b.isLiving():
		return squareUnit
	}
	return squareNonunit
}

// luaSquare is env[dx][dy], which is nil for a square that is hidden.
func (m *mind) luaSquare(c scripting.Call, dx, dy int) scripting.Value {
	p := m.unit.at.Add(grid.Point{X: dx, Y: dy})
	if !m.sees(c, p) {
		return scripting.Value{}
	}
	return luaSquares[m.squareAt(p)]
}

func (m *mind) luaSetting(c scripting.Call) scripting.Results {
	name := settingNames[checkName(c, "setting", "setting", settingNames)]
	return c.Return(scripting.IntValue(m.setup.Settings[name]))
}

var settingNames = func() (names []string) {
	for _, setting := range settingTable {
		names = append(names, setting.Name)
	}
	return names
}()

// bound is where a unit will be once the moves in its pipe have come out, if no other unit moves.
func (m *mind) bound(c scripting.Call) grid.Point {
	u, at := m.unit, m.unit.at
	c.Charge((1 + len(u.pipe)) * (2 + len(u.squares)) / squaresPerInstruction)
	if m.knowsBound {
		return m.boundFor
	}
	for _, move := range u.pipe {
		if next := at.Step(move.direction); m.field.fits(&u.body, next) {
			at = next
		}
	}
	m.boundFor, m.knowsBound = at, true
	return at
}

func (m *mind) luaToward(c scripting.Call) scripting.Results {
	to, from := control.CheckPoint(c, 1), m.bound(c)
	if to == from {
		return c.Return()
	}
	offset := turned(grid.Point{X: to.X - from.X, Y: to.Y - from.Y}, -m.side.quarters)
	first := quartersToward(offset)
	if offset.X == 0 || offset.Y == 0 {
		return c.Return(luaMoves[first])
	}
	if first%2 == 0 {
		offset.Y = 0
	} else {
		offset.X = 0
	}
	return c.Return(luaMoves[first], luaMoves[quartersToward(offset)])
}

// degreesTo is the angle at which to fire at a point.
func (m *mind) degreesTo(c scripting.Call, x, y float64) float64 {
	const cost = 10
	c.Charge(cost)
	degrees := m.shared.bearing(x-float64(m.unit.at.X), y-float64(m.unit.at.Y)) + float64(720-90*m.side.quarters)
	for degrees >= 360 { // as exact as math.Mod, and far quicker
		degrees -= 360
	}
	return degrees
}

const bearingsSide = 32

// A bearing is the degrees from up of an offset, whose bits it has.
type bearing struct {
	dx, dy  uint64
	degrees float64
	known   bool
}

func (s *sharedValues) bearing(dx, dy float64) float64 {
	b := &s.bearings[int(dy)&(bearingsSide-1)][int(dx)&(bearingsSide-1)]
	if x, y := math.Float64bits(dx), math.Float64bits(dy); !b.known || b.dx != x || b.dy != y {
		// The conversion keeps a processor from fusing this with a sum.
		*b = bearing{x, y, float64(number.Atan2(dx, -dy) * (180 / math.Pi)), true}
	}
	return b.degrees
}

func (m *mind) luaAim(c scripting.Call) scripting.Results {
	return c.Return(scripting.NumberValue(m.degreesTo(c, checkFinite(c, 1), checkFinite(c, 2))))
}

// luaCanMove feels rather than sees: it knows what the unit would touch, even round a corner.
func (m *mind) luaCanMove(c scripting.Call) scripting.Results {
	direction := clockwise[(m.side.quarters+checkMove(c))%4]
	return c.Return(scripting.BoolValue(m.field.fits(&m.unit.body, m.bound(c).Step(direction))))
}

func (m *mind) luaClearShot(c scripting.Call) scripting.Results {
	to := control.CheckPoint(c, 1)
	return c.Return(scripting.BoolValue(m.sees(c, to) && m.wouldReach(c, to)))
}

// wouldReach follows the very line that a shot would, with its angle rounded.
func (m *mind) wouldReach(c scripting.Call, to grid.Point) bool {
	u, target := m.unit, m.field.at(to)
	c.Charge(u.at.Steps(to) / squaresPerInstruction)
	line := m.side.lineOfFire(u.at, tenths(m.degreesTo(c, float64(to.X), float64(to.Y))))
	return m.field.clearAlong(line, u.at.Steps(to), func(b *body) bool {
		return (b != target || b == rock) && m.stops(u, b)
	})
}

// inRange lists the other units within vision, but for those of one seat. Some may be hidden.
// It charges for sorting them, which is left to the caller.
func (m *mind) inRange(c scripting.Call, skipped int) []neighbour {
	near, looks := m.field.neighbours(m.shared.seen[:0], m.unit.at, m.vision, skipped)
	if skipped == noSeat {
		near = slices.DeleteFunc(near, func(n neighbour) bool { return n.body() == m.unit.index })
	}
	m.shared.seen = near
	c.Charge(looks/squaresPerInstruction + len(near)*bits.Len(uint(len(near)))/2)
	return near
}

func (m *mind) luaNearby(c scripting.Call) scripting.Results {
	near := m.inRange(c, noSeat)
	slices.Sort(near)
	seen := near[:0]
	for _, other := range near {
		if m.sees(c, other.at()) {
			c.Charge(costPerSighting)
			c.Allocate(bytesPerSighting)
			seen = append(seen, other)
		}
	}
	list := scripting.NewList(len(seen), func(i int) scripting.Value {
		return sightingRecord.Table(m.sandbox, sighting{m.match, m.field.unitOf(seen[i])}).Value()
	})
	return c.Return(list.Value())
}

func (m *mind) luaNearestEnemy(c scripting.Call) scripting.Results {
	friends := m.unit.seat
	if m.showTeams == 0 {
		friends = noSeat
	}
	near := m.inRange(c, friends)
	if len(near) == 0 {
		return c.Return()
	}
	// The nearest is usually in sight, and then the rest need no sorting.
	if nearest := slices.Min(near); m.sees(c, nearest.at()) {
		return m.giveEnemy(c, nearest)
	}
	slices.Sort(near)
	for _, other := range near[1:] {
		if m.sees(c, other.at()) {
			return m.giveEnemy(c, other)
		}
	}
	return c.Return()
}

func (m *mind) giveEnemy(c scripting.Call, n neighbour) scripting.Results {
	enemy := m.field.unitOf(n)
	return c.Return(scripting.IntValue(enemy.at.X), scripting.IntValue(enemy.at.Y), m.teamOf(enemy), m.flagOf(enemy))
}
