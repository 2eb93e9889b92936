package scripting

import (
	"math"
	"math/bits"

	lua "github.com/yuin/gopher-lua"
)

const radiansPerDegree = math.Pi / 180

// These have a shortcut in runSteps.
var (
	absolute   = ofOne(0, math.Abs)
	floor      = ofOne(0, math.Floor)
	squareRoot = ofOne(0, math.Sqrt)
	greatest   = metered(mathMax)
	least      = metered(mathMin)
)

func degrees(x float64) float64 { return x / radiansPerDegree }

func radians(x float64) float64 { return x * radiansPerDegree }

func ofOne(cost int, compute func(float64) float64) *lua.LFunction {
	return goFunction(func(s *Sandbox, L *lua.LState) int {
		s.spend(L, cost)
		return giveNumber(L, compute(checkNumber(L, 1)))
	})
}

func ofTwo(cost int, compute func(a, b float64) float64) *lua.LFunction {
	return goFunction(func(s *Sandbox, L *lua.LState) int {
		s.spend(L, cost)
		return giveNumber(L, compute(checkNumber(L, 1), checkNumber(L, 2)))
	})
}

// mathFmod takes a step for each bit of the quotient.
func mathFmod(m *meter, L *lua.LState) int {
	x, y := checkNumber(L, 1), checkNumber(L, 2)
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	m.spend(L, transcendentalCost+max(high-low, 0)/2)
	return giveNumber(L, math.Mod(x, y))
}

func mathMax(m *meter, L *lua.LState) int { return extreme(m, L, 1) }

func mathMin(m *meter, L *lua.LState) int { return extreme(m, L, -1) }

// extreme finds the first argument that lies furthest in a direction, 1 or -1.
func extreme(m *meter, L *lua.LState, direction float64) int {
	m.spend(L, L.GetTop()/valuesMovedPerInstruction)
	best := checkNumber(L, 1)
	for i := 2; i <= L.GetTop(); i++ {
		if x := checkNumber(L, i); x*direction > best*direction {
			best = x
		}
	}
	return giveNumber(L, best)
}

func mathModf(_ *meter, L *lua.LState) int {
	x := checkNumber(L, 1)
	whole, fraction := math.Modf(x)
	if math.IsInf(x, 0) {
		fraction = math.Copysign(0, x)
	}
	return giveNumber(L, whole) + giveNumber(L, fraction)
}

func mathFrexp(_ *meter, L *lua.LState) int {
	fraction, exponent := math.Frexp(checkNumber(L, 1))
	return give(L, lua.LNumber(fraction), boxInt(exponent))
}

func mathLdexp(_ *meter, L *lua.LState) int {
	return giveNumber(L, math.Ldexp(checkNumber(L, 1), checkInt(L, 2)))
}

// draw is math.random. It works from the generator's raw bits, so that replays
// do not depend on how a version of Go makes ranges from them.
func (s *Sandbox) draw(L *lua.LState) int {
	const floatBits = 53
	low, high := 1, 0
	switch L.GetTop() {
	case 0:
		return giveNumber(L, float64(s.random.Uint64()>>(64-floatBits))/(1<<floatBits))
	case 1:
		high = checkInt(L, 1)
	case 2:
		low = checkInt(L, 1)
		high = checkInt(L, 2)
	default:
		L.RaiseError("wrong number of arguments")
	}
	if low > high {
		L.ArgError(L.GetTop(), "interval is empty")
	}
	offset, _ := bits.Mul64(s.random.Uint64(), uint64(high-low+1))
	return give(L, boxInt(low+int(offset)))
}

func (s *Sandbox) randomseed(L *lua.LState) int {
	s.random.Seed(0, uint64(checkInt(L, 1)))
	return 0
}
