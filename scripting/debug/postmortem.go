package debug

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// A Postmortem is an Observer that can tell what led to an error that nothing caught. It runs no code again.
type Postmortem struct {
	// Stack holds the place of each call that was under way, from the innermost out.
	Stack []source.Place
	// Compared is the comparison whose outcome was handed to the function that raised the error, or nil.
	Compared *Comparison

	left, right lua.LValue
	ordered     bool
	// fresh says that nothing has been done since that comparison but to hand it on, and called that it has been.
	fresh, called bool
}

// A Comparison is two values, in words.
type Comparison struct {
	Left, Right string
	// Ordered marks < or <=. Lua turns > and >= into those, by swapping the sides.
	Ordered bool
}

// Instruction implements scripting.Observer.
func (p *Postmortem) Instruction(_ *scripting.Sandbox, running scripting.Thread) {
	thread := unsealThread(running)
	frame := inside.Running(thread)
	switch in := compile.Decode(frame.Word()); in.Op {
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		p.left = operand(thread, frame, in.B)
		p.right = operand(thread, frame, in.C)
		p.ordered = in.Op != lua.OP_EQ
		p.fresh, p.called = true, false
	case lua.OP_CALL, lua.OP_TAILCALL:
		p.fresh = p.fresh && !p.called
		p.called = true
	case lua.OP_JMP, lua.OP_LOADBOOL, lua.OP_LOADK:
		p.fresh = p.fresh && !p.called
	default:
		p.fresh = false
	}
}

func operand(thread *lua.LState, frame *inside.Frame, field int) lua.LValue {
	if field >= compile.FirstConstant {
		return frame.Fn.Proto.Constants[field-compile.FirstConstant]
	}
	return inside.Register(thread, frame, field)
}

// Raised implements scripting.Observer.
func (p *Postmortem) Raised(s *scripting.Sandbox, running scripting.Thread, _ source.Diagnostic, caught bool) {
	if caught {
		return
	}
	p.Stack, p.Compared = nil, nil
	for _, frame := range luaFrames(unsealThread(running)) {
		if proto := frame.Fn.Proto; s.Owns(proto.SourceName) && len(p.Stack) < MaxStack {
			p.Stack = append(p.Stack, source.Place{File: proto.SourceName, Line: proto.DbgSourcePositions[frame.Pc-1]})
		}
	}
	if p.fresh && p.called {
		p.Compared = &Comparison{preview(p.left), preview(p.right), p.ordered}
	}
}
