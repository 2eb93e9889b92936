package minion

import (
	_ "embed"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// This file is the table library.

// ifGiven translates one thing for where a call has an argument at an index, and another for where it has not.
// If the last argument is a call, that may be known only at run time. The second may be nil.
func (t *translator) ifGiven(in values, index int, then, otherwise func()) {
	switch {
	case index < len(in.list) && in.count != nil:
		t.Either(t.Holds(ir.IfLess, ir.Int(int64(index)), *in.count), then, otherwise)
	case index < len(in.list):
		then()
	case otherwise != nil:
		otherwise()
	}
}

// whileHolds repeats some operations for as long as a comparison holds.
func (t *translator) whileHolds(op ir.Op, a, b ir.Operand, body func()) {
	t.loop("items", func(again, exit *ir.Block) {
		t.Test(op, again, exit, a, b)
		t.Start(again)
		body()
		t.Test(op, again, exit, a, b)
	})
}

// itemsOf hides a table's named fields, which the table library never reaches.
func (t *translator) itemsOf(table value) value {
	return value{Operand: t.operand(table), isUnknown: table.isUnknown}
}

func (t *translator) insert(in values) values {
	if len(in.list) > 3 && in.count == nil && !in.at(2).isUnknown {
		t.At.Refuse("table.insert gets %d arguments here; put brackets round a call to take only its first result",
			len(in.list))
	}
	list := t.itemsOf(in.at(0))
	end := t.arithmetic(ir.Add, t.length(list), number(1))
	end.made = nil
	t.ifGiven(in, 2, func() {
		gap := value{Operand: t.counter("gap", end)}
		t.whileHolds(ir.IfLess, t.operand(in.at(1)), gap.Operand, func() {
			before := value{Operand: t.Compute(ir.Sub, gap.Operand, ir.Int(1))}
			t.setItem(list, gap, t.item(list, before), 0)
			t.store(gap.Operand, before)
		})
		t.setItem(list, in.at(1), in.at(2), 0)
	}, func() { t.setItem(list, end, in.at(1), 1) })
	return values{}
}

func (t *translator) remove(in values) values {
	list, taken := t.itemsOf(in.at(0)), t.counter("", constant(vm.Value{}))
	length := value{Operand: t.length(list).Operand}
	gap := value{Operand: t.counter("gap", length)}
	position := in.at(1)
	position.made = nil
	t.Either(func(yes, no *ir.Block) { t.ifTrue(position, yes, no) }, func() { t.store(gap.Operand, position) }, nil)
	isInside := func(yes, no *ir.Block) {
		if len(in.list) > 1 {
			isEarlyEnough := &ir.Block{}
			t.Test(ir.IfAtMost, isEarlyEnough, no, gap.Operand, length.Operand)
			t.Start(isEarlyEnough)
		}
		t.Test(ir.IfLess, yes, no, ir.Int(0), gap.Operand)
	}
	t.Either(isInside, func() {
		t.store(taken, t.item(list, gap))
		if len(in.list) > 1 {
			t.whileHolds(ir.IfLess, gap.Operand, length.Operand, func() {
				after := value{Operand: t.Compute(ir.Add, gap.Operand, ir.Int(1))}
				t.setItem(list, gap, t.item(list, after), 0)
				t.store(gap.Operand, after)
			})
		}
		t.setItem(list, length, constant(vm.Value{}), -1)
	}, nil)
	return one(value{Operand: taken})
}

func (t *translator) concat(in values) values {
	if len(in.list) > 2 && !in.at(1).isUnknown {
		t.At.Refuse("a minion's table.concat takes the whole list; join a part of it with .. in a loop")
	}
	list, text := t.itemsOf(in.at(0)), t.counter("", t.text(""))
	length, index := t.length(list).Operand, t.counter("index", number(0))
	t.whileHolds(ir.IfLess, index, length, func() {
		t.ifGiven(in, 1, func() {
			separate := func() { t.Assign(text, ir.Concat, text, t.operand(in.at(1))) }
			t.Either(t.Holds(ir.IfLess, ir.Int(0), index), separate, nil)
		}, nil)
		t.Assign(index, ir.Add, index, ir.Int(1))
		t.Assign(text, ir.Concat, text, t.item(list, value{Operand: index}).Operand)
	})
	return one(value{Operand: text})
}

//go:embed sort.lua
var sortText string

func (t *translator) sort(in values) values {
	if in.at(0).isUnknown {
		return values{}
	}
	file := t.sources.files[ir.SortFile]
	if file == nil {
		file = t.sources.addBundled(ir.SortFile, sortText)
	}
	return t.invoke(named(t.runFile(file).at(0), "table.sort"), in)
}
