package lint

import (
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
