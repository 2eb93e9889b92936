package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// A function is one Lua function being compiled. Its locals fill the lowest
// registers, in order; temporaries follow, up to free.
type function struct {
	emitter
	parent *function

	locals    []*local
	upvalues  []variable // as the parent sees them
	free      int
	registers int // the most ever in use
	loop      *loop

	readsDots  bool
	extraTable *local // "arg", which holds the extra arguments of a function that never says "..."
}

func newFunction(u *unit, parent *function) *function {
	code := emitter{unit: u, constants: map[constantKey]int{}, nameIndex: map[string]int{}}
	return &function{emitter: code, parent: parent}
}

func (f *function) compile(node *ast.FunctionExpr, isMethod bool) *lua.FunctionProto {
	f.line = node.Line()
	if isMethod {
		f.declare("self")
	}
	f.declare(node.ParList.Names...)
	f.proto.NumParameters = uint8(len(f.locals))
	if node.ParList.HasVargs {
		f.proto.IsVarArg = lua.VarArgIsVarArg
		if f.parent != nil {
			f.declare("arg")
			f.extraTable = f.locals[len(f.locals)-1]
		}
	}
	f.statements(node.Stmts)
	f.line = node.LastLine()
	if f.parent != nil {
		f.markStop(f.line)
	}
	f.emit(lua.OP_RETURN, 0, 1, 0)
	f.forget(0)
	if f.extraTable != nil && f.extraTable.used && !f.readsDots {
		f.proto.IsVarArg |= lua.VarArgHasArg // the sandbox makes the table, since gopher-lua's would not suit it
	}
	return f.finish(node)
}

func (f *function) finish(node *ast.FunctionExpr) *lua.FunctionProto {
	proto := f.protoWithNames()
	proto.SourceName = f.file
	proto.LineDefined = node.Line()
	proto.LastLineDefined = node.LastLine()
	proto.NumUpvalues = uint8(len(f.upvalues))
	proto.NumParameters = f.proto.NumParameters
	proto.IsVarArg = f.proto.IsVarArg
	// A tail call drops the last register of the new frame, so keep one spare.
	proto.NumUsedRegisters = uint8(f.registers + 1)
	proto.Code, proto.Constants = f.proto.Code, f.proto.Constants
	proto.FunctionPrototypes = f.proto.FunctionPrototypes
	proto.DbgSourcePositions, proto.DbgLocals = f.proto.DbgSourcePositions, f.proto.DbgLocals
	proto.DbgCalls = append(f.debuggingNotes(node), f.proto.DbgCalls...)
	proto.DbgUpvalues = f.proto.DbgUpvalues
	return proto
}

// reserve takes the next registers and gives the first.
func (f *function) reserve(count int) int {
	first := f.free
	f.free += count
	if f.free > maxRegisters {
		f.refuse("this expression needs too many values at once")
	}
	f.registers = max(f.registers, f.free)
	return first
}

func (f *function) closure(node *ast.FunctionExpr, isMethod bool, target int) {
	inner := newFunction(f.unit, f)
	f.proto.FunctionPrototypes = append(f.proto.FunctionPrototypes, inner.compile(node, isMethod))
	f.emit(lua.OP_CLOSURE, target, len(f.proto.FunctionPrototypes)-1, 0)
	// These words are not run: they tell the closure what to capture.
	for _, upvalue := range inner.upvalues {
		if upvalue.kind == localKind {
			f.emit(lua.OP_MOVE, 0, upvalue.index, 0)
		} else {
			f.emit(lua.OP_GETUPVAL, 0, upvalue.index, 0)
		}
	}
}
