package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

func (f *function) statements(list []ast.Stmt) {
	for _, node := range list {
		f.statement(node)
	}
}

// block compiles statements in a scope of their own, which starts with the given locals.
func (f *function) block(list []ast.Stmt, locals ...string) {
	first := len(f.locals)
	f.declare(locals...)
	f.statements(list)
	f.detach(first)
	f.forget(first)
}

func (f *function) statement(node ast.Stmt) {
	defer f.leave(f.enter(node))
	f.markStop(f.line)
	switch s := node.(type) {
	case *ast.AssignStmt:
		f.assign(s.Lhs, s.Rhs)
	case *ast.LocalAssignStmt:
		f.localStatement(s)
	case *ast.FuncDefStmt:
		f.functionStatement(s)
	case *ast.FuncCallStmt:
		f.spread(s.Expr, f.reserve(1), 0)
	case *ast.ReturnStmt:
		f.returnStatement(s.Exprs)
	case *ast.DoBlockStmt:
		f.block(s.Stmts)
	case *ast.IfStmt:
		f.ifStatement(s)
	case *ast.WhileStmt:
		f.inLoop(func() { f.whileLoop(s) })
	case *ast.RepeatStmt:
		f.inLoop(func() { f.repeatLoop(s) })
	case *ast.NumberForStmt:
		f.inLoop(func() { f.countingLoop(s) })
	case *ast.GenericForStmt:
		f.inLoop(func() { f.iteratorLoop(s) })
	case *ast.BreakStmt:
		f.breakStatement()
	default:
		f.refuse(noGoto)
	}
}

// ifStatement walks a chain of elseif without recursion, so that it may be long.
func (f *function) ifStatement(s *ast.IfStmt) {
	var done jumps
	for {
		otherwise := f.jumpIf(s.Condition, false)
		f.block(s.Then)
		if len(s.Else) > 0 {
			done = append(done, f.jump()...)
		}
		f.land(otherwise)
		next := elseIf(s)
		if next == nil {
			break
		}
		s = next
		f.markStop(s.Line())
	}
	f.block(s.Else)
	f.land(done)
}

func elseIf(s *ast.IfStmt) *ast.IfStmt {
	if len(s.Else) != 1 {
		return nil
	}
	next, _ := s.Else[0].(*ast.IfStmt)
	return next
}

type loop struct {
	firstLocal int
	breaks     jumps
}

func (f *function) inLoop(compile func()) {
	outer := f.loop
	f.loop = &loop{firstLocal: len(f.locals)}
	compile()
	f.forget(f.loop.firstLocal)
	f.land(f.loop.breaks)
	f.loop = outer
}

func (f *function) breakStatement() {
	if f.loop == nil {
		f.refuse("'break' is not inside a loop")
	}
	f.detach(f.loop.firstLocal)
	f.loop.breaks = append(f.loop.breaks, f.jump()...)
}

func (f *function) whileLoop(s *ast.WhileStmt) {
	start := f.pc()
	done := f.jumpIf(s.Condition, false)
	f.block(s.Stmts)
	f.aim(f.jump(), start)
	f.land(done)
}

// repeatLoop keeps the body's locals in scope for the condition.
func (f *function) repeatLoop(s *ast.RepeatStmt) {
	start, first := f.pc(), len(f.locals)
	f.statements(s.Stmts)
	f.markStop(s.Condition.Line())
	again := f.jumpIf(s.Condition, false)
	if f.anyCaptured(first) {
		f.breakStatement()
		f.land(again)
		f.detach(first)
		again = f.jump()
	}
	f.aim(again, start)
}

func (f *function) countingLoop(s *ast.NumberForStmt) {
	base := f.pushBound(s.Init, "initial value")
	f.pushBound(s.Limit, "limit")
	if s.Step != nil {
		f.pushBound(s.Step, "step")
	} else {
		f.load(lua.LNumber(1), f.reserve(1))
	}
	f.declare("(for index)", "(for limit)", "(for step)")
	entry := f.jumpWith(lua.OP_FORPREP, base)
	body := f.pc()
	f.block(s.Stmts, s.Name)
	f.land(entry)
	f.markStop(f.line)
	f.aim(f.jumpWith(lua.OP_FORLOOP, base), body)
}

// pushBound multiplies by 1 whatever may be a string of digits, which the machine's loop would refuse.
func (f *function) pushBound(node ast.Expr, role string) int {
	switch node.(type) {
	case *ast.NumberExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr, *ast.UnaryLenOpExpr:
		return f.push(node)
	}
	target := f.free
	bound := f.register(node)
	one := f.operand(&ast.NumberExpr{Value: "1"})
	f.noteOrigin(bound, LoopBound+role)
	f.emit(lua.OP_MUL, target, bound, one)
	f.free = target
	return f.reserve(1)
}

func (f *function) iteratorLoop(s *ast.GenericForStmt) {
	state := []string{"(for generator)", "(for state)", "(for control)"}
	base := f.pushExactly(s.Exprs, len(state))
	f.declare(state...)
	entry := f.jump()
	body := f.pc()
	f.block(s.Stmts, s.Names...)
	f.land(entry)
	f.markStop(f.line)
	f.reserve(len(state)) // the machine copies them to make the call
	f.emit(lua.OP_TFORLOOP, base, 0, len(s.Names))
	f.aim(f.jump(), body)
}
