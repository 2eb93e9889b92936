package minion

import (
	"slices"

	"grimoire/scripting/minion/internal/ir"
)

// recurse calls a function from within itself. It sets aside all that the running call has made,
// and jumps to the start. What turns out not to be needed afterward is dropped later.
func (t *translator) recurse(c *call, arguments values) values {
	if c.function.definition.ParList.HasVargs {
		t.At.Refuse("%s calls itself, so it cannot take '...'; give it named parameters", c.function.name)
	}
	if !t.learnt.isRecursive[c.function.definition] {
		t.learnt.isRecursive[c.function.definition] = true
		t.learnt.count++
	}
	t.makeResults(c)
	changes, unchanged := t.changedParameters(c, arguments)
	var saves []*ir.Instr
	for r := c.firstReg; int(r) < len(t.Names); r++ {
		if !unchanged[r] {
			save := t.Do(ir.Save, ir.Operand{Reg: r, Name: t.Names[r]})
			save.Slot = &ir.Slot{Stacked: true}
			saves = append(saves, save)
		}
	}
	t.At.Reenters = c.frame
	for _, change := range changes {
		t.Assign(change.parameter, ir.Copy, change.argument)
	}
	resume := t.block("after_" + c.function.name)
	c.resumes = append(c.resumes, resume)
	t.Assign(c.site, ir.Copy, ir.Int(int64(len(c.resumes))))
	t.Jump(c.entry)
	t.StartReached(resume)
	t.At.Reenters = nil
	t.At.Resumes = true
	for _, save := range slices.Backward(saves) {
		t.Assign(save.In[0], ir.Restore).Slot = save.Slot
	}
	t.At.Resumes = false
	t.stores++
	return t.takeResults(c)
}

// A passing is an argument on its way to a parameter's register.
type passing struct{ parameter, argument ir.Operand }

// changedParameters copies the arguments that differ from the running call's.
// It also gives the registers that need not be set aside.
func (t *translator) changedParameters(c *call, arguments values) (changes []passing, unchanged map[ir.Reg]bool) {
	unchanged = map[ir.Reg]bool{c.count.Reg: true}
	for _, result := range c.results {
		unchanged[result.Reg] = true
	}
	for i, p := range c.parameters {
		argument := arguments.at(i)
		switch {
		case p.holds.function != nil || p.holds.record != nil:
			if argument.function != p.holds.function || argument.record != p.holds.record {
				t.escape(p.holds) // if it is a table, the next translation does not come here
				t.At.Refuse("when %s calls itself, it must pass on the same functions; pass a number that says which "+
					"to call", c.function.name)
			}
		case argument.Same(p.holds.Operand) && !p.isAssigned:
			unchanged[argument.Reg] = true
		case !p.holds.IsConstant():
			t.escape(argument)
			changes = append(changes, passing{p.holds.Operand, t.Compute(ir.Copy, t.operand(argument))})
		}
	}
	return changes, unchanged
}
