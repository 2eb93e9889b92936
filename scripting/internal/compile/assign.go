package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// A destination is the left side of an assignment, with its table and key already evaluated.
type destination struct {
	node  ast.Expr
	table int
	key   key
}

func (f *function) destination(node ast.Expr) destination {
	d := destination{node: node}
	if field, ok := node.(*ast.AttrGetExpr); ok {
		d.table = f.register(field.Object)
		d.key = f.key(field.Key)
	}
	return d
}

// store assigns an operand to a field, or a register to a variable.
func (f *function) store(d destination, value int) {
	switch e := d.node.(type) {
	case *ast.AttrGetExpr:
		f.note(d.table, e.Object)
		f.emit(d.key.set, d.table, d.key.operand, value)
	case *ast.IdentExpr:
		switch found := f.resolve(e.Value); found.kind {
		case localKind:
			f.move(found.index, value)
		case upvalueKind:
			f.emit(lua.OP_SETUPVAL, value, found.index, 0)
		case globalKind:
			f.emit(lua.OP_SETGLOBAL, value, f.name(e.Value), 0)
		}
	}
}

func (f *function) assign(left, right []ast.Expr) {
	if len(left) == 1 && len(right) == 1 {
		f.assignOne(left[0], right[0])
		return
	}
	var assigned []int
	for _, node := range left {
		if register, ok := f.localRegister(node); ok {
			assigned = append(assigned, register)
		}
	}
	destinations := make([]destination, len(left))
	for i, node := range left {
		d := f.destination(node)
		if _, ok := node.(*ast.AttrGetExpr); ok {
			d.table = f.preserve(d.table, assigned)
			d.key.operand = f.preserve(d.key.operand, assigned)
		}
		destinations[i] = d
	}
	first := f.pushExactly(right, len(left))
	for i, d := range slices.Backward(destinations) {
		f.store(d, first+i)
	}
}

// preserve copies a local that the statement both assigns and indexes with, as i in "t[i], i = …".
func (f *function) preserve(operand int, assigned []int) int {
	if !slices.Contains(assigned, operand) {
		return operand
	}
	saved := f.reserve(1)
	f.move(saved, operand)
	return saved
}

func (f *function) assignOne(left, right ast.Expr) {
	f.nameFunction(right, spell(left))
	if register, ok := f.localRegister(left); ok {
		f.value(right, register)
		return
	}
	d := f.destination(left)
	if _, ok := left.(*ast.AttrGetExpr); ok {
		f.store(d, f.operand(right))
	} else {
		f.store(d, f.register(right))
	}
}

func (f *function) localStatement(s *ast.LocalAssignStmt) {
	if len(s.Exprs) > 0 {
		f.nameFunction(s.Exprs[0], s.Names[0])
	}
	// The parser marks "local function f", where f can see itself, only by giving it a last line.
	if s.LastLine() > 0 {
		f.declare(s.Names...)
		f.value(s.Exprs[0], len(f.locals)-1)
		f.locals[len(f.locals)-1].StartPc = f.pc() // until now its register held rubbish
		return
	}
	f.pushExactly(s.Exprs, len(s.Names))
	f.declare(s.Names...)
}

func (f *function) functionStatement(s *ast.FuncDefStmt) {
	name, isMethod := s.Name.Func, s.Name.Func == nil
	if isMethod {
		name = &ast.AttrGetExpr{Object: s.Name.Receiver, Key: &ast.StringExpr{Value: s.Name.Method}}
	}
	f.nameFunction(s.Func, spell(name))
	d := f.destination(name)
	closure := f.reserve(1)
	f.closure(s.Func, isMethod, closure)
	f.store(d, closure)
}
