package ir

import "slices"

// A known is an operation whose results still stand in some registers or constants.
type known struct {
	in      *Instr
	results []Operand
}

// maxKnown is how many are remembered at once.
const maxKnown = 100

// isPure reports whether an operation gives the same again, until an input is assigned or a table is changed.
func (in *Instr) isPure() bool {
	return len(in.Out) > 0 && !slices.Contains([]Op{Random, NewTable, Restore, Ghost}, in.Op)
}

// reuse replaces each operation that has been done already by its result, and each copy by its original.
func (p *Program) reuse() (changed bool) {
	order := p.Order()
	atEnd := make([][]*known, len(order))
	for _, b := range order {
		state := p.knownAtStart(b, atEnd)
		var code []*Instr
		for _, in := range b.Code {
			p.Spend(len(state) / 4)
			changed = in.useOriginals(state) || changed
			replacements := in.repeated(state)
			changed = changed || replacements[0] != in
			for _, done := range replacements {
				state = done.remember(slices.DeleteFunc(state, done.spoils))
			}
			code = append(code, replacements...)
		}
		b.Code, atEnd[b.index] = code, state
	}
	return changed
}

func (p *Program) knownAtStart(b *Block, atEnd [][]*known) (state []*known) {
	isFirst := true
	for _, from := range b.previous {
		switch {
		case from.index >= b.index:
		case isFirst:
			state = slices.Clone(atEnd[from.index])
			isFirst = false
		default:
			state = slices.DeleteFunc(state, func(k *known) bool { return !slices.Contains(atEnd[from.index], k) })
		}
	}
	loop, found := p.LoopAt(b)
	if !found && b.isHead() {
		return nil
	}
	for _, inside := range loop.Blocks {
		for _, in := range inside.Code {
			p.Spend(len(state) / 4)
			state = slices.DeleteFunc(state, in.spoils)
		}
	}
	return state
}

// spoils reports whether something known no longer holds after the operation.
func (in *Instr) spoils(k *known) bool {
	isAssigned := func(operand Operand) bool { return slices.Contains(in.Out, operand.Reg) }
	return slices.ContainsFunc(k.in.In, isAssigned) || slices.ContainsFunc(k.results, isAssigned) || in.alters(k.in)
}

// alters reports whether the operation may change what another reads from a table.
func (in *Instr) alters(reader *Instr) bool {
	if in.Op != Set || reader.Op != Get && reader.Op != Length ||
		in.Field != reader.Field || in.Member != reader.Member {
		return false
	}
	written, read := in.In[0].Fact.Elements, reader.In[0].Fact.Elements
	return written == nil || read == nil || written.root() == read.root() // nil is for not yet known
}

func (in *Instr) remember(state []*known) []*known {
	if len(state) >= maxKnown {
		oldest := slices.IndexFunc(state, func(k *known) bool { return k.in.Op != Self && k.in.Op != Master })
		state = slices.Delete(state, max(oldest, 0), max(oldest, 0)+1)
	}
	if in.Op == Set {
		return append(state, &known{&Instr{Op: Get, In: in.In[:2], Field: in.Field, Member: in.Member}, in.In[2:]})
	}
	k := &known{in: in}
	for _, out := range in.Out {
		k.results = append(k.results, Operand{Reg: out})
	}
	if !in.isPure() || slices.ContainsFunc(in.In, func(o Operand) bool { return slices.Contains(in.Out, o.Reg) }) {
		return state
	}
	return append(state, k)
}

func (in *Instr) useOriginals(state []*known) (changed bool) {
	for i, operand := range in.In {
		for _, k := range state {
			if k.in.Op == Copy && k.results[0].Reg == operand.Reg && !k.in.In[0].IsConstant() && in.Op != Ghost {
				in.In[i].Reg = k.in.In[0].Reg
				changed = true
			}
		}
	}
	return changed
}

// repeated returns copies of an earlier operation's results to stand for this one, or else this one.
func (in *Instr) repeated(state []*known) (replacements []*Instr) {
	i := slices.IndexFunc(state, func(k *known) bool {
		return k.in.Op == in.Op && k.in.Opcode == in.Opcode && k.in.Field == in.Field && k.in.Member == in.Member &&
			slices.EqualFunc(k.in.In, in.In, Operand.Same)
	})
	if i < 0 || in.Op == Copy {
		return []*Instr{in}
	}
	for n, result := range state[i].results {
		replacements = append(replacements, &Instr{Op: Copy, In: []Operand{result}, Out: in.Out[n : n+1], At: in.At})
	}
	return replacements
}
