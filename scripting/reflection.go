package scripting

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// mostTracedCalls is where a traceback is cut.
const mostTracedCalls = 20

// A tracedCall is a line of a traceback.
type tracedCall struct {
	place source.Place
	proto *lua.FunctionProto
	// caller is nil unless Lua made the call, at callerPc.
	caller   *lua.FunctionProto
	callerPc int
}

// appendCalls adds the calls of Lua functions on one thread, innermost first, but for those below some level.
func appendCalls(calls []tracedCall, L *lua.LState, level int) []tracedCall {
	f := inside.Running(L)
	for depth := 0; f != nil && len(calls) <= mostTracedCalls && depth < MaxNesting; depth++ {
		if proto := f.Fn.Proto; depth >= level && !f.Fn.IsG {
			line := max(proto.DbgSourcePositions[max(f.Pc-1, 0)], proto.LineDefined)
			call := tracedCall{place: source.Place{File: proto.SourceName, Line: line}, proto: proto}
			if f.TailCall == 0 && f.Parent != nil && !f.Parent.Fn.IsG {
				call.caller = f.Parent.Fn.Proto
				call.callerPc = max(f.Parent.Pc-1, 0)
			}
			calls = append(calls, call)
		}
		f = f.Parent
	}
	return calls
}

func (s *Sandbox) describeCall(L *lua.LState, call tracedCall) string {
	s.spend(L, formatItemCost)
	if call.proto.LineDefined == 0 {
		return "main chunk"
	}
	if call.caller != nil {
		s.spend(L, len(call.caller.DbgCalls)/valuesMovedPerInstruction)
		if _, name, isNamed := strings.Cut(compile.CalleeOrigin(call.caller, call.callerPc), " "); isNamed {
			return "function " + name
		}
	}
	return fmt.Sprintf("function <%s:%d>", call.place.File, call.proto.LineDefined)
}

// skipCoroutine drops a first argument that is one, and returns its thread. That is nil if it has no calls.
func skipCoroutine(L *lua.LState) (thread *lua.LState, isGiven bool) {
	co, isGiven := L.Get(1).(*routine)
	if !isGiven {
		return L, false
	}
	L.Remove(1)
	return co.thread, true
}

func (s *Sandbox) traceback(L *lua.LState) int {
	s.readsPresent()
	thread, ofCoroutine := skipCoroutine(L)
	message, isText := asText(L.Get(1))
	if !isText && !isNil(L.Get(1)) {
		return give(L, L.Get(1))
	}
	if isText {
		message += "\n"
	}
	s.spend(L, errorCost)
	var calls []tracedCall
	for level := optionalInt(L, 2, 0); thread != nil; level = 0 {
		calls = appendCalls(append(calls, runnerOf(thread).failedCalls...), thread, level)
		if co := s.coroutines.current; ofCoroutine || co != nil && co.thread == thread {
			break
		}
		thread = thread.Parent
	}
	lines := []string{message + "stack traceback:"}
	for _, call := range calls[:min(len(calls), mostTracedCalls)] {
		lines = append(lines, prefix(call.place)+"in "+s.describeCall(L, call))
	}
	if len(calls) > mostTracedCalls {
		lines = append(lines, "...")
	}
	text := strings.Join(lines, "\n\t")
	s.chargeString(L, len(text))
	return giveText(L, text)
}

var infoLayout = NewLayout(
	"source", "short_src", "what", "currentline", "linedefined", "lastlinedefined", "nups", "namewhat", "func")

func (s *Sandbox) getinfo(L *lua.LState) int {
	s.readsPresent()
	if _, ofCoroutine := skipCoroutine(L); ofCoroutine {
		return give(L, lua.LNil)
	}
	function, isGiven := L.Get(1).(*lua.LFunction)
	line := -1
	if !isGiven {
		level := checkInt(L, 1)
		found := s.callerAt(L, level)
		if level < 0 || found.function == nil || found.function == guard {
			return give(L, lua.LNil)
		}
		function = found.function
		if found.isLua() {
			line = found.place().Line
		}
	}
	s.spend(L, newMapCost+len(infoLayout.keys)*newKeyCost)
	s.allocate(L, tableBytes+keysBytes(len(infoLayout.keys)))
	shown := seal(function)
	if function.IsG && !isGiven { // it may be one that only the sandbox should call
		shown = Value{}
	}
	origin := "=[C]"
	name := "[C]"
	what := "C"
	first, last := -1, -1
	if proto := function.Proto; !function.IsG {
		origin = "@" + proto.SourceName
		name = proto.SourceName
		what = "Lua"
		first, last = proto.LineDefined, proto.LastLineDefined
	}
	if first == 0 {
		what, last = "main", 0
	}
	return give(L, infoLayout.Table(StringValue(origin), StringValue(name), StringValue(what), IntValue(line),
		IntValue(first), IntValue(last), IntValue(len(function.Upvalues)), StringValue(""), shown).table)
}

func debugGetmetatable(m *meter, L *lua.LState) int {
	if table, isTable := L.Get(1).(*lua.LTable); isTable {
		fill(table)
		if metatable, hasOne := table.Metatable.(*lua.LTable); hasOne {
			return give(L, metatable)
		}
	}
	return baseGetmetatable(m, L)
}

func debugSetmetatable(m *meter, L *lua.LState) int {
	metatable := L.Get(2)
	if !isNil(metatable) && metatable.Type() != lua.LTTable {
		L.ArgError(2, "nil or table expected")
	}
	switch L.CheckAny(1).Type() {
	case lua.LTTable:
		m.sandbox.setMetatable(checkTable(L, 1), metatable)
	case lua.LTString: // theirs also does their arithmetic
	default:
		L.RaiseError("debug.setmetatable is not available for a %v value", L.Get(1).Type())
	}
	return give(L, lua.LTrue)
}

func debugSethook(_ *meter, L *lua.LState) int {
	if !isNil(L.Get(1)) {
		L.RaiseError("debug.sethook is not available: a bot cannot look inside running code")
	}
	return 0
}

// A proxy is the content of a userdata from newproxy.
type proxy struct{}

func (s *Sandbox) newproxy(L *lua.LState) int {
	s.spend(L, newMapCost)
	s.allocate(L, userDataBytes+tableBytes)
	made := &lua.LUserData{Value: proxy{}, Env: s.globals, Metatable: lua.LNil}
	switch like, isData := L.Get(1).(*lua.LUserData); {
	case L.Get(1) == lua.LTrue:
		made.Metatable = NewTable().table
	case isData && like.Value == made.Value:
		made.Metatable = like.Metatable
	case lua.LVAsBool(L.Get(1)):
		L.ArgError(1, "boolean or proxy expected")
	}
	return give(L, made)
}
