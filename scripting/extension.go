package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// An offer is a module that Go builds when Lua first requires it.
type offer struct {
	name  string
	build func() Table
}

// Offer lets require give a module by a name, unless the bot has such a file. Until then nothing is built, listed or
// counted, so an API can grow while every stored match takes the same course. A sandbox may have one such module.
func (s *Sandbox) Offer(name string, build func() Table) { s.offered = offer{name, build} }

// A Held is something of Go's that Lua keeps alive. It never changes, and holds no Value.
type Held interface {
	// Bytes is what it counts for in a bot's memory.
	Bytes() int
}

// NewHandle makes a value that Lua can keep and pass on, but not open. It allocates what is held.
func (c Call) NewHandle(held Held) Value {
	c.Allocate(userDataBytes + held.Bytes())
	data := c.sandbox.state.NewUserData()
	data.Value = held
	return seal(data)
}

// AsHandle reads what NewHandle made. It is nil for any other value.
func (v Value) AsHandle() Held {
	data, isData := v.open().(*lua.LUserData)
	if !isData {
		return nil
	}
	held, _ := data.Value.(Held)
	return held
}

// A standIn is a function that is called in place of a global that is nil.
type standIn struct {
	name string
	body func(Call) Results
}

// SetStandIn lets Lua call a function by the name of a global that is nil, with a string or a number first. Nothing
// else finds it: so it changes only what was an error, for any bot. A sandbox may have one such function.
func (s *Sandbox) SetStandIn(name string, body func(Call) Results) { s.standIn = standIn{name, body} }

// supplyStandIn prepares a call of nil.
func (r *runner) supplyStandIn(f *inside.Frame, in compile.Instruction) {
	s := r.sandbox
	if s.standIn.body == nil || r.count(in.B, r.above(f, in.A)) == 0 {
		return
	}
	first := r.register(f, in.A+1).Type()
	isNamed := compile.CalleeOrigin(f.Fn.Proto, f.Pc-1) == "global '"+s.standIn.name+"'"
	if isNamed && (first == lua.LTString || first == lua.LTNumber) {
		r.charge(len(f.Fn.Proto.DbgCalls) / valuesMovedPerInstruction) // for finding the name
		r.registers.Set(f.LocalBase+in.A, s.NewFunction(s.standIn.body).open())
	}
}
