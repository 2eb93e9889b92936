package minion

import (
	"fmt"
	"slices"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// This file deals with lists of values: "...", select and unpack. Each value has a register of its own.

// maxUnpacked is how many items unpack can give.
const maxUnpacked = 8

// after gives the values that follow the first few, as they are now.
func (t *translator) after(all values, skipped int) (rest values) {
	rest = t.keptAll(values{list: all.list[min(skipped, len(all.list)):]})
	if all.count != nil {
		left := t.arithmetic(ir.Sub, value{Operand: *all.count}, number(float64(skipped)))
		rest.count = new(t.extreme(">", both(left, number(0))).Operand)
	}
	return rest
}

// varargs is the value of "...".
func (t *translator) varargs() values {
	if t.call == nil || !t.call.function.definition.ParList.HasVargs {
		t.At.Refuse("'...' has a value only in a function that takes it; a summoner passes values in memory")
	}
	return values{slices.Clone(t.call.varargs.list), t.call.varargs.count}
}

func (t *translator) selectFrom(in values) values {
	index, rest := in.at(0), t.after(in, 1)
	name, _ := index.asText()
	switch {
	case index.isUnknown:
		return t.unknowns(mostUnknown)
	case name == "#" && rest.count != nil:
		return one(value{Operand: *rest.count})
	case name == "#":
		return one(number(float64(len(rest.list))))
	case index.number == nil || *index.number < 1:
		t.At.Refuse(`a minion's select takes "#", or a number from 1 that is written out; ` +
			`put the values in a list, as in { ... }`)
	}
	return t.after(rest, int(min(*index.number, float64(len(in.list))))-1)
}

func (t *translator) unpack(in values) (items values) {
	if in.at(0).isUnknown {
		return t.unknowns(mostUnknown)
	}
	if len(in.list) > 1 {
		t.At.Refuse("a minion's unpack takes the whole list; name the items, as in t[2], t[3]")
	}
	list := t.itemsOf(in.at(0))
	length := t.length(list).Operand
	t.Either(t.Holds(ir.IfLess, ir.Int(maxUnpacked), length),
		func() { t.Fail(fmt.Sprintf("unpack takes a list of at most %d items", maxUnpacked)) }, nil)
	for range maxUnpacked {
		items.list = append(items.list, value{Operand: t.counter("", constant(vm.Value{}))})
	}
	done := t.block("end_unpack")
	for i, item := range items.list {
		t.Either(t.Holds(ir.IfLess, ir.Int(int64(i)), length), nil, func() { t.Jump(done) })
		t.store(item.Operand, t.item(list, number(float64(i+1))))
	}
	t.Start(done)
	items.count = &length
	return items
}
