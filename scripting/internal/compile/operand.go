package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// Notes on what a register holds share DbgCalls with the names of calls, since
// a proto has nowhere else to keep them. Their negative keys match no address.
func noteKey(pc, register int) int { return -1 - (pc*constantBit + register) }

// note records where the next instruction's operand came from, for error messages.
func (f *function) note(operand int, node ast.Expr) {
	if kind, name := f.origin(node); kind != "" && operand < constantBit {
		f.noteAs(operand, kind, name)
	}
}

// How an Origin starts for a bound of a counting loop, and for what a:b() calls.
const (
	LoopBound = "'for' "
	Method    = "method"
)

func (em *emitter) noteAs(register int, kind, name string) {
	em.noteOrigin(register, kind+" '"+name+"'")
}

func (em *emitter) noteOrigin(register int, origin string) {
	em.proto.DbgCalls = append(em.proto.DbgCalls, lua.DbgCall{Pc: noteKey(em.pc(), register), Name: origin})
}

// noteCall also gives the machine the name for its "bad argument" messages.
func (f *function) noteCall(base int, e *ast.FuncCallExpr) {
	kind, name := Method, e.Method
	if e.Func != nil {
		kind, name = f.origin(e.Func)
	}
	if kind != "" {
		f.noteAs(base, kind, name)
	}
	f.proto.DbgCalls = append(f.proto.DbgCalls, lua.DbgCall{Pc: f.pc(), Name: "'" + name + "'"})
}

func (f *function) origin(node ast.Expr) (kind, name string) {
	switch e := node.(type) {
	case *ast.IdentExpr:
		return string(f.resolve(e.Value).kind), e.Value
	case *ast.AttrGetExpr:
		if field, ok := e.Key.(*ast.StringExpr); ok {
			return "field", field.Value
		}
		return "field", "?"
	}
	return "", "?"
}

// Origin says where an operand of the instruction at pc came from, as in
// "global 'x'", or gives "" if it was computed.
func Origin(proto *lua.FunctionProto, pc, register int) string {
	if register >= constantBit {
		return ""
	}
	return findNote(proto, noteKey(pc, register))
}

func findNote(proto *lua.FunctionProto, key int) string {
	if i := slices.IndexFunc(proto.DbgCalls, func(c lua.DbgCall) bool { return c.Pc == key }); i >= 0 {
		return proto.DbgCalls[i].Name
	}
	return ""
}

// An Operand is a register, or a constant if Constant is not nil.
type Operand struct {
	Register int
	Constant lua.LValue
}

// Operands lists what the instruction at pc indexes, calls or computes with:
// whatever can be of the wrong type.
func Operands(proto *lua.FunctionProto, pc int) []Operand {
	var fields []int
	switch in := Decode(proto.Code[pc]); in.Op {
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS, lua.OP_SELF, lua.OP_UNM, lua.OP_LEN:
		fields = []int{in.B}
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS, lua.OP_CALL, lua.OP_TAILCALL, lua.OP_TFORLOOP:
		fields = []int{in.A}
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_POW:
		fields = []int{in.B, in.C}
	}
	operands := make([]Operand, len(fields))
	for i, field := range fields {
		operands[i].Register = field
		if field >= constantBit {
			operands[i].Constant = proto.Constants[field-constantBit]
		}
	}
	return operands
}

// CalleeOrigin is the Origin of the function that the instruction at pc calls, if it is a call.
func CalleeOrigin(proto *lua.FunctionProto, pc int) string {
	if in := Decode(proto.Code[pc]); in.Op == lua.OP_CALL || in.Op == lua.OP_TAILCALL {
		return Origin(proto, pc, in.A)
	}
	return ""
}

// ArgumentOrigin is the Origin of an argument, counted from 0, that the
// instruction at pc passed to one of the Operators or to a metamethod.
func ArgumentOrigin(proto *lua.FunctionProto, pc, index int) string {
	if in := Decode(proto.Code[pc]); in.Op == lua.OP_CALL {
		return Origin(proto, pc, in.A+1+index)
	}
	if operands := Operands(proto, pc); index < len(operands) {
		return Origin(proto, pc, operands[index].Register)
	}
	return ""
}
