package debug

import (
	"iter"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting"
	"grimoire/scripting/internal/compile"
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

// localsOf lists a frame's locals by register. They fill the lowest, in order of declaration.
func localsOf(frame *inside.Frame) iter.Seq2[int, *lua.DbgLocalInfo] {
	return func(yield func(int, *lua.DbgLocalInfo) bool) {
		proto, pc, register := frame.Fn.Proto, frame.Pc-1, 0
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

func newSurroundings(s *scripting.Sandbox) *surroundings {
	around := &surroundings{library: map[lua.LValue]lua.LValue{}, fileLocals: map[string][]fileLocal{}}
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

func (around *surroundings) noteFileLocals(thread *lua.LState, chunk *inside.Frame) {
	if op := compile.Decode(chunk.Word()).Op; op != lua.OP_RETURN && op != lua.OP_TAILCALL {
		return
	}
	var locals []fileLocal
	for register, local := range localsOf(chunk) {
		constant := inside.Register(thread, chunk, register)
		value := func() lua.LValue { return constant }
		if shared := inside.Captured(thread, chunk, register); shared != nil {
			value = shared.Value
		}
		locals = append(locals,
			fileLocal{local.Name, chunk.Fn.Proto.DbgSourcePositions[max(local.StartPc-1, 0)], value})
	}
	around.fileLocals[chunk.Fn.Proto.SourceName] = locals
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
func (t *tracer) scope(index int) scope {
	sandbox := t.step.sandbox
	found := scope{tick: t.step.at.Tick, globals: globalsOf(sandbox)}
	for thread, frame := range luaFrames(t.step.thread) {
		index--
		if index < 0 {
			found.addFrame(thread, frame, t.surrounds[sandbox])
			return found
		}
	}
	for _, local := range t.surrounds[sandbox].fileLocals[t.step.place.File] {
		found.upvalues = bind(found.upvalues, local.name, local.value())
	}
	return found
}

func (s *scope) addFrame(thread *lua.LState, frame *inside.Frame, around *surroundings) {
	proto := frame.Fn.Proto
	s.globals = frame.Fn.Env
	for register, local := range localsOf(frame) {
		s.locals = bind(s.locals, local.Name, inside.Register(thread, frame, register))
	}
	if first := frame.Base + 1 + int(proto.NumParameters); proto.IsVarArg != 0 && first < frame.LocalBase {
		for _, value := range inside.Stack(thread)[first:frame.LocalBase] {
			s.varargs = append(s.varargs, seal(value))
		}
	}
	var unused []scripting.Binding
	for _, local := range around.fileLocals[proto.SourceName] {
		if local.line <= proto.LineDefined && !slices.Contains(proto.DbgUpvalues, local.name) {
			unused = bind(unused, local.name, local.value())
		}
	}
	for i, name := range proto.DbgUpvalues {
		s.upvalues = append(s.upvalues, scripting.Binding{Name: name, Value: seal(frame.Fn.Upvalues[i].Value())})
	}
	s.upvalues = append(s.upvalues, unused...)
}

func (s scope) joined() scripting.Scope {
	tick := []scripting.Binding{{Name: TickName, Value: scripting.IntValue(s.tick)}}
	return scripting.Scope{
		Locals: slices.Concat(tick, s.upvalues, s.locals), Varargs: s.varargs, Globals: seal(s.globals),
	}
}
