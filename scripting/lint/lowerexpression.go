package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

func (l *lowerer) condition(e ast.Expr) *node { return test(l.expression(e)) }

// test notes that the code is ready for a value to be nil.
func test(n *node) *node {
	n.isTested = true
	switch n.op {
	case opLocal:
		n.variable.isTested = true
	case opAnd, opOr:
		test(n.right)
	default:
	}
	return n
}

// isSureUse reports whether a node is a parameter in code that every call of its function runs.
func (l *lowerer) isSureUse(n *node) bool {
	return n.op == opLocal && n.variable.parameterOf == l.function && l.guard == l.entry && !l.mayHaveLeft
}

// need notes that the code fails if a value is nil.
func (l *lowerer) need(n *node) *node {
	if l.isSureUse(n) {
		n.variable.isNeeded = true
	}
	return n
}

func (l *lowerer) expressions(list []ast.Expr) []*node {
	nodes := make([]*node, len(list))
	for i, e := range list {
		nodes[i] = l.expression(e)
	}
	return nodes
}

func (l *lowerer) expression(expression ast.Expr) *node {
	defer l.leave()
	if !l.enter() {
		return l.emit(&node{op: opNil})
	}
	switch e := expression.(type) {
	case *ast.NilExpr:
		return l.emit(&node{op: opNil})
	case *ast.NumberExpr:
		return l.emit(l.leaf(opNumber, e.Value))
	case *ast.StringExpr:
		return l.emit(l.leaf(opString, e.Value))
	case *ast.Comma3Expr:
		return l.emit(&node{op: opVarargs, spreads: !e.AdjustRet})
	case *ast.IdentExpr:
		return l.name(e.Value)
	case *ast.AttrGetExpr:
		return l.index(l.expression(e.Object), l.expression(e.Key))
	case *ast.FuncCallExpr:
		return l.call(e)
	case *ast.FunctionExpr:
		return l.emit(&node{op: opFunction, function: l.body(e, false)})
	case *ast.TableExpr:
		return l.table(e)
	case *ast.LogicalOpExpr:
		return l.logical(e)
	case *ast.RelationalOpExpr:
		return l.comparison(e)
	case *ast.ArithmeticOpExpr:
		return l.operator(opArithmetic, e.Lhs, e.Rhs)
	case *ast.StringConcatOpExpr:
		return l.operator(opConcat, e.Lhs, e.Rhs)
	case *ast.UnaryMinusOpExpr:
		return l.operator(opArithmetic, e.Expr, &ast.NilExpr{})
	case *ast.UnaryLenOpExpr:
		return l.operator(opLength, e.Expr, &ast.NilExpr{})
	case *ast.UnaryNotOpExpr:
		return l.emit(&node{op: opNot, left: l.condition(e.Expr), right: l.emit(&node{op: opNil})})
	default:
		return l.emit(&node{op: opBoolean})
	}
}

func (l *lowerer) name(name string) *node {
	n := l.emit(l.leaf(opGlobal, name))
	for _, v := range slices.Backward(l.scope) {
		if v.name == name {
			n.op = opLocal
			n.variable = v
			break
		}
	}
	return n
}

func (l *lowerer) index(table, key *node) *node {
	return l.emit(&node{op: opIndex, at: key.at, left: l.need(table), right: key})
}

func (l *lowerer) operator(op op, left, right ast.Expr) *node {
	return l.emit(&node{op: op, left: l.need(l.expression(left)), right: l.need(l.expression(right))})
}

func (l *lowerer) logical(e *ast.LogicalOpExpr) *node {
	n := &node{op: opOr, left: l.condition(e.Lhs)}
	if e.Operator == "and" {
		n.op = opAnd
	}
	l.under(n.left, func() { n.right = l.expression(e.Rhs) })
	return l.emit(n)
}

func (l *lowerer) comparison(e *ast.RelationalOpExpr) *node {
	if e.Operator != "==" && e.Operator != "~=" {
		return l.operator(opOrdered, e.Lhs, e.Rhs)
	}
	n := &node{op: opEquals, left: l.expression(e.Lhs), right: l.expression(e.Rhs)}
	n.left.isCompared = true
	n.right.isCompared = true
	if n.right.op == opNil || n.right.op == opBoolean {
		test(n.left)
	}
	if n.left.op == opNil || n.left.op == opBoolean {
		test(n.right)
	}
	return l.emit(n)
}

func (l *lowerer) call(e *ast.FuncCallExpr) *node {
	n := &node{op: opCall, spreads: !e.AdjustRet, isMethod: e.Func == nil}
	if n.isMethod {
		receiver := l.expression(e.Receiver)
		n.left = l.index(receiver, l.emit(l.leaf(opString, e.Method)))
		n.left.isMethod = true
		n.args = []*node{receiver}
	} else {
		n.left = l.need(l.expression(e.Func))
	}
	n.at = n.left.at
	n.left.isCalled = true
	n.args = append(n.args, l.expressions(e.Args)...)
	for i, arg := range n.args {
		if l.isSureUse(arg) {
			arg.variable.passedTo = append(arg.variable.passedTo, argument{n, i})
		}
	}
	if len(n.args) > 0 && (n.left.isName("type") || n.left.isName("pcall")) {
		test(n.args[0])
	}
	return l.emit(n)
}

func (l *lowerer) table(e *ast.TableExpr) *node {
	n := &node{op: opTable}
	for _, field := range e.Fields {
		var key *node
		if field.Key != nil {
			key = l.expression(field.Key)
		}
		item := l.expression(field.Value)
		if key == nil {
			item.list = n
		}
		n.targets = append(n.targets, key)
		n.args = append(n.args, item)
	}
	return l.emit(n)
}
