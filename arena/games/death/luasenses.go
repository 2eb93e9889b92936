package death

import (
	"cmp"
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
	seen  []*unit
	known []byte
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

func (m *mind) luaBases() scripting.Value {
	bases := scripting.NewTable()
	for _, s := range m.sides {
		at := []scripting.Value{scripting.IntValue(s.base.at.X), scripting.IntValue(s.base.at.Y)}
		base := scripting.NewList(len(at), func(i int) scripting.Value { return at[i] })
		base.Set("x", at[0])
		base.Set("y", at[1])
		bases.Set(s.name, base.Value())
	}
	return bases.Value()
}

func (m *mind) sees(c scripting.Call, p grid.Point) bool {
	c.Charge(min(m.unit.at.Steps(p), 2*m.vision) / squaresPerInstruction)
	return m.unit.at.Radius(p) <= m.vision && m.field.clearTo(m.unit.at, p, m.hides)
}

// hides lets a dead unit see out of its own corpse.
func (m *mind) hides(b *body) bool { return isOpaque(b) && b.unit != m.unit }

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
	for _, move := range u.pipe {
		if next := at.Step(move.direction); m.field.fits(&u.body, next) {
			at = next
		}
	}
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
	dx, dy := x-float64(m.unit.at.X), y-float64(m.unit.at.Y)
	// The conversion keeps a processor from fusing this with the sum.
	degrees := float64(number.Atan2(dx, -dy) * (180 / math.Pi))
	return math.Mod(degrees+float64(720-90*m.side.quarters), 360)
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

// inRange lists, nearest first, the other units within vision that pass a test. Some may be hidden.
func (m *mind) inRange(c scripting.Call, wanted func(*unit) bool) []*unit {
	seen, from := m.shared.seen[:0], m.unit.at
	looks := m.field.around(from, m.vision, func(other *unit) {
		if other != m.unit && wanted(other) {
			seen = append(seen, other)
		}
	})
	m.shared.seen = seen
	c.Charge(looks/squaresPerInstruction + len(seen)*bits.Len(uint(len(seen)))/2)
	slices.SortFunc(seen, func(a, b *unit) int {
		return cmp.Or(from.DistanceSquared(a.at)-from.DistanceSquared(b.at), a.at.Y-b.at.Y, a.at.X-b.at.X)
	})
	return seen
}

func (m *mind) luaNearby(c scripting.Call) scripting.Results {
	near := m.inRange(c, func(*unit) bool { return true })
	seen := near[:0]
	for _, other := range near {
		if m.sees(c, other.at) {
			c.Charge(costPerSighting)
			c.Allocate(bytesPerSighting)
			seen = append(seen, other)
		}
	}
	list := scripting.NewList(len(seen), func(i int) scripting.Value {
		return sightingRecord.Table(m.sandbox, sighting{m.match, seen[i]}).Value()
	})
	return c.Return(list.Value())
}

func (m *mind) luaNearestEnemy(c scripting.Call) scripting.Results {
	mayBeEnemy := func(other *unit) bool { return other.seat != m.unit.seat || m.showTeams == 0 }
	for _, other := range m.inRange(c, mayBeEnemy) {
		if m.sees(c, other.at) {
			x, y := scripting.IntValue(other.at.X), scripting.IntValue(other.at.Y)
			return c.Return(x, y, m.teamOf(other), m.flagOf(other))
		}
	}
	return c.Return()
}
