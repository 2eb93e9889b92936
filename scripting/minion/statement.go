package minion

import (
	"github.com/yuin/gopher-lua/ast"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

func (t *translator) statements(list []ast.Stmt) {
	for _, s := range list {
		t.statement(s)
	}
}

// branch translates a block that runs only sometimes.
func (t *translator) branch(list []ast.Stmt) {
	t.sometimes(func() { t.scoped(func() { t.statements(list) }) })
}

func (t *translator) statement(statement ast.Stmt) {
	defer t.enter(statement)()
	switch s := statement.(type) {
	case *ast.LocalAssignStmt:
		t.local(s)
	case *ast.AssignStmt:
		t.assignment(s)
	case *ast.FuncCallStmt:
		t.results(s.Expr, true)
	case *ast.DoBlockStmt:
		t.scoped(func() { t.statements(s.Stmts) })
	case *ast.IfStmt:
		t.ifStatement(s)
	case *ast.WhileStmt:
		t.while(s)
	case *ast.RepeatStmt:
		t.repeat(s)
	case *ast.NumberForStmt:
		t.numericFor(s)
	case *ast.GenericForStmt:
		t.genericFor(s)
	case *ast.FuncDefStmt:
		t.functionStatement(s)
	case *ast.ReturnStmt:
		t.returnStatement(s)
	case *ast.BreakStmt:
		if t.exit == nil {
			t.At.Refuse("there is no loop to break out of")
		}
		t.Jump(t.exit)
	default:
		t.At.Refuse("Lua 5.1 has no goto or labels")
	}
}

// ifStatement takes a chain of elseif in a loop, so that a long one does not count as deep.
func (t *translator) ifStatement(s *ast.IfStmt) {
	done := t.block("end_if")
	t.sometimes(func() {
		for {
			t.At.Line = s.Line()
			then, otherwise := t.block("then"), t.block("else")
			t.condition(s.Condition, then, otherwise)
			t.Start(then)
			t.branch(s.Then)
			t.At.Line = lastLine(s.Then, t.At.Line)
			t.Jump(done)
			t.Start(otherwise)
			if len(s.Else) != 1 {
				break
			}
			next, isIf := s.Else[0].(*ast.IfStmt)
			if !isIf {
				break
			}
			s = next
		}
		t.branch(s.Else)
		t.At.Line = lastLine(s.Else, t.At.Line)
	})
	t.Start(done)
}

func lastLine(list []ast.Stmt, otherwise int) int {
	if len(list) == 0 {
		return otherwise
	}
	return list[len(list)-1].Line()
}

func (t *translator) local(s *ast.LocalAssignStmt) {
	if len(s.Names) == 1 && len(s.Exprs) == 1 {
		// The parser makes this of both ways to write a local function. Only one lets it call itself, but in the
		// other that would be an error anyway, unless the name is taken.
		if e, isFunction := s.Exprs[0].(*ast.FunctionExpr); isFunction {
			defined := t.define(e, s.Names[0])
			isHidden := t.lookUp(s.Names[0]) != nil || globals()[s.Names[0]] != nil
			t.declare(declaration{s, 0}, s.Names[0], defined)
			if !isHidden || localFunction.MatchString(t.sources.line(t.At.File, s.Line())) {
				defined.function.scope = t.scope
			}
			return
		}
	}
	given := t.list(s.Exprs)
	for i, name := range s.Names {
		t.declare(declaration{s, i}, name, given.at(i))
	}
}

func (t *translator) assignment(s *ast.AssignStmt) {
	stores := t.stores
	setters := make([]func(value), len(s.Lhs))
	for i, target := range s.Lhs {
		setters[i] = t.setter(target, len(s.Lhs) > 1, stores)
	}
	given := t.list(s.Rhs)
	for i := len(setters) - 1; i >= 0; i-- {
		v := given.at(i)
		if len(setters) > 1 {
			v.made = nil
		}
		setters[i](v)
	}
}

// setter evaluates the target of an assignment. It is given how many stores there had been before the statement.
func (t *translator) setter(target ast.Expr, isOneOfSeveral bool, stores int) func(value) {
	switch e := target.(type) {
	case *ast.IdentExpr:
		v := t.lookUp(e.Value)
		if v == nil {
			t.At.Refuse("a minion has no globals; write local before %s, or use memory.%s to keep it for the next tick",
				e.Value, e.Value)
		}
		return func(to value) { t.assign(v, named(to, e.Value)) }
	case *ast.AttrGetExpr:
		table, key := t.pair(e.Object, e.Key)
		if isOneOfSeveral || t.isUpvalue(e.Object) || t.isUpvalue(e.Key) {
			table = t.kept(table)
			key = t.kept(key)
		}
		return func(to value) {
			growth := growthOf(e)
			if isOneOfSeveral || t.stores != stores || growth < 0 && !to.Same(ir.Const(vm.Value{})) {
				growth = 0
			}
			name, _ := key.asText()
			t.setItem(table, key, named(to, name), growth)
		}
	default:
		t.At.Refuse("only a name or a field can be assigned to")
		return nil
	}
}

// named gives a function that has no name the one that it is assigned to.
func named(v value, name string) value {
	if v.function != nil && v.function.name == anonymous {
		v.function.name = name
	}
	return v
}

func (t *translator) functionStatement(s *ast.FuncDefStmt) {
	if name, isName := s.Name.Func.(*ast.IdentExpr); isName && t.lookUp(name.Value) == nil {
		t.At.Refuse("a minion has no globals; write local function %s", name.Value)
	}
	target, defined := s.Name.Func, t.define(s.Func, anonymous)
	if target == nil {
		target = &ast.AttrGetExpr{Object: s.Name.Receiver, Key: &ast.StringExpr{Value: s.Name.Method}}
		defined.function.isMethod = true
	}
	t.setter(target, false, t.stores)(defined)
}
