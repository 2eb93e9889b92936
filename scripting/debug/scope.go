package debug

import (
	"iter"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting"
	"grimoire/scripting/internal/inside"
)

// TickName is how an expression asks for the tick, wherever it stands.
const TickName = "TICK"

// luaFrames lists the calls of Lua functions from the innermost out, through pcalls and coroutines.
func luaFrames(innermost *lua.LState) iter.Seq2[*lua.LState, *inside.Frame] {
	return func(yield func(*lua.LState, *inside.Frame) bool) {
		for thread := innermost; thread != nil; thread = thread.Parent {
			for frame := inside.Running(thread); frame != nil; frame = frame.Parent {
				if !frame.Fn.IsG && frame.Pc > 0 && !yield(thread, frame) {
					return
				}
			}
		}
	}
}

// localsOf lists the locals at an instruction by register. They fill the lowest, in order of declaration.
func localsOf(proto *lua.FunctionProto, pc int) iter.Seq2[int, *lua.DbgLocalInfo] {
	return func(yield func(int, *lua.DbgLocalInfo) bool) {
		register := 0
		for i, local := range proto.DbgLocals {
			if pc < local.StartPc || pc >= local.EndPc {
				continue
			}
			unusedArg := i == int(proto.NumParameters) && !isChunk(proto) && proto.IsVarArg == lua.VarArgIsVarArg
			if !unusedArg && !strings.HasPrefix(local.Name, "(") && !yield(register, local) {
				return
			}
			register++
		}
	}
}

// surroundings is what a sandbox's functions see beyond their own variables.
type surroundings struct {
	// library holds the globals as they were before the bot ran, but for the game's readings.
	library map[lua.LValue]lua.LValue
	// fileLocals outlive their chunk here, so that a function that does not use one can still show it.
	fileLocals map[string][]fileLocal
}

type fileLocal struct {
	name  string
	line  int
	value func() lua.LValue
}

func newSurroundings(s *scripting.Sandbox) surroundings {
	around := surroundings{library: map[lua.LValue]lua.LValue{}, fileLocals: map[string][]fileLocal{}}
	for name, value := range entries(globalsOf(s)) {
		if name == lua.LString("_VERSION") || !isReading(value) {
			around.library[name] = value
		}
	}
	return around
}

// isReading tells what a game reports through a global, such as a unit's hp or its messages, from what it offers to
// call.
func isReading(value lua.LValue) bool {
	table, isTable := value.(*lua.LTable)
	if !isTable {
		return value.Type() != lua.LTFunction && value.Type() != lua.LTUserData
	}
	_, offers := table.Metatable.(*lua.LTable)
	for _, member := range entries(table) {
		offers = offers || member.Type() == lua.LTFunction
	}
	return !offers
}

// withLocalsOf adds those of a file's chunk that is ending.
func (around surroundings) withLocalsOf(thread *lua.LState, chunk *inside.Frame) surroundings {
	var locals []fileLocal
	for register, local := range localsOf(chunk.Fn.Proto, chunk.Pc-1) {
		constant := inside.Register(thread, chunk, register)
		value := func() lua.LValue { return constant }
		if shared := inside.Captured(thread, chunk, register); shared != nil {
			value = shared.Value
		}
		locals = append(locals,
			fileLocal{local.Name, chunk.Fn.Proto.DbgSourcePositions[max(local.StartPc-1, 0)], value})
	}
	around.fileLocals = maps.Clone(around.fileLocals)
	around.fileLocals[chunk.Fn.Proto.SourceName] = locals
	return around
}

// A scope is the variables that one call can see.
type scope struct {
	tick             int
	locals, upvalues []scripting.Binding
	varargs          []scripting.Value
	globals          *lua.LTable
}

// bind adds a variable, which hides any earlier one of its name.
func bind(bindings []scripting.Binding, name string, value lua.LValue) []scripting.Binding {
	bindings = slices.DeleteFunc(bindings, func(b scripting.Binding) bool { return b.Name == name })
	return append(bindings, scripting.Binding{Name: name, Value: seal(value)})
}

// scope is that of a call on the stack, or with none that of the last file that ran.
func (s *step) scope(index int) scope {
	found := scope{tick: s.at.Tick, globals: globalsOf(s.sandbox)}
	for f := range s.frame.outward() {
		index--
		if index < 0 {
			found.addFrame(f, s.surroundings)
			return found
		}
	}
	for _, local := range s.fileLocals[s.place().File] {
		found.upvalues = bind(found.upvalues, local.name, local.value())
	}
	return found
}

func (s *scope) addFrame(f frame, around surroundings) {
	proto := f.function.Proto
	s.globals = f.function.Env
	s.varargs = f.varargs
	for register, local := range localsOf(proto, int(f.pc)) {
		s.locals = bind(s.locals, local.Name, f.local(register))
	}
	var unused []scripting.Binding
	for _, local := range around.fileLocals[proto.SourceName] {
		if local.line <= proto.LineDefined && !slices.Contains(proto.DbgUpvalues, local.name) {
			unused = bind(unused, local.name, local.value())
		}
	}
	for i, name := range proto.DbgUpvalues {
		s.upvalues = append(s.upvalues, scripting.Binding{Name: name, Value: seal(f.function.Upvalues[i].Value())})
	}
	s.upvalues = append(s.upvalues, unused...)
}

func (s scope) joined() scripting.Scope {
	tick := []scripting.Binding{{Name: TickName, Value: scripting.IntValue(s.tick)}}
	return scripting.Scope{
		Locals: slices.Concat(tick, s.upvalues, s.locals), Varargs: s.varargs, Globals: seal(s.globals),
	}
}
