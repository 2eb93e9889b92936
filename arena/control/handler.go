package control

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/assets/wording"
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
func (h *Handler) Call(world func() *lua.LTable) (lua.LValue, error) {
	if !h.loaded {
		h.loaded = true
		if err := h.load(); err != nil {
			return lua.LNil, err
		}
	}
	return h.Sandbox.Call(h.name, world())
}

// load retires a bot that is left with no function to call.
func (h *Handler) load() error {
	err := h.Sandbox.Load(h.entry)
	if h.function() != nil {
		return err
	}
	if err == nil {
		err = fmt.Errorf("it does not define the global function %s(world)", h.name)
	}
	return Retire(err)
}

func (h *Handler) function() *lua.LFunction {
	function, _ := h.Sandbox.State().G.Global.RawGetString(h.name).(*lua.LFunction)
	return function
}

// Blame is the error for a result that the game cannot use. It lies at the function's first line.
func (h *Handler) Blame(message string) error {
	place := source.Place{File: h.entry}
	if function := h.function(); function != nil && function.Proto != nil {
		place = source.Place{File: function.Proto.SourceName, Line: function.Proto.LineDefined}
	}
	return source.Diagnostic{Place: place, Message: message}
}

// WrapOrder makes the value that stands for an order in Lua, which bots cannot forge or change.
func WrapOrder(state *lua.LState, order Order) *lua.LUserData {
	data := state.NewUserData()
	data.Value = order
	return data
}

// UnwrapOrder takes nil and false for the empty order.
func UnwrapOrder(value lua.LValue) (order Order, isOrder bool) {
	if data, isData := value.(*lua.LUserData); isData {
		order, isOrder = data.Value.(Order)
	}
	return order, isOrder || lua.LVIsFalse(value)
}

// CheckName reads an argument that must be one of some names, in any letter case.
func CheckName(L *lua.LState, argument int, function, what string, names []string) int {
	given, isString := L.Get(argument).(lua.LString)
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, string(given)) }); i >= 0 {
		return i
	}
	found, hint := L.Get(argument).Type().String(), ""
	if isString {
		found = fmt.Sprintf("%q", wording.Clip(string(given), 40))
		hint = wording.DidYouMean(string(given), names)
	}
	if hint == "" {
		hint = "; use one of " + strings.Join(names, ", ")
	}
	L.RaiseError("%s: %s is not a %s%s", function, found, what, hint)
	return 0
}
