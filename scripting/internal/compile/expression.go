package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// value puts an expression's value in a register. The register may be a local
// that the expression reads, so nothing but the final result is written to it.
func (f *function) value(node ast.Expr, target int) {
	defer f.leave(f.enter(node))
	if constant := f.literal(node); constant != nil {
		f.load(constant, target)
		return
	}
	switch e := node.(type) {
	case *ast.IdentExpr:
		f.read(e.Value, target)
	case *ast.AttrGetExpr:
		f.index(e, target)
	case *ast.ArithmeticOpExpr:
		f.arithmetic(e, target)
	case *ast.StringConcatOpExpr:
		f.callOperator(f.operators.Concat, concatOperands(e), target)
	case *ast.UnaryMinusOpExpr:
		f.unary(lua.OP_UNM, e.Expr, target)
	case *ast.UnaryLenOpExpr:
		f.unary(lua.OP_LEN, e.Expr, target)
	case *ast.UnaryNotOpExpr:
		f.emit(lua.OP_NOT, target, f.register(e.Expr), 0)
	case *ast.RelationalOpExpr:
		f.comparison(e, target)
	case *ast.LogicalOpExpr:
		f.logical(e, target)
	case *ast.FunctionExpr:
		f.closure(e, false, target)
	case *ast.TableExpr:
		f.move(target, f.table(e, f.scratch(target)))
	default:
		base := f.scratch(target)
		f.spread(node, base, 1)
		f.move(target, base)
	}
}

// scratch gives the topmost register, to build in: target itself when it is that.
func (f *function) scratch(target int) int {
	if target == f.free-1 && target >= len(f.locals) {
		return target
	}
	return f.reserve(1)
}

// push puts a value in a new register.
func (f *function) push(node ast.Expr) int {
	target := f.reserve(1)
	f.value(node, target)
	return target
}

// localRegister finds the register of an expression that is just a local.
func (f *function) localRegister(node ast.Expr) (int, bool) {
	name, ok := node.(*ast.IdentExpr)
	if !ok {
		return 0, false
	}
	found := f.resolve(name.Value)
	return found.index, found.kind == localKind
}

// register gives some register that holds the value.
func (f *function) register(node ast.Expr) int {
	if register, ok := f.localRegister(node); ok {
		return register
	}
	return f.push(node)
}

// operand gives a register or constant, as the B or C of an instruction.
func (f *function) operand(node ast.Expr) int {
	if value := f.literal(node); value != nil {
		if index := f.constant(value); index < constantBit {
			return index | constantBit
		}
	}
	return f.register(node)
}

// reuse lets a first operand be built in the target, so that a+b+c+… needs few registers.
func (f *function) reuse(target int) {
	if target == f.free-1 && target >= len(f.locals) {
		f.free--
	}
}

func (f *function) read(name string, target int) {
	switch found := f.resolve(name); found.kind {
	case localKind:
		f.move(target, found.index)
	case upvalueKind:
		f.emit(lua.OP_GETUPVAL, target, found.index, 0)
	case globalKind:
		f.emit(lua.OP_GETGLOBAL, target, f.name(name), 0)
	}
}

// A key is an operand that indexes a table. Names have faster instructions.
type key struct{ operand, get, set int }

func (f *function) key(node ast.Expr) key {
	if name, ok := node.(*ast.StringExpr); ok {
		return key{f.fieldOperand(name.Value), lua.OP_GETTABLEKS, lua.OP_SETTABLEKS}
	}
	return key{f.operand(node), lua.OP_GETTABLE, lua.OP_SETTABLE}
}

func (f *function) index(e *ast.AttrGetExpr, target int) {
	f.reuse(target)
	table := f.register(e.Object)
	k := f.key(e.Key)
	f.note(table, e.Object)
	f.emit(k.get, target, table, k.operand)
}

func (f *function) unary(op int, node ast.Expr, target int) {
	f.reuse(target)
	operand := f.register(node)
	f.note(operand, node)
	f.emit(op, target, operand, 0)
}

var arithmeticOps = map[string]int{"+": lua.OP_ADD, "-": lua.OP_SUB, "*": lua.OP_MUL, "/": lua.OP_DIV, "^": lua.OP_POW}

func (f *function) arithmetic(e *ast.ArithmeticOpExpr, target int) {
	switch {
	case e.Operator == "%":
		f.callOperator(f.operators.Mod, []ast.Expr{e.Lhs, e.Rhs}, target)
	case e.Operator == "^" && f.literal(e.Rhs) != lua.LNumber(2): // the machine squares exactly
		f.callOperator(f.operators.Pow, []ast.Expr{e.Lhs, e.Rhs}, target)
	default:
		f.reuse(target)
		left, right := f.operand(e.Lhs), f.operand(e.Rhs)
		f.note(left, e.Lhs)
		f.note(right, e.Rhs)
		f.emit(arithmeticOps[e.Operator], target, left, right)
	}
}

func concatOperands(e *ast.StringConcatOpExpr) []ast.Expr {
	operands := []ast.Expr{e.Lhs}
	for {
		next, ok := e.Rhs.(*ast.StringConcatOpExpr)
		if !ok {
			return append(operands, e.Rhs)
		}
		e = next
		operands = append(operands, next.Lhs)
	}
}
