package ir

import "slices"

// Spill moves values out of the registers, until at most so many are live at once. Tables cannot be moved.
// It returns how many slots that takes.
func (p *Program) Spill(registers int) (slots int) {
	holds, costs := p.spillCosts()
	spilled, liveness := map[Reg]*Slot{}, p.Liveness()
	for _, b := range p.Blocks {
		liveness.Walk(b, func(_ *Instr, after RegSet) {
			live := slices.DeleteFunc(slices.Collect(after.All()), func(r Reg) bool { return spilled[r] != nil })
			p.Spend(len(live))
			excess := len(live) - registers
			if excess <= 0 {
				return
			}
			live = slices.DeleteFunc(live, func(r Reg) bool { return r == Memory || holds[r].May(Table) })
			slices.SortStableFunc(live, func(a, b Reg) int { return costs[a] - costs[b] })
			for _, r := range live[:min(excess, len(live))] {
				spilled[r] = &Slot{Cell: Cell{holds: holds[r]}, Index: len(spilled)}
			}
		})
	}
	p.Rewrite(func(b *Builder, in *Instr, _ []*Block) bool { return in.Op != Ghost && spill(b, in, spilled) })
	return len(spilled)
}

// spillCosts gives, for each register, all that it ever holds and about how much gas moving it would cost.
func (p *Program) spillCosts() (holds []Fact, costs []int) {
	const roundsOfALoop, mostWeight = 8, 1 << 20
	weights := map[*Block]int{}
	for _, head := range p.Order() {
		loop, _ := p.LoopAt(head)
		for _, b := range loop.Blocks {
			weights[b] = min(max(weights[b], 1)*roundsOfALoop, mostWeight)
		}
	}
	holds = make([]Fact, len(p.Names))
	costs = make([]int, len(p.Names))
	for _, b := range p.Blocks {
		for _, in := range b.Code {
			for i, result := range in.Results {
				holds[in.Out[i]].Kinds |= result.Kinds
				costs[in.Out[i]] += weights[b] + 1
			}
			for _, operand := range in.In {
				if !operand.IsConstant() && in.Op != Ghost {
					costs[operand.Reg] += 2 * (weights[b] + 1)
				}
			}
		}
	}
	return holds, costs
}

// spill has an operation use new registers, which are filled just before it and saved just after.
func spill(b *Builder, in *Instr, spilled map[Reg]*Slot) (isPut bool) {
	for i, operand := range in.In {
		if slot := spilled[operand.Reg]; slot != nil {
			in.In[i].Reg = b.NewReg("").Reg
			b.Assign(in.In[i], Restore).Slot = slot
		}
	}
	if in.Op >= Jump {
		return false
	}
	outputs := in.Out
	in.Out = slices.Clone(outputs)
	b.Put(in)
	for i, out := range outputs {
		if slot := spilled[out]; slot != nil {
			in.Out[i] = b.NewReg("").Reg
			value := Operand{Reg: in.Out[i], Fact: in.Results[i]}
			b.Do(Save, value).Slot = slot
			b.Assign(Operand{Reg: out}, Ghost, value)
		}
	}
	return true
}
