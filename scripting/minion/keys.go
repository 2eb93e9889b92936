package minion

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// This file deals with a key that is known only at run time, and so may be the name of a field. The key is compared
// with each name in turn. Where it turns out to be a number, those tests are dropped later.

// byName calls handle for each field of a table that suits, where the key names that field, and otherwise the other.
func (t *translator) byName(table, key value, suits func(name string) bool, handle func(*variable), otherwise func()) {
	if key.IsConstant() || table.record == nil || len(table.record.fields) == 0 {
		otherwise()
		return
	}
	done := &ir.Block{}
	for _, name := range table.record.names() {
		if suits(name) {
			t.Either(t.Holds(ir.IfEqual, t.operand(key), t.text(name).Operand), func() {
				t.sometimes(func() { handle(table.record.fields[name]) })
				t.Jump(done)
			}, nil)
		}
	}
	otherwise()
	t.Start(done)
}

func (t *translator) anyItem(table, key value) value {
	names := table.record.names()
	if key.IsConstant() || len(names) == 0 {
		return t.compute(ir.Get, table, key)
	}
	if table.record.hasFunctions() { // a key that is a string will be refused, since it might name one
		item := t.compute(ir.Get, table, key)
		item.hint = "; call it straight from its table, as in states[name]()"
		return item
	}
	item := t.NewReg("")
	always := func(string) bool { return true }
	t.byName(table, key, always, func(field *variable) { t.store(item, field.holds) }, func() {
		t.Either(t.Holds(ir.IfString, t.operand(key)),
			func() { t.store(item, constant(vm.Value{})) }, func() { t.store(item, t.compute(ir.Get, table, key)) })
	})
	return value{Operand: item}
}

func (r *record) isFunction(name string) bool { return r.fields[name].holds.function != nil }

func (r *record) hasFunctions() bool { return slices.ContainsFunc(r.names(), r.isFunction) }

func (t *translator) setAnyItem(table, key, item value, growth int) {
	item.made = nil
	t.escape(item)
	// A field that its constructor leaves out may be meant for a function, which cannot be assigned only sometimes.
	suits := func(name string) bool {
		r := table.record
		return !r.isFunction(name) && r.fields[name].holds.record == nil && isWrittenOut(r.constructor, name)
	}
	t.byName(table, key, suits, func(field *variable) { t.assign(field, item) }, func() {
		t.Do(ir.Set, t.operands([]value{table, key, item})...).Growth = growth
	})
	t.stores++
}

func isWrittenOut(constructor *ast.TableExpr, name string) bool {
	return constructor != nil && slices.ContainsFunc(constructor.Fields, func(field *ast.Field) bool {
		key, isText := field.Key.(*ast.StringExpr)
		return isText && key.Value == name
	})
}

// dispatch calls the function that a key names, as in states[memory.state]().
func (t *translator) dispatch(table, key value, given []ast.Expr) values {
	key = t.kept(key)
	arguments := t.keptAll(t.list(given))
	// The calls' results are joined as those of one function's several returns are.
	called := nameOr(table, "a table") + "[" + nameOr(key, "…") + "]"
	joining := &call{function: &function{name: called, definition: &ast.FunctionExpr{}}}
	joining.function.definition.SetLastLine(t.At.Line)
	t.byName(table, key, table.record.isFunction, func(field *variable) {
		t.leave(joining, t.invoke(field.holds, values{slices.Clone(arguments.list), arguments.count}))
	}, func() { t.Fail(called + " is not a function") })
	t.Fail("")
	return t.finish(joining)
}
