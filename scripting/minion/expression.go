package minion

import (
	"math"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/scripting/minion/internal/ir"
	luanumber "grimoire/scripting/number"
	"grimoire/vm"
)

func (t *translator) expression(expression ast.Expr) value {
	defer t.enter(expression)()
	switch e := expression.(type) {
	case *ast.NilExpr:
		return constant(vm.Value{})
	case *ast.TrueExpr:
		return boolean(true)
	case *ast.FalseExpr:
		return boolean(false)
	case *ast.NumberExpr:
		x, isNumber := luanumber.Parse(e.Value)
		if !isNumber {
			t.At.Refuse("malformed number %s", e.Value)
		}
		return number(x)
	case *ast.StringExpr:
		return t.text(e.Value)
	case *ast.IdentExpr:
		return t.read(e.Value)
	case *ast.AttrGetExpr:
		return t.item(t.pair(e.Object, e.Key))
	case *ast.TableExpr:
		return t.construct(e)
	case *ast.FunctionExpr:
		return t.define(e, anonymous)
	case *ast.FuncCallExpr:
		return t.callExpression(e).at(0)
	case *ast.ArithmeticOpExpr:
		a, b := t.pair(e.Lhs, e.Rhs)
		return t.arithmetic(operators[e.Operator], a, b)
	case *ast.UnaryMinusOpExpr:
		return t.negate(t.expression(e.Expr))
	case *ast.UnaryLenOpExpr:
		return t.length(t.expression(e.Expr))
	case *ast.StringConcatOpExpr:
		return t.concatenate(e)
	case *ast.LogicalOpExpr:
		return t.logical(e)
	case *ast.RelationalOpExpr, *ast.UnaryNotOpExpr:
		return t.choose(func(yes, no *ir.Block) { t.condition(e, yes, no) }, boolean(true), boolean(false))
	default:
		return t.varargs().at(0)
	}
}

// pair translates two operands. As in Lua, a local of this function is read only once both are ready.
func (t *translator) pair(left, right ast.Expr) (a, b value) {
	a = t.expression(left)
	if _, isPlain := right.(ast.ConstExpr); !isPlain && t.isUpvalue(left) {
		a = t.kept(a)
	}
	return a, t.expression(right)
}

// isUpvalue reports whether an expression names a local of an enclosing function.
func (t *translator) isUpvalue(expression ast.Expr) bool {
	name, isName := expression.(*ast.IdentExpr)
	return isName && t.lookUp(name.Value) != nil && t.lookUp(name.Value).owner != t.call
}

// results gives all that an expression does if it is a call or "..." and comes last, and otherwise one value.
func (t *translator) results(expression ast.Expr, isLast bool) values {
	if call, isCall := expression.(*ast.FuncCallExpr); isCall && isLast && !call.AdjustRet {
		defer t.enter(call)()
		return t.callExpression(call)
	}
	if dots, isDots := expression.(*ast.Comma3Expr); isDots && isLast && !dots.AdjustRet {
		return t.varargs()
	}
	return one(t.expression(expression))
}

// list translates the expressions of a call, a return or an assignment.
func (t *translator) list(expressions []ast.Expr) (all values) {
	for i, expression := range expressions {
		some := t.results(expression, i == len(expressions)-1)
		if some.count != nil {
			all.count = new(t.Compute(ir.Add, *some.count, ir.Int(int64(i))))
		}
		for _, v := range some.list {
			if len(expressions) > 1 {
				v = t.kept(v)
			}
			all.list = append(all.list, v)
		}
	}
	return all
}

var operators = map[string]ir.Op{"+": ir.Add, "-": ir.Sub, "*": ir.Mul, "/": ir.Div, "%": ir.Mod, "^": ir.Pow}

var onConstants = map[ir.Op]func(a, b float64) float64{
	ir.Add: func(a, b float64) float64 { return a + b },
	ir.Sub: func(a, b float64) float64 { return a - b },
	ir.Mul: func(a, b float64) float64 { return a * b },
	ir.Div: func(a, b float64) float64 { return a / b },
	ir.Mod: luanumber.Mod,
	ir.Pow: luanumber.Pow,
}

func (t *translator) arithmetic(op ir.Op, a, b value) value {
	if a.number != nil && b.number != nil {
		if x := onConstants[op](*a.number, *b.number); !math.IsNaN(x) {
			return number(x)
		}
	}
	if op == ir.Mod && b.number != nil && math.Abs(*b.number) > vm.MaxWhole && !math.IsInf(*b.number, 0) {
		t.Warn(t.At, "whole numbers are exact only within ±2^30, so this will not give what Lua does; "+
			"use smaller ones, or math.random")
	}
	return t.compute(op, a, b)
}

func (t *translator) negate(v value) value {
	if v.number != nil {
		return number(-*v.number)
	}
	return t.compute(ir.Neg, v)
}

// concatenate joins a..b..c from the left, which spares turning each number into a string first.
func (t *translator) concatenate(e *ast.StringConcatOpExpr) value {
	parts := []value{t.kept(t.expression(e.Lhs))}
	for {
		next, isLonger := e.Rhs.(*ast.StringConcatOpExpr)
		if !isLonger {
			break
		}
		e = next
		parts = append(parts, t.kept(t.expression(e.Lhs)))
	}
	joined := parts[0]
	for _, part := range append(parts[1:], t.expression(e.Rhs)) {
		joined = t.join(ir.Concat, joined, part)
	}
	return joined
}

func (t *translator) join(op ir.Op, a, b value) value {
	spell := func(v value) (string, bool) {
		if v.number != nil {
			return luanumber.Format(*v.number), true
		}
		return v.asText()
	}
	first, isFirstKnown := spell(a)
	second, isSecondKnown := spell(b)
	if isFirstKnown && isSecondKnown {
		return t.text(first + second)
	}
	return t.compute(op, a, b)
}

// choose gives one of two values, by a test.
func (t *translator) choose(test func(yes, no *ir.Block), ifSo, ifNot value) value {
	result := t.NewReg("")
	t.Either(test, func() { t.store(result, ifSo) }, func() { t.store(result, ifNot) })
	return value{Operand: result}
}
