package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/assets/cache"
	"grimoire/assets/source"
	"grimoire/scripting/internal/compile"
)

// A syntax is what the parser makes of a text. It never changes.
type syntax struct {
	statements []ast.Stmt
	leaves     []compile.Span
	isSound    bool
}

// syntaxes spares parsing a bot's other files at each pause in the typing.
var syntaxes = cache.New(2*source.MaxCodeBytes, func(text string, _ syntax) int { return len(text) })

func syntaxOf(text string) syntax {
	return syntaxes.Get(text, func() syntax {
		statements, mistake := compile.Parse("", text)
		if mistake != nil {
			return syntax{}
		}
		return syntax{statements, compile.Leaves(text), true}
	})
}

// A lowerer makes nodes of the parser's statements, and finds what each name stands for.
type lowerer struct {
	file   *file
	leaves []compile.Span
	// reached is the end of the last leaf that was taken.
	reached  int
	scope    []*variable
	depth    int
	function *function
	guard    *guard
	// entry is the guard under which the function was defined.
	entry *guard
	// mayHaveLeft says that the function may have ended by now.
	mayHaveLeft bool
	failed      bool
}

// lower returns nil for a text that does not compile.
func lower(name, text string) *file {
	parsed := syntaxOf(text)
	if !parsed.isSound {
		return nil
	}
	l := &lowerer{file: &file{name: name, text: text}, leaves: parsed.leaves}
	l.file.main = l.body(&ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: parsed.statements}, false)
	if l.failed || len(l.leaves) > 0 {
		return nil
	}
	return l.file
}

// leaf makes a node of the next name, string or number.
func (l *lowerer) leaf(op op, text string) *node {
	n := &node{op: op, text: text, file: l.file, guard: l.guard}
	if len(l.leaves) == 0 {
		l.failed = true
		return n
	}
	n.at = l.leaves[0]
	l.leaves = l.leaves[1:]
	l.reached = n.at.End
	return n
}

func (l *lowerer) emit(n *node) *node {
	n.file = l.file
	n.guard = l.guard
	l.function.steps = append(l.function.steps, n)
	return n
}

// enter goes a level deeper, and reports whether that is allowed. Either way, leave must follow.
func (l *lowerer) enter() bool {
	l.depth++
	l.failed = l.failed || l.depth > 2*compile.MaxDepth
	return !l.failed
}

func (l *lowerer) leave() { l.depth-- }

// newLocals makes the locals of the next names. They are not in scope until they are declared.
func (l *lowerer) newLocals(names ...string) (locals []*node) {
	for _, name := range names {
		locals = append(locals, l.bind(l.leaf(opLocal, name)))
	}
	return locals
}

func (l *lowerer) bind(n *node) *node {
	n.isWritten = true
	n.variable = &variable{name: n.text, declared: n}
	l.file.variables = append(l.file.variables, n.variable)
	return n
}

func (l *lowerer) declare(locals []*node) {
	for _, n := range locals {
		l.scope = append(l.scope, n.variable)
	}
}

func (l *lowerer) closeScope(size int) {
	for _, v := range l.scope[size:] {
		v.scopeEnd = l.reached
	}
	l.scope = l.scope[:size]
}

func (l *lowerer) body(e *ast.FunctionExpr, isMethod bool) *function {
	fn := &function{file: l.file, isVariadic: e.ParList.HasVargs, isMethod: isMethod}
	l.file.functions = append(l.file.functions, fn)
	outer := *l
	l.function = fn
	l.entry = l.guard
	l.mayHaveLeft = false
	var parameters []*node
	if isMethod {
		here := compile.Span{Start: l.reached, End: l.reached}
		parameters = append(parameters, l.bind(&node{op: opLocal, text: "self", at: here, file: l.file}))
	}
	parameters = append(parameters, l.newLocals(e.ParList.Names...)...)
	for _, n := range parameters {
		n.variable.parameterOf = fn
		fn.parameters = append(fn.parameters, n.variable)
	}
	l.block(parameters, e.Stmts)
	l.function = outer.function
	l.entry = outer.entry
	l.mayHaveLeft = outer.mayHaveLeft
	return fn
}

