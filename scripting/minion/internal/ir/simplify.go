package ir

import (
	"cmp"
	"slices"
)

// dropImpossible takes away the ways out of a block that cannot be taken, and what follows a certain fault.
func (a *analysis) dropImpossible() {
	for _, b := range a.order {
		if !a.isReached(b) {
			continue
		}
		var possible []*Block
		a.eachWayOut(b, func(way int) { possible = append(possible, b.Next[way]) })
		faulting := slices.IndexFunc(b.Code, func(in *Instr) bool { return in.Op != Ghost && in.misfit() >= 0 })
		switch {
		case faulting >= 0:
			b.Code = append(b.Code[:faulting], a.program.failure(b.Code[faulting]))
			b.Next = nil
		case len(possible) == 0 && len(b.Next) > 0:
			*b.End() = Instr{Op: Fail, At: b.End().At}
			b.Next = nil
		case len(b.Next) == 2 && (len(possible) == 1 || possible[0] == possible[1]) && !b.End().mayFault():
			*b.End() = Instr{Op: Jump, At: b.End().At}
			b.Next = possible[:1]
		case len(possible) == 1 && len(b.Next) == 2: // the test stays for the sake of its fault
			b.Next = []*Block{possible[0], possible[0]}
		}
	}
}

// failure returns the fault that an operation is certain to end in.
func (p *Program) failure(in *Instr) *Instr {
	i := in.misfit()
	if in.In[i].Fact.Kinds == 0 { // what it reads is never made
		return &Instr{Op: Fail, At: in.At}
	}
	in.checkInput(i)
	message := NilMessage(in.In[i], in.takes(i))
	if in.At.Frame == nil { // a function may be right for its other calls
		p.Warn(in.At, message)
	}
	return &Instr{Op: Fail, At: in.At, Message: message}
}

// NilMessage is the fault for an operand that is nil.
func NilMessage(operand Operand, wanted Kinds) string {
	return cmp.Or(operand.Name, "a value") + " is nil, but must be " + (wanted &^ Nil).String()
}

// fold puts constants in place of what is known, and a Copy in place of what changes nothing.
func (p *Program) fold() (changed bool) {
	for _, b := range p.Blocks {
		for _, in := range b.Code {
			if in.Op == Ghost {
				continue
			}
			for i, operand := range in.In {
				if value, isKnown := operand.Fact.constant(); isKnown && !operand.IsConstant() {
					in.In[i] = Const(value)
					in.In[i].Name = operand.Name
					changed = true
				}
			}
			if same, found := in.plainResult(); found {
				*in = Instr{Op: Copy, In: []Operand{same}, Out: in.Out, At: in.At, Results: in.Results}
				changed = true
			}
		}
	}
	return changed
}

// plainResult returns the constant or input that an operation always gives.
func (in *Instr) plainResult() (same Operand, found bool) {
	if len(in.Out) != 1 || in.Op == Copy || in.Op == Random || in.Op == Restore || in.mayFault() {
		return same, false
	}
	if value, isKnown := in.Results[0].constant(); isKnown {
		return Const(value), true
	}
	switch in.Op {
	case Floor, Ceil, Round:
		return in.In[0], in.In[0].Fact.Is(Whole)
	case Add, Sub:
		if in.Op == Add && in.In[0].Same(Int(0)) {
			return in.In[1], true
		}
		return in.In[0], in.In[1].Same(Int(0))
	case Mul, Div, Pow:
		if in.Op == Mul && in.In[0].Same(Int(1)) {
			return in.In[1], true
		}
		return in.In[0], in.In[1].Same(Int(1))
	default:
		return same, false
	}
}

// splitTests makes the question of whether a value is nil a test of its own, since one answer may serve several tests.
func (p *Program) splitTests() {
	p.Rewrite(func(b *Builder, in *Instr, next []*Block) bool {
		for i, operand := range in.In {
			if in.Op == IfEqual && operand.Fact.May(Nil) && !in.In[1-i].Fact.May(Nil|String) {
				compare := &Block{}
				b.Test(IfNil, next[1], compare, operand)
				b.Start(compare)
			}
		}
		return false
	})
}
