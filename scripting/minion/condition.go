package minion

import (
	"github.com/yuin/gopher-lua/ast"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// condition goes on to one block if an expression is true, and to another if not.
func (t *translator) condition(expression ast.Expr, yes, no *ir.Block) {
	defer t.enter(expression)()
	switch e := expression.(type) {
	case *ast.UnaryNotOpExpr:
		t.condition(e.Expr, no, yes)
	case *ast.RelationalOpExpr:
		a, b := t.pair(e.Lhs, e.Rhs)
		t.compare(e.Operator, a, b, yes, no)
	case *ast.LogicalOpExpr:
		second := t.block(e.Operator)
		if e.Operator == "and" {
			t.condition(e.Lhs, second, no)
		} else {
			t.condition(e.Lhs, yes, second)
		}
		t.Start(second)
		t.sometimes(func() { t.condition(e.Rhs, yes, no) })
	default:
		t.ifTrue(t.expression(e), yes, no)
	}
}

func (t *translator) ifTrue(v value, yes, no *ir.Block) {
	if isTrue, isKnown := v.truth(); isKnown {
		t.jumpIf(isTrue, yes, no)
	} else {
		t.Test(ir.IfTrue, yes, no, v.Operand)
	}
}

func (t *translator) jumpIf(holds bool, yes, no *ir.Block) {
	if holds {
		t.Jump(yes)
	} else {
		t.Jump(no)
	}
}

func (t *translator) compare(operator string, a, b value, yes, no *ir.Block) {
	switch operator {
	case "~=":
		t.compare("==", a, b, no, yes)
	case ">":
		t.compare("<", b, a, yes, no)
	case ">=":
		t.compare("<=", b, a, yes, no)
	case "<":
		t.Test(ir.IfLess, yes, no, t.operand(a), t.operand(b))
	case "<=":
		t.Test(ir.IfAtMost, yes, no, t.operand(a), t.operand(b))
	default:
		t.ifEqual(a, b, yes, no)
	}
}

func (t *translator) ifEqual(a, b value, yes, no *ir.Block) {
	if a.IsConstant() && a.function == nil {
		a, b = b, a
	}
	switch {
	case a.function != nil || b.function != nil || a.isOnlyReference() || b.isOnlyReference() ||
		a.record != nil && (b.record != nil || b.IsConstant()):
		t.jumpIf(a.function == b.function && a.record == b.record, yes, no)
	case b.Same(ir.Const(vm.Value{})):
		t.Test(ir.IfNil, yes, no, t.operand(a))
	default:
		t.Test(ir.IfEqual, yes, no, t.operand(a), t.operand(b))
	}
}

// isOnlyReference reports whether the value is a table that no other value can be, unless it has the same record.
func (v value) isOnlyReference() bool { return v.record != nil && v.record.constructor != nil }

// logical gives the value of "and" or "or".
func (t *translator) logical(e *ast.LogicalOpExpr) value {
	result, wanted := t.NewReg(""), e.Operator == "or"
	second, done := t.block(e.Operator), t.block("end_"+e.Operator)
	switch e.Lhs.(type) {
	case *ast.LogicalOpExpr, *ast.RelationalOpExpr, *ast.UnaryNotOpExpr:
		t.keepIf(e.Lhs, wanted, result, done, second)
	default:
		first := t.expression(e.Lhs)
		if isTrue, isKnown := first.truth(); isKnown && isTrue == wanted {
			return first
		} else if isKnown {
			return t.kept(t.expression(e.Rhs))
		}
		if first.isUnknown {
			return first
		}
		t.keepValueIf(first, wanted, result, done, second)
	}
	t.Start(second)
	t.sometimes(func() { t.store(result, t.expression(e.Rhs)) })
	t.Start(done)
	return value{Operand: result}
}

// keepIf makes an expression the result if its truth is the wanted one, and goes on to done. Otherwise it goes on to
// other, and its value is never made. So `c and 1 or 2` is only ever a number.
func (t *translator) keepIf(expression ast.Expr, wanted bool, result ir.Operand, done, other *ir.Block) {
	defer t.enter(expression)()
	switch e := expression.(type) {
	case *ast.LogicalOpExpr:
		second := t.block(e.Operator)
		switch {
		case (e.Operator == "or") == wanted:
			t.keepIf(e.Lhs, wanted, result, done, second)
		case wanted:
			t.condition(e.Lhs, second, other)
		default:
			t.condition(e.Lhs, other, second)
		}
		t.Start(second)
		t.sometimes(func() { t.keepIf(e.Rhs, wanted, result, done, other) })
	case *ast.RelationalOpExpr, *ast.UnaryNotOpExpr:
		t.keepWhen(func(yes, no *ir.Block) { t.condition(e, yes, no) }, boolean(wanted), wanted, result, done, other)
	default:
		t.keepValueIf(t.expression(e), wanted, result, done, other)
	}
}

func (t *translator) keepValueIf(v value, wanted bool, result ir.Operand, done, other *ir.Block) {
	if isTrue, isKnown := v.truth(); isKnown && isTrue != wanted {
		t.Jump(other)
		return
	}
	t.keepWhen(func(yes, no *ir.Block) { t.ifTrue(v, yes, no) }, v, wanted, result, done, other)
}

func (t *translator) keepWhen(
	test func(yes, no *ir.Block), v value, wanted bool, result ir.Operand, done, other *ir.Block,
) {
	keep := &ir.Block{}
	if wanted {
		test(keep, other)
	} else {
		test(other, keep)
	}
	t.Start(keep)
	t.store(result, v)
	t.Jump(done)
}
