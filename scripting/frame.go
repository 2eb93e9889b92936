package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// A frame is a call under way. Its function is nil past the bottom of the stack.
type frame struct {
	thread   *lua.LState
	debug    *lua.Debug
	function *lua.LFunction
}

// frameAt counts on one thread: 0 is the running function, 1 its caller.
func frameAt(L *lua.LState, level int) frame {
	debug, ok := L.GetStack(level)
	if !ok {
		return frame{}
	}
	value, _ := L.GetInfo("fl", debug, lua.LNil)
	function, _ := value.(*lua.LFunction)
	return frame{L, debug, function}
}

// callerAt is frameAt for error and getfenv, whose levels go on past a pcall, though not past a coroutine.
func (s *Sandbox) callerAt(L *lua.LState, level int) frame {
	s.spend(L, min(level, MaxCallDepth)/valuesMovedPerInstruction)
	for thread := L; level < MaxCallDepth; thread = thread.Parent {
		beyond := level
		// The bottom frame is the guard, which Lua does not count.
		for f := inside.Running(thread); f != nil && f.Parent != nil && beyond >= 0; f = f.Parent {
			beyond -= 1 + f.TailCall
		}
		if co := s.coroutines.current; beyond < 0 || thread.Parent == nil || co != nil && co.thread == thread {
			return frameAt(thread, level)
		}
		level = beyond
	}
	return frame{}
}

func (f frame) isLua() bool { return f.function != nil && !f.function.IsG }

func (f frame) place() source.Place {
	if !f.isLua() {
		return source.Place{}
	}
	// A function that has not begun has no current line.
	return source.Place{File: f.function.Proto.SourceName, Line: max(f.debug.CurrentLine, f.function.Proto.LineDefined)}
}

// pc is the address of the running instruction.
func (f frame) pc() int { return inside.FrameOf(f.debug).Pc - 1 }

// operands lists what the running instruction of a Lua frame works on.
func (f frame) operands() []compile.Operand { return compile.Operands(f.function.Proto, f.pc()) }

// findFrame searches a thread from its running function down.
func findFrame(L *lua.LState, wanted func(frame) bool) frame {
	// Reaching a level takes as many steps, so give up on deep stacks.
	const deepest = 32
	for level := range deepest {
		if f := frameAt(L, level); f.function == nil || wanted(f) {
			return f
		}
	}
	return frame{}
}

func innermostFrame(L *lua.LState) frame { return findFrame(L, frame.isLua) }

// where is the file and line of the Lua code that called the running Go
// function. Code from loadstring has the place that called it.
func where(L *lua.LState) source.Place {
	s := sandboxOf(L)
	if s == nil {
		return innermostFrame(L).place()
	}
	// Callers pay a fixed price, so give up on deep stacks.
	stepsLeft := 2 * MaxNesting
	for thread := L; thread != nil; thread = thread.Parent {
		for f := inside.Running(thread); f != nil && stepsLeft > 0; f, stepsLeft = f.Parent, stepsLeft-1 {
			if proto := f.Fn.Proto; !f.Fn.IsG && s.Owns(proto.SourceName) {
				return source.Place{
					File: proto.SourceName, Line: max(proto.DbgSourcePositions[max(f.Pc-1, 0)], proto.LineDefined),
				}
			}
		}
	}
	return s.fallbackPlace()
}

// fallbackPlace is for a fault that no line of the bot's is running at.
func (s *Sandbox) fallbackPlace() source.Place { return source.Place{File: s.mainFile, Line: 1} }
