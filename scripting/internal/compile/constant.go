package compile

import (
	"math"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"grimoire/scripting/internal/inside"
	"grimoire/scripting/number"
)

// A constantKey tells 0 from -0, which are equal as values.
type constantKey struct {
	value    lua.LValue
	negative bool
}

func (em *emitter) constant(value lua.LValue) int {
	x, _ := value.(lua.LNumber)
	key := constantKey{value, math.Signbit(float64(x))}
	index, known := em.constants[key]
	if !known {
		index = len(em.proto.Constants)
		if index > maxBx {
			em.refuse("a function can have only %d constants", maxBx)
		}
		em.constants[key] = index
		em.proto.Constants = append(em.proto.Constants, value)
	}
	return index
}

// name numbers a global or field. The machine keeps these apart from constants.
func (em *emitter) name(text string) int {
	index, known := em.nameIndex[text]
	if !known {
		index = len(em.names)
		if index == MaxGlobals+constantBit {
			em.refuse("a function can name only %d globals", MaxGlobals)
		}
		em.nameIndex[text] = index
		em.names = append(em.names, text)
	}
	return index
}

// fieldOperand is a field's name as the B or C of an instruction.
func (f *function) fieldOperand(text string) int {
	if index, known := f.nameIndex[text]; known && index < constantBit || len(f.names) < constantBit {
		return f.name(text) | constantBit
	}
	register := f.reserve(1)
	f.load(lua.LString(text), register)
	return register
}

// protoWithNames gives a proto that holds the function's names. Their list is
// private to gopher-lua, whose compiler fills it with the strings that it meets.
func (em *emitter) protoWithNames() *lua.FunctionProto {
	if len(em.names) == 0 {
		return inside.NewProto(&lua.FunctionProto{})
	}
	mentions := make([]ast.Stmt, len(em.names))
	for i, name := range em.names {
		mentions[i] = &ast.FuncCallStmt{Expr: &ast.FuncCallExpr{Func: &ast.StringExpr{Value: name}}}
	}
	proto, err := lua.Compile(mentions, em.file)
	if err != nil {
		em.refuse("%v", err)
	}
	return inside.NewProto(proto)
}

func (em *emitter) load(value lua.LValue, target int) {
	em.emit(lua.OP_LOADK, target, em.constant(value), 0)
}

// literal gives the value of an expression that needs no running, or nil.
func (em *emitter) literal(node ast.Expr) lua.LValue {
	switch e := node.(type) {
	case *ast.NilExpr:
		return lua.LNil
	case *ast.TrueExpr:
		return lua.LTrue
	case *ast.FalseExpr:
		return lua.LFalse
	case *ast.StringExpr:
		return lua.LString(e.Value)
	}
	// Every level of an expression asks, so an unlimited search would be quadratic.
	const foldDepth = 8
	if x, ok := em.fold(node, foldDepth); ok {
		return lua.LNumber(x)
	}
	return nil
}

func (em *emitter) fold(node ast.Expr, depth int) (float64, bool) {
	if depth == 0 {
		return 0, false
	}
	switch e := node.(type) {
	case *ast.NumberExpr:
		x, ok := number.Parse(e.Value)
		if !ok {
			em.line = e.Line()
			em.refuse("malformed number %q", e.Value)
		}
		return x, true
	case *ast.UnaryMinusOpExpr:
		x, ok := em.fold(e.Expr, depth-1)
		return -x, ok
	case *ast.ArithmeticOpExpr:
		if b, ok := em.fold(e.Rhs, depth-1); ok {
			a, ok := em.fold(e.Lhs, depth-1)
			x := number.Operators[e.Operator](a, b)
			return x, ok && !math.IsNaN(x)
		}
	}
	return 0, false
}
