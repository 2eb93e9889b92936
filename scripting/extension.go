package scripting

import lua "github.com/yuin/gopher-lua"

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