func (l *lowerer) block(locals []*node, statements []ast.Stmt) {
	defer l.closeScope(len(l.scope))
	l.declare(locals)
	l.statements(statements)
}

func (l *lowerer) statements(statements []ast.Stmt) {
	defer l.leave()
	if !l.enter() {
		return
	}
	for i, s := range statements {
		l.statement(s, i == len(statements)-1)
	}
}

// under lowers code that depends on a condition.
func (l *lowerer) under(condition *node, lower func()) {
	outer := l.guard
	l.guard = &guard{condition, outer}
	lower()
	l.guard = outer
}

func (l *lowerer) statement(statement ast.Stmt, isLast bool) {
	switch s := statement.(type) {
	case *ast.LocalAssignStmt:
		l.local(s)
	case *ast.AssignStmt:
		l.assign(l.expressions(s.Lhs), l.expressions(s.Rhs))
	case *ast.FuncDefStmt:
		l.define(s)
	case *ast.FuncCallStmt:
		call := l.expression(s.Expr)
		call.isStatement = true
		call.endsBlock = isLast
	case *ast.ReturnStmt:
		l.emit(&node{op: opReturn, args: l.expressions(s.Exprs)})
		l.mayHaveLeft = true
	case *ast.DoBlockStmt:
		l.block(nil, s.Stmts)
	case *ast.IfStmt:
		l.under(l.condition(s.Condition), func() {
			l.block(nil, s.Then)
			l.block(nil, s.Else)
		})
	case *ast.WhileStmt:
		l.under(l.condition(s.Condition), func() { l.block(nil, s.Stmts) })
	case *ast.RepeatStmt:
		defer l.closeScope(len(l.scope))
		l.statements(s.Stmts)
		l.condition(s.Condition)
	case *ast.NumberForStmt:
		l.count(s)
	case *ast.GenericForStmt:
		locals := l.newLocals(s.Names...)
		for _, n := range locals {
			n.variable.isLoop = true
		}
		l.emit(&node{op: opLoop, targets: locals, args: l.expressions(s.Exprs)})
		l.block(locals, s.Stmts)
	}
}

func (l *lowerer) local(s *ast.LocalAssignStmt) {
	locals, isFunction := l.newLocals(s.Names...), s.LastLine() > 0 // only "local function" has a last line
	if isFunction {
		l.declare(locals)
	}
	values := l.expressions(s.Exprs)
	for i, v := range values[:min(len(values), len(locals))] {
		locals[i].variable.isLookedUp = v.op == opIndex && v.right.op != opString
	}
	l.emit(&node{op: opAssign, targets: locals, args: values})
	if !isFunction {
		l.declare(locals)
	}
}

func (l *lowerer) count(s *ast.NumberForStmt) {
	counter := l.newLocals(s.Name)
	for _, bound := range []ast.Expr{s.Init, s.Limit, s.Step} {
		if bound != nil {
			l.need(l.expression(bound))
		}
	}
	l.emit(&node{op: opAssign, targets: counter, args: []*node{l.emit(&node{op: opNumber})}})
	l.block(counter, s.Stmts)
}

func (l *lowerer) define(s *ast.FuncDefStmt) {
	var target *node
	if s.Name.Func != nil {
		target = l.expression(s.Name.Func)
	} else {
		target = l.index(l.expression(s.Name.Receiver), l.emit(l.leaf(opString, s.Name.Method)))
	}
	made := l.emit(&node{op: opFunction, function: l.body(s.Func, s.Name.Func == nil)})
	l.assign([]*node{target}, []*node{made})
}

func (l *lowerer) assign(targets, values []*node) {
	for i, target := range targets {
		target.isWritten = true
		if target.op == opLocal {
			target.variable.isReassigned = true
		}
		if i < len(values) && (values[i].op == opArithmetic || values[i].op == opConcat) {
			target.isUpdated = target.op == opGlobal && values[i].left.isName(target.text)
		}
	}
	l.emit(&node{op: opAssign, targets: targets, args: values})
}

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
