package scripting

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
)

const arithmeticAction = "perform arithmetic on"

// typeErrors pairs the start of gopher-lua's messages with the action in Lua's.
var typeErrors = []struct{ start, action string }{
	{"attempt to index a non-table", "index"},
	{"attempt to call a non-function", "call"},
	{"cannot perform ", arithmeticAction},
	{"__unm undefined", arithmeticAction},
	{"__len undefined", "get length of"},
}

var otherErrors = map[string]string{
	"registry overflow":                    stackOverflow,
	"for statement init must be a number":  "'for' initial value must be a number",
	"for statement limit must be a number": "'for' limit must be a number",
	"for statement step must be a number":  "'for' step must be a number",
	"too many recursions in gettable":      "loop in gettable",
	"too many recursions in settable":      "loop in settable",
}

// reword turns a message of gopher-lua's into Lua's, which names the variable
// at fault and never holds an address.
func reword(L *lua.LState, text string) string {
	position := prefix(innermostFrame(L).place())
	// With no Lua frame to name, gopher-lua leaves a lone space.
	message := strings.TrimPrefix(text, cmp.Or(position, " "))
	if known, ok := otherErrors[message]; ok {
		return position + known
	}
	if types, ok := strings.CutPrefix(message, "attempt to compare "); ok {
		if left, right, _ := strings.Cut(types, " with "); left == right {
			return position + "attempt to compare two " + left + " values"
		}
	}
	if found := badArgument.FindStringSubmatch(message); found != nil {
		return position + rewordBadArgument(L, found[1], found[2])
	}
	for _, known := range typeErrors {
		if strings.HasPrefix(message, known.start) {
			return position + rewordTypeError(L, known.action, message)
		}
	}
	return position + message
}

var badArgument = regexp.MustCompile(`(?s)^bad argument #(\d+) to .*? (\(.*)$`)

// rewordBadArgument counts as the caller does, for whom the a of a:b() is no argument.
func rewordBadArgument(L *lua.LState, ordinal, problem string) string {
	number, _ := strconv.Atoi(ordinal)
	origin := ""
	if caller := frameAt(L, 1); caller.isLua() {
		origin = compile.CalleeOrigin(caller.function.Proto, caller.pc())
	}
	kind, name, isNamed := strings.Cut(origin, " ")
	if !isNamed {
		name = "'?'"
	}
	if kind == compile.Method {
		number--
		if number == 0 {
			return fmt.Sprintf("calling %s on bad self %s", name, problem)
		}
	}
	return fmt.Sprintf("bad argument #%d to %s %s", number, name, problem)
}

func rewordTypeError(L *lua.LState, action, message string) string {
	running := frameAt(L, 0)
	if calledByGuard := frameAt(L, 1).function == nil; calledByGuard {
		return typeError(action, "", L.Get(1))
	}
	if running.isLua() {
		for _, operand := range running.operands() {
			value := operand.Constant
			if value == nil {
				_, value = L.GetLocal(running.debug, operand.Register+1)
			}
			if value != nil && !suits(action, value) {
				return typeError(action, compile.Origin(running.function.Proto, running.pc(), operand.Register), value)
			}
		}
	}
	// The value came from a metatable. Leave out the key, which may print as an address.
	message, _, _ = strings.Cut(message, " with key ")
	return message
}

func suits(action string, value lua.LValue) bool {
	switch action {
	case arithmeticAction:
		_, ok := asNumber(value)
		return ok
	case "index":
		return value.Type() == lua.LTTable
	}
	return false
}

func typeError(action, origin string, value lua.LValue) string {
	if strings.HasPrefix(origin, compile.LoopBound) {
		return origin + " must be a number"
	}
	if origin == "" {
		return fmt.Sprintf("attempt to %s a %v value", action, value.Type())
	}
	return fmt.Sprintf("attempt to %s %s (a %v value)", action, origin, value.Type())
}
