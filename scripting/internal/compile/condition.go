package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// jumpIf jumps when an expression's truth is the one given, and otherwise runs on.
func (f *function) jumpIf(node ast.Expr, truth bool) jumps {
	defer f.leave(f.enter(node))
	if constant := f.literal(node); constant != nil {
		if lua.LVAsBool(constant) == truth {
			return f.jump()
		}
		return nil
	}
	switch e := node.(type) {
	case *ast.UnaryNotOpExpr:
		return f.jumpIf(e.Expr, !truth)
	case *ast.LogicalOpExpr:
		return f.shortCircuit(e, truth, func(side ast.Expr) jumps { return f.jumpIf(side, truth) })
	case *ast.RelationalOpExpr:
		f.compare(e, truth)
	default:
		f.emit(lua.OP_TEST, f.register(node), 0, bit(truth))
	}
	return f.jump()
}

// deciding is the truth of a left side that makes the right side needless.
func deciding(e *ast.LogicalOpExpr) bool { return e.Operator == "or" }

// shortCircuit leaves an "and" or "or" through exit when its truth is the one given.
func (f *function) shortCircuit(e *ast.LogicalOpExpr, truth bool, exit func(side ast.Expr) jumps) jumps {
	if deciding(e) == truth {
		return append(exit(e.Lhs), exit(e.Rhs)...)
	}
	decidedOtherwise := f.jumpIf(e.Lhs, !truth)
	exits := exit(e.Rhs)
	f.land(decidedOtherwise)
	return exits
}

// compare skips the next instruction unless the comparison's truth is the one given.
func (f *function) compare(e *ast.RelationalOpExpr, truth bool) {
	left, right := f.operand(e.Lhs), f.operand(e.Rhs)
	switch e.Operator {
	case "==":
		f.emit(lua.OP_EQ, bit(truth), left, right)
	case "~=":
		f.emit(lua.OP_EQ, bit(!truth), left, right)
	case "<":
		f.emit(lua.OP_LT, bit(truth), left, right)
	case ">":
		f.emit(lua.OP_LT, bit(truth), right, left)
	case "<=":
		f.emit(lua.OP_LE, bit(truth), left, right)
	case ">=":
		f.emit(lua.OP_LE, bit(truth), right, left)
	}
}

func (f *function) comparison(e *ast.RelationalOpExpr, target int) {
	f.reuse(target)
	f.compare(e, true)
	holds := f.jump()
	f.emit(lua.OP_LOADBOOL, target, bit(false), 1) // and skip the next
	f.land(holds)
	f.emit(lua.OP_LOADBOOL, target, bit(true), 0)
}

func (f *function) logical(e *ast.LogicalOpExpr, target int) {
	decided := f.keepIf(e.Lhs, deciding(e), target)
	f.value(e.Rhs, target)
	f.land(decided)
}

// keepIf is jumpIf that also puts the value in target, but only when it jumps.
func (f *function) keepIf(node ast.Expr, truth bool, target int) jumps {
	defer f.leave(f.enter(node))
	switch e := node.(type) {
	case *ast.LogicalOpExpr:
		return f.shortCircuit(e, truth, func(side ast.Expr) jumps { return f.keepIf(side, truth, target) })
	case *ast.RelationalOpExpr:
		otherwise := f.jumpIf(e, !truth)
		f.emit(lua.OP_LOADBOOL, target, bit(truth), 0)
		kept := f.jump()
		f.land(otherwise)
		return kept
	}
	f.emit(lua.OP_TESTSET, target, f.register(node), bit(truth))
	return f.jump()
}
