package scripting

import (
	"errors"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// A meter counts the instructions and memory that Lua uses, and holds all else
// that its charges depend on. So a Probe, which brings its own, changes none.
type meter struct {
	sandbox *Sandbox
	// left stays negative once the budget is gone, so every later instruction fails too.
	left     int
	memory   *Memory
	idle     []*lua.LState
	patterns patternCache
	// drained spares next(t) the deleted keys that it passed last time.
	drained position
	// buffer is for building a string while no Lua runs.
	buffer []byte
	// history is nil unless a debugger keeps one.
	history *History
}

// newMeter has a memory that no census frees, which bounds all that a Probe allocates.
func newMeter(s *Sandbox) meter {
	return meter{
		sandbox: s, left: s.config.Budget, memory: &Memory{limit: probeBytes, credit: probeBytes},
		patterns: patternCache{},
	}
}

var errBudget = errors.New("out of instructions")

func (m *meter) spent() bool { return m.left < 0 }

// spend takes instructions from the budget, for a Go function that does real
// work. It raises an error that Lua cannot catch when the budget is gone.
func (m *meter) spend(L *lua.LState, instructions int) {
	m.left = max(m.left, -1) - max(instructions, 0)
	if m.spent() {
		L.RaiseError("%v", errBudget)
	}
}

// chargeString pays for a string before it is built.
func (m *meter) chargeString(L *lua.LState, length int) {
	checkLength(L, length)
	m.spend(L, length/bytesCopiedPerInstruction)
	m.allocate(L, length)
}

func checkLength(L *lua.LState, length int) {
	if length > MaxStringBytes {
		L.RaiseError("string is longer than the limit of %d MiB", MaxStringBytes>>20)
	}
}

// chargeScan pays for looking at each byte of a string.
func (m *meter) chargeScan(L *lua.LState, text string) {
	m.spend(L, len(text)/bytesScannedPerInstruction)
}

// substring copies part of a string, since sharing would keep the whole alive where no census sees it.
func (m *meter) substring(L *lua.LState, whole, part string) lua.LValue {
	switch {
	case len(whole) <= shortStringBytes || len(part) == len(whole):
		return lua.LString(part)
	case len(part) == 1:
		return singleBytes[part[0]]
	}
	m.chargeString(L, len(part))
	return lua.LString(strings.Clone(part))
}

var singleBytes = func() (boxed [256]lua.LValue) {
	for i := range boxed {
		boxed[i] = lua.LString([]byte{byte(i)})
	}
	return boxed
}()

// hashCost is the price of finding a value among a table's keys, or of testing it for equality.
func hashCost(value lua.LValue) int {
	text, _ := value.(lua.LString)
	return len(text) / bytesHashedPerInstruction
}

// orderCost is the price of a < b.
func orderCost(a, b lua.LValue) int {
	left, _ := a.(lua.LString)
	right, _ := b.(lua.LString)
	return min(len(left), len(right)) / bytesScannedPerInstruction
}

// readNumber is asNumber, and pays for reading a string.
func readNumber(L *lua.LState, value lua.LValue) (float64, bool) {
	switch v := value.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		sandboxOf(L).spend(L, numberTextCost+min(len(v), MaxLineBytes))
	}
	return asNumber(value)
}

// namingCost is the price of listing the globals of compiled code, which takes gopher-lua quadratic time.
func namingCost(proto *lua.FunctionProto) int {
	const pairsPerInstruction = 16
	names := len(inside.Names(proto))
	cost := names * names / pairsPerInstruction
	for _, inner := range proto.FunctionPrototypes {
		cost += namingCost(inner)
	}
	return cost
}
