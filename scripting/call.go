package scripting

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting/internal/inside"
)

// A Call is a call from Lua to one of a game's functions. It holds until that function returns.
// Arguments count from 1. A method that raises a Lua error does not return.
type Call struct {
	sandbox *Sandbox
	thread  *lua.LState
}

// Results are what a function gives to Lua. Call.Return makes them.
type Results struct{ count int }

// NewFunction makes a function for Lua to call. Its body must Charge for any
// real work, Allocate what it makes, and leave no trace while Probing.
func (s *Sandbox) NewFunction(body func(Call) Results) Value {
	return seal(s.state.NewFunction(func(L *lua.LState) int {
		s.readsGame()
		return body(Call{s, L}).count
	}))
}

// NewMethod is NewFunction for a method of a subject. It spares each call a closure, which
// with a thousand sandboxes would seldom be in the processor's cache.
func NewMethod[S any](s *Sandbox, subject S, body func(S, Call) Results) Value {
	return seal(s.state.NewFunction(func(L *lua.LState) int {
		s.readsGame()
		return body(subject, Call{s, L}).count
	}))
}

// Return gives values to Lua. It is a function's last act.
func (c Call) Return(values ...Value) Results {
	for _, value := range values {
		push(c.thread, value.open())
	}
	return Results{len(values)}
}

// Sandbox is the one that the call runs in.
func (c Call) Sandbox() *Sandbox { return c.sandbox }

// Probing reports whether the debugger makes the call, and not the bot.
func (c Call) Probing() bool { return c.sandbox.probing() }

// Arg is an argument, or nil if there are too few.
func (c Call) Arg(n int) Value { return seal(inside.Argument(c.thread, n)) }

// ArgCount is how many arguments there are.
func (c Call) ArgCount() int { return c.thread.GetTop() }

// CheckString reads a string or a number, and raises an error for anything else.
func (c Call) CheckString(n int) string { return c.thread.CheckString(n) }

// CheckNumber reads a number or a string that spells one, and raises an error for anything else.
func (c Call) CheckNumber(n int) float64 {
	const longestNumeral = 64 // reading more would take time that is not charged
	switch given := inside.Argument(c.thread, n).(type) {
	case lua.LNumber:
		return float64(given)
	case lua.LString:
		if len(given) > longestNumeral {
			c.RaiseNotNumber(n)
		}
	}
	return float64(c.thread.CheckNumber(n))
}

// CheckTable reads a table, and raises an error for anything else.
func (c Call) CheckTable(n int) Table { return Table{c.thread.CheckTable(n)} }

// Raise raises an error that Lua may catch.
func (c Call) Raise(message string) { c.thread.RaiseError("%s", message) }

// RaiseAt is Raise for a mistake that lies elsewhere than in the call.
func (c Call) RaiseAt(mistake source.Diagnostic) {
	c.sandbox.spend(c.thread, errorCost)
	c.sandbox.files[mistake.File] = true // so that the place is not taken for a part of the message
	(&failure{value: syntaxError(&mistake), place: mistake.Place}).raise()
}

// RaiseAbout raises an error that names an argument and the function.
func (c Call) RaiseAbout(n int, message string) { c.thread.ArgError(n, message) }

// RaiseNotNumber raises the error for an argument that should have been a number.
func (c Call) RaiseNotNumber(n int) { c.thread.TypeError(n, lua.LTNumber) }

// Charge takes instructions from the budget. When that is gone, it raises an error that Lua cannot catch.
func (c Call) Charge(instructions int) { c.sandbox.spend(c.thread, instructions) }

// Allocate notes the bytes of values that are about to be made. If they do not
// fit, it raises an error that Lua cannot catch.
func (c Call) Allocate(bytes int) { c.sandbox.allocate(c.thread, bytes) }

// Count is how many entries a table has, without a deferred one. It charges for
// passing over them, and over the table's empty slots and deleted keys.
func (c Call) Count(table Table) (count int) {
	c.sandbox.chargeWalk(c.thread, table.table)
	for range table.present {
		count++
	}
	return count
}

// NewGrid makes a value that Lua can only index twice, as in grid[dx][dy], which calls at.
// If an index is not a whole number within the radius, the result is nil, and never an error.
// The debugger shows the label.
func (s *Sandbox) NewGrid(label string, radius int, at func(c Call, dx, dy int) Value) Value {
	metatable := func(index func(Call) Results) *lua.LTable {
		events := NewTable()
		events.Set("__index", s.NewFunction(index))
		events.Set("__metatable", BoolValue(false))
		return events.table
	}
	outside := -radius - 1
	offset := func(c Call) int {
		n, isNumber := c.Arg(2).AsNumber()
		if isNumber && math.Abs(n) <= float64(radius) && n == float64(int(n)) {
			return int(n)
		}
		return outside
	}
	column := metatable(func(c Call) Results {
		dx, _ := c.thread.ToUserData(1).Value.(int)
		dy := offset(c)
		if dx == outside || dy == outside {
			return c.Return()
		}
		return c.Return(at(c, dx, dy))
	})
	var columns []Value // each is made when it is first asked for
	return seal(&lua.LUserData{Value: label, Metatable: metatable(func(c Call) Results {
		if columns == nil {
			columns = make([]Value, 2*radius+2)
		}
		dx := offset(c)
		if columns[dx-outside].IsNil() {
			columns[dx-outside] = seal(&lua.LUserData{Value: dx, Metatable: column})
		}
		return c.Return(columns[dx-outside])
	})})
}
