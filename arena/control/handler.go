package control

import (
	"fmt"

	"grimoire/assets/source"
	"grimoire/scripting"
)

// A Handler is the global function that a bot defines for its game to call each turn.
type Handler struct {
	// Sandbox is for the game to add its API to before the first call.
	Sandbox *scripting.Sandbox

	name, entry string
	loaded      bool
}

// NewHandler returns the handler of some name, in a new sandbox.
func (s *Script) NewHandler(name string) *Handler {
	return &Handler{Sandbox: s.NewSandbox(), name: name, entry: s.Seat.Bot.Entry}
}

// Call gives the function a world, and returns its result. The first call runs the bot's file.
func (h *Handler) Call(world func() scripting.Table) (scripting.Value, error) {
	if !h.loaded {
		h.loaded = true
		if err := h.load(); err != nil {
			return scripting.Value{}, err
		}
	}
	return h.Sandbox.Call(h.name, world().Value())
}

// CallForOrder is Call for a function that returns one order or nothing. Its error for anything else gives an example.
func (h *Handler) CallForOrder(world func() scripting.Table, example string) (Order, error) {
	result, err := h.Call(world)
	if order, isOrder := UnwrapOrder(result); isOrder {
		return order, err
	}
	return "", h.Blame(
		fmt.Sprintf("%s returned a %s; return an order, such as %s, or nothing", h.name, result.TypeName(), example))
}

// load retires a bot that is left with no function to call.
func (h *Handler) load() error {
	err := h.Sandbox.Load(h.entry)
	if h.Sandbox.Globals().Get(h.name).IsFunction() {
		return err
	}
	if err == nil {
		err = fmt.Errorf("it does not define the global function %s(world)", h.name)
	}
	return Retire(err)
}

// Blame is the error for a result that the game cannot use. It lies at the function's first line.
func (h *Handler) Blame(message string) error {
	place, isLua := h.Sandbox.Globals().Get(h.name).DefinedAt()
	if !isLua {
		place = source.Place{File: h.entry}
	}
	return source.Diagnostic{Place: place, Message: message}
}

// UnwrapOrder reads an order that Lua holds as a token. It takes nil and false for the empty order.
func UnwrapOrder(value scripting.Value) (order Order, isOrder bool) {
	text, isToken := value.AsToken()
	return Order(text), isToken || !value.IsTrue()
}
