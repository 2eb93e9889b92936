package scripting

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// These serve runSteps, and must stay small enough to be inlined. A test of a type, and then a
// plain assertion, compiles to fewer jumps than an assertion that gives two results.

func isNumber(value lua.LValue) bool {
	_, is := value.(lua.LNumber)
	return is
}

func numberIn(value lua.LValue) lua.LNumber { return value.(lua.LNumber) }

func isTable(value lua.LValue) bool {
	_, is := value.(*lua.LTable)
	return is
}

func surelyTable(value lua.LValue) *inside.Table { return inside.TableOf(value.(*lua.LTable)) }

// tableIn is nil for a value that is not a table.
func tableIn(value lua.LValue) *inside.Table {
	table, _ := value.(*lua.LTable)
	return inside.TableOf(table)
}

func isTrue(value lua.LValue) bool {
	if _, isBool := value.(lua.LBool); isBool {
		return bool(value.(lua.LBool))
	}
	return !isNil(value)
}

// naturalOf is a number that is whole and not negative. For any other, isNatural is false.
func naturalOf(x lua.LNumber) uint { return uint(uint32(inside.Rounded(x, 0))) }

func isNatural(x lua.LNumber) bool {
	return math.Float64bits(float64(uint32(naturalOf(x)))) == math.Float64bits(float64(x))
}

func operandOf(step *inside.Step, registers inside.Window, slot inside.Slot) lua.LValue {
	if slot == constantSlot {
		return step.Constant
	}
	return *registers.At(slot)
}

// hasRoomForCall reports whether a call that reaches a register would neither grow a stack nor pay for one.
// A call is charged for its caller's depth, and an iterator's for one more.
func (r *runner) hasRoomForCall(f *inside.Frame, reach inside.Slot, deeper int) bool {
	return r.stackIsPaidFor(f.Idx+deeper) && f.Idx+1 < MaxCallDepth &&
		f.LocalBase+int(reach/inside.SlotBytes) < len(r.registers.Array)
}

// callOf gives a call's register, and how many arguments it has and results it wants.
func callOf(f *inside.Frame, step *inside.Step) (base, arguments, wanted int) {
	const slot = inside.SlotBytes
	return f.LocalBase + int(step.A/slot), int((step.B - step.A) / slot), int(step.C/slot) - 1
}

// classOf is a table's __index, if that is a table and the first field of its metatable, as it usually is.
func classOf(table *inside.Table) *inside.Table {
	if metatable := tableIn(table.Metatable); metatable != nil && metatable.Has(0, indexEvent.Name) {
		return tableIn(metatable.Values[0])
	}
	return nil
}

func canFloor(x lua.LNumber) bool { return math.Abs(float64(x)) < math.MaxInt32 }

// floorOf is math.Floor, which on some processors is a call.
func floorOf(x lua.LNumber) lua.LNumber {
	whole := int(x)
	if lua.LNumber(whole) > x {
		whole--
	}
	return lua.LNumber(whole)
}

// areSameText is a == b, without a call.
func areSameText(a, b lua.LString) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) {
		if a[i] != b[i] {
			return false
		}
	}
	return true
}
