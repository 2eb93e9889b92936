package ir

import (
	"math"
	"slices"
)

// hoist moves out of each loop what comes out the same in every round.
func (a *analysis) hoist() (changed bool) {
	assignments := make([]int, len(a.program.Names))
	for _, b := range a.order {
		for _, in := range b.Code {
			for _, out := range in.Out {
				assignments[out]++
			}
		}
	}
	added := map[*Block][]*Block{}
	for _, head := range a.order {
		if loop, found := a.program.LoopAt(head); found && a.isReached(head) {
			if code := a.takeUnchanging(loop, assignments); len(code) > 0 {
				added[head] = []*Block{{Code: code, Next: []*Block{head}}}
			}
		}
	}
	for _, b := range a.order {
		for i, next := range b.Next {
			if before := added[next]; before != nil && b.index < next.index {
				b.Next[i] = before[0]
			}
		}
	}
	a.program.insertBefore(added)
	return len(added) > 0
}

// takeUnchanging removes from a loop the operations that can run once before it, and returns them as a block's code.
func (a *analysis) takeUnchanging(loop Loop, assignments []int) (code []*Instr) {
	writes, everyRound, at := loop.writes(), loop.everyRound(), loop.Origin()
	if at.Reenters != nil { // the loop is a recursion, and what leaves it runs before the first call
		at = at.Reenters.Call
	}
	at.Resumes = false
	var stores []*Instr
	for _, b := range loop.Blocks {
		for _, in := range b.Code {
			if in.Op == Set {
				stores = append(stores, in)
			}
		}
	}
	a.enter(loop.Blocks[0])
	isUnchanging := func(in *Instr) bool {
		return in.isPure() && in.Op != Copy &&
			!slices.ContainsFunc(in.Out, func(out Reg) bool { return assignments[out] > 1 }) &&
			!slices.ContainsFunc(in.In, func(operand Operand) bool { return writes[operand.Reg] != nil }) &&
			!slices.ContainsFunc(stores, func(store *Instr) bool { return store.alters(in) })
	}
	// A loop's first round is certain to start, so what comes before any effect may even fault.
	comesFirst := true
	for _, b := range loop.Blocks {
		a.program.Spend(len(b.Code))
		b.Code = slices.DeleteFunc(b.Code, func(in *Instr) bool {
			isWorthIt := everyRound[b] || in.Op == Self || in.Op == Master
			if !isWorthIt || !isUnchanging(in) || !a.canRunHere(in, comesFirst) {
				comesFirst = comesFirst && (in.Op == Ghost || in.isPure() && !in.mayFault())
				return false
			}
			if !in.mayFault() { // a fault must name its own line
				in.At = at
			}
			code = append(code, in)
			for _, out := range in.Out {
				delete(writes, out)
			}
			return true
		})
	}
	if code == nil {
		return nil
	}
	return append(code, &Instr{Op: Jump, At: at})
}

// canRunHere reports whether an operation, given the present facts, gives the kind that it did, and is safe enough.
func (a *analysis) canRunHere(in *Instr, mayFault bool) bool {
	trial := in.clone()
	for i, operand := range trial.In {
		if !operand.IsConstant() {
			trial.In[i].Fact = a.facts[operand.Reg]
		}
	}
	return in.Results != nil && (mayFault || !trial.mayFault()) && a.step(trial) &&
		trial.Results[0].Kinds == in.Results[0].Kinds
}

// Origin is the line of the loop's own statement, which is where it decides to go round again.
func (l Loop) Origin() Origin { return l.Blocks[len(l.Blocks)-1].End().At }

// tightenLoops turns a loop's i <= last into i < last + 1, for which the machine has a single jump.
func (p *Program) tightenLoops() {
	for _, head := range p.Order() {
		loop, found := p.LoopAt(head)
		if !found {
			continue
		}
		last := loop.Blocks[len(loop.Blocks)-1]
		test := last.End()
		if test.Op != IfAtMost || last.Next[0] != head || !test.In[0].Fact.Is(Whole) || !test.In[1].Fact.Is(Whole) {
			continue
		}
		for i, step := range []int64{-1, 1} {
			if bound := test.In[i]; !bound.IsConstant() && loop.writes()[bound.Reg] == nil {
				test.Op = IfLess
				test.In[i] = p.NewReg("")
				add := &Instr{Op: Add, In: []Operand{bound, Int(step)}, Out: []Reg{test.In[i].Reg}, At: test.At}
				last.Code = slices.Insert(last.Code, len(last.Code)-1, add)
				break
			}
		}
	}
}

// Forever is the Rounds of a loop that has no way out.
const Forever = math.MaxInt32

// countRounds sets the Rounds of each loop that can end only by counting, or not at all.
func (a *analysis) countRounds() {
	for _, head := range a.order {
		loop, found := a.program.LoopAt(head)
		switch exits := loop.exits(); {
		case !found || len(exits) > 1:
			head.Rounds = 0
		case len(exits) == 0:
			head.Rounds = Forever
		case !head.OnUsualMap:
			head.Rounds = a.roundsUntil(loop, exits[0])
		}
	}
}

// roundsUntil is how often a loop runs at least, if it goes on while a counter is below or above a bound.
func (a *analysis) roundsUntil(loop Loop, exit *Block) int64 {
	test, writes := exit.End(), loop.writes()
	if test.Op != IfLess && test.Op != IfAtMost {
		return 0
	}
	sides := slices.Clone(test.In)
	if !loop.Has(exit.Next[0]) {
		slices.Reverse(sides)
	}
	// The loop goes on while sides[0] is below sides[1].
	var closing int64
	for i, side := range sides {
		step, isSteady := stepOf(side, writes[side.Reg], exit)
		if !isSteady {
			return 0
		}
		closing += step * int64(1-2*i)
	}
	gap := int64(math.MaxInt64)
	head := loop.Blocks[0]
	for _, from := range head.previous {
		a.eachWayOut(from, func(way int) {
			if from.Next[way] == head && !loop.Has(from) {
				gap = min(gap, a.leastGap(sides[0], sides[1]))
			}
		})
	}
	if closing <= 0 {
		return 0
	}
	return max(gap/closing, 0)
}

// stepOf returns what a round adds to an operand, if that is a constant and is added just before the loop's test.
func stepOf(operand Operand, writes []*Instr, exit *Block) (step int64, isSteady bool) {
	if len(writes) != 1 {
		return 0, len(writes) == 0
	}
	in := writes[0]
	if in.Op != Add && in.Op != Sub || !in.In[0].Same(operand) || !slices.Contains(exit.Code, in) {
		return 0, false
	}
	step, isSteady = in.In[1].Fact.Whole()
	if in.Op == Sub {
		step = -step
	}
	return step, isSteady
}

func (a *analysis) leastGap(lower, upper Operand) int64 {
	facts := []Fact{lower.Fact, upper.Fact}
	for i, operand := range []Operand{lower, upper} {
		if !operand.IsConstant() {
			facts[i] = a.facts[operand.Reg]
		}
		if facts[i].Kinds != Whole {
			return 0
		}
	}
	return facts[1].Low - facts[0].High
}
