package minion

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/assets/wording"
	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// memoryRecord marks the table that lasts from tick to tick.
var memoryRecord = &record{}

func memory() value {
	return value{Operand: ir.Operand{Reg: ir.Memory, Name: "memory"}, record: memoryRecord}
}

func (t *translator) construct(e *ast.TableExpr) value {
	table := t.compute(ir.NewTable)
	table.made.Table = &ir.Cell{}
	table.made = nil
	if !t.learnt.escapes[e] {
		table.record = &record{constructor: e, fields: map[string]*variable{}}
		for _, name := range t.learnt.fields[e] {
			t.addField(table.record, name)
		}
	}
	t.stores++
	next := 1
	for i, field := range e.Fields {
		if field.Key != nil {
			key := t.kept(t.expression(field.Key))
			t.setItem(table, key, t.expression(field.Value), 0)
			continue
		}
		items := t.results(field.Value, i == len(e.Fields)-1)
		for _, item := range items.list {
			t.setItem(table, number(float64(next)), item, 1)
			next++
		}
	}
	return table
}

func (t *translator) addField(r *record, name string) {
	index := slices.Index(t.learnt.fields[r.constructor], name)
	if index < 0 {
		index = len(t.learnt.fields[r.constructor])
		t.learnt.fields[r.constructor] = append(t.learnt.fields[r.constructor], name)
		t.learnt.count++
	}
	d := declaration{r.constructor, index}
	t.learnt.assigned[d] = true
	r.fields[name] = t.newVariable(d, name, constant(vm.Value{}))
	r.fields[name].owner = nil
}

func (t *translator) item(table, key value) (item value) {
	name, isNamed := key.asText()
	switch {
	case table.isUnknown || key.isUnknown:
		return t.unknown()
	case !isNamed:
		item = t.anyItem(table, key)
		item.Name = wording.Clip(nameOr(table, "a table")+"["+nameOr(key, "…")+"]", 60)
		return item
	case table.record == memoryRecord:
		item = t.memoryField(name)
	case table.made != nil && table.made.Field != nil:
		t.At.Refuse("a field of memory cannot hold a table; keep its parts, as in %s_%s", table.Name, name)
	case table.record == nil:
		item = t.compute(ir.Get, table, number(0))
		item.made.Member = "." + name
	case table.record.fields[name] != nil:
		item = t.kept(table.record.fields[name].holds)
	case table.record.isLibrary:
		t.At.Refuse("a minion has no %s.%s%s", table.Name, name, adviceOn(table.Name+"."+name, table.record))
	default:
		item = constant(vm.Value{})
		item.hint = wording.DidYouMean(name, table.record.names())
	}
	item.Name = wording.Clip(nameOr(table, "a table")+"."+name, 60)
	return item
}

func nameOr(v value, otherwise string) string {
	switch {
	case v.Name != "":
		return v.Name
	case v.Same(ir.Const(vm.Value{})):
		return "nil"
	case v.IsConstant():
		return v.Value.Literal()
	default:
		return otherwise
	}
}

func (t *translator) memoryField(name string) value {
	field := t.compute(ir.Get, memory(), number(0))
	field.made.Field = t.Memory.Field(name)
	return field
}

// setItem is given the growth of an ir.Set.
func (t *translator) setItem(table, key, item value, growth int) {
	name, isNamed := key.asText()
	switch {
	case table.isUnknown || key.isUnknown:
	case !isNamed:
		t.setAnyItem(table, key, item, growth)
	case table.record == memoryRecord && (name == vm.MapWidth || name == vm.MapHeight):
		t.At.Refuse("memory[%q] is kept for the size of the map; choose another name", name)
	case table.record == memoryRecord && len(item.record.names()) > 0:
		t.At.Refuse("a field of memory cannot hold a table; keep its parts, as in memory.%s_%s",
			name, item.record.names()[0])
	case table.record == memoryRecord:
		t.Do(ir.Set, table.Operand, ir.Int(0), t.operand(item)).Field = t.Memory.Field(name)
	case table.record == nil:
		t.escape(item)
		t.Do(ir.Set, t.operand(table), ir.Int(0), t.operand(item)).Member = "." + name
	case table.record.isLibrary:
		t.At.Refuse("%s cannot be changed; write a local function instead", table.Name)
	default:
		if table.record.fields[name] == nil {
			t.addField(table.record, name)
		}
		t.assign(table.record.fields[name], item)
	}
}

func (t *translator) length(v value) value {
	if s, isText := v.asText(); isText {
		return number(float64(len(s)))
	}
	return t.compute(ir.Length, v)
}

// growthOf recognises t[#t + 1] as 1, and t[#t] as -1.
func growthOf(target *ast.AttrGetExpr) int {
	key, growth := target.Key, -1
	if sum, isSum := key.(*ast.ArithmeticOpExpr); isSum {
		step, isNumber := sum.Rhs.(*ast.NumberExpr)
		if sum.Operator != "+" || !isNumber || step.Value != "1" {
			return 0
		}
		key, growth = sum.Lhs, 1
	}
	table, isNamed := target.Object.(*ast.IdentExpr)
	if length, isLength := key.(*ast.UnaryLenOpExpr); isLength && isNamed {
		if measured, isName := length.Expr.(*ast.IdentExpr); isName && measured.Value == table.Value {
			return growth
		}
	}
	return 0
}
