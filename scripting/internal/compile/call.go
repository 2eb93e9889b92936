package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// spreads reports whether an expression gives all its values when last in a list.
func spreads(node ast.Expr) bool {
	switch e := node.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// spread puts count values of a call or "..." from base on. The machine drops
// every register above them, so base must be the topmost.
func (f *function) spread(node ast.Expr, base, count int) {
	defer f.leave(f.enter(node))
	if e, ok := node.(*ast.FuncCallExpr); ok {
		f.call(lua.OP_CALL, e, base, count)
		return
	}
	if f.proto.IsVarArg == 0 {
		f.refuse("cannot use '...' outside a function that takes '...'")
	}
	f.readsDots = true
	f.emit(lua.OP_VARARG, base, count+1, 0)
}

// pushAll puts a list's values in new registers and counts them.
func (f *function) pushAll(list []ast.Expr) int {
	for i, node := range list {
		if i == len(list)-1 && spreads(node) {
			f.spread(node, f.reserve(1), allValues)
			return allValues
		}
		f.push(node)
	}
	return len(list)
}

// pushExactly evaluates a whole list, and leaves count values in new registers.
func (f *function) pushExactly(list []ast.Expr, count int) int {
	first := f.free
	for i, node := range list {
		if i == len(list)-1 && spreads(node) {
			wanted := max(count-i, 1)
			f.spread(node, f.reserve(1), wanted)
			f.reserve(wanted - 1)
		} else {
			f.push(node)
		}
	}
	if missing := first + count - f.free; missing > 0 {
		f.emit(lua.OP_LOADNIL, f.reserve(missing), first+count-1, 0)
	}
	f.free = first + count
	return first
}

func (f *function) call(op int, e *ast.FuncCallExpr, base, results int) {
	if e.Func != nil {
		f.value(e.Func, base)
	} else {
		f.method(e, base)
	}
	arguments := f.pushAll(e.Args)
	if arguments != allValues {
		arguments = f.free - (base + 1)
	}
	f.noteCall(base, e)
	f.emit(op, base, arguments+1, results+1)
}

// method puts a method in base and its receiver in the register after.
func (f *function) method(e *ast.FuncCallExpr, base int) {
	f.free = base
	receiver := f.register(e.Receiver)
	name := f.fieldOperand(e.Method)
	f.note(receiver, e.Receiver)
	f.emit(lua.OP_SELF, base, receiver, name)
	f.free = base
	f.reserve(2)
}

func (f *function) callOperator(operator *lua.LFunction, operands []ast.Expr, target int) {
	base := f.scratch(target)
	f.load(operator, base)
	for _, node := range operands {
		f.push(node)
	}
	for i, node := range operands {
		f.note(base+1+i, node)
	}
	f.emit(lua.OP_CALL, base, len(operands)+1, 2)
	f.move(target, base)
}

func (f *function) returnStatement(list []ast.Expr) {
	if len(list) == 1 {
		if e, ok := list[0].(*ast.FuncCallExpr); ok && spreads(e) {
			base := f.reserve(1)
			f.call(lua.OP_TAILCALL, e, base, allValues)
			f.emit(lua.OP_RETURN, base, allValues+1, 0)
			return
		}
		if register, ok := f.localRegister(list[0]); ok {
			f.emit(lua.OP_RETURN, register, 2, 0)
			return
		}
	}
	first := f.free
	f.emit(lua.OP_RETURN, first, f.pushAll(list)+1, 0)
}
