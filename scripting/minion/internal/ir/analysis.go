package ir

// An analysis finds the facts of every operand and result, by following the program until nothing new is learnt.
type analysis struct {
	program *Program
	order   []*Block
	// tracksRanges is off when the program is not to be optimised.
	tracksRanges bool
	// starts is by the index of a block.
	starts []blockStart
	// facts has one for each register, at the place that is being followed. Only the live ones count.
	facts []Fact
}

// A blockStart is what is known as a block begins.
type blockStart struct {
	live []Reg
	// facts is nil while the block has not been reached.
	facts   []Fact
	isStale bool
}

func (p *Program) analyse(tracksRanges bool) *analysis {
	liveness := p.Liveness()
	a := &analysis{program: p, order: liveness.order, tracksRanges: tracksRanges, facts: make([]Fact, len(p.Names))}
	a.starts = make([]blockStart, len(a.order))
	for i, live := range liveness.atStart {
		a.starts[i].live = live
	}
	for _, r := range a.starts[0].live {
		a.facts[r] = onlyNil
	}
	a.facts[Memory] = Fact{Kinds: Table, Elements: &p.Memory.List}
	a.arrive(nil, a.order[0])
	for isLearning := true; isLearning; {
		isLearning = a.followStale() || a.rereadCells()
	}
	return a
}

// followStale follows each block about whose start something has been learnt, and reports whether there was any.
func (a *analysis) followStale() (followed bool) {
	for _, b := range a.order {
		if !a.starts[b.index].isStale {
			continue
		}
		followed = true
		a.starts[b.index].isStale = false
		a.eachWayOut(b, func(way int) { a.arrive(b, b.Next[way]) })
	}
	return followed
}

// rereadCells marks the blocks that read from a cell before all that it holds was known.
func (a *analysis) rereadCells() (anyStale bool) {
	var scratch [1]Fact
	for _, b := range a.order {
		for _, in := range b.Code {
			isRead := (in.Op == Get || in.Op == Restore) && in.Results != nil && a.isReached(b)
			if isRead && !a.asTracked(in.results(scratch[:0])[0]).equal(in.Results[0]) {
				a.starts[b.index].isStale = true
				anyStale = true
			}
		}
	}
	return anyStale
}

func (a *analysis) isReached(b *Block) bool { return a.starts[b.index].facts != nil }

func (a *analysis) arrive(from, at *Block) {
	start := &a.starts[at.index]
	if start.facts == nil {
		start.facts = make([]Fact, len(start.live))
		start.isStale = true
	}
	a.program.Spend(len(start.live))
	for i, r := range start.live {
		either := start.facts[i].Or(a.facts[r])
		if from != nil && from.index >= at.index {
			either = start.facts[i].widened(a.facts[r])
		}
		start.isStale = start.isStale || !either.equal(start.facts[i])
		start.facts[i] = either
	}
}

// enter makes the facts those of the start of a block.
func (a *analysis) enter(b *Block) {
	start := a.starts[b.index]
	for i, r := range start.live {
		a.facts[r] = start.facts[i]
	}
}

// eachWayOut follows a block, and calls visit for each of its Next that can be reached, with the facts there.
func (a *analysis) eachWayOut(b *Block, visit func(way int)) {
	a.enter(b)
	a.program.Spend(4 * len(b.Code))
	for i, in := range b.Code {
		if !a.step(in) {
			for _, unreached := range b.Code[i:] {
				unreached.Results = nil
			}
			return
		}
	}
	var assumed assumption
	for way := range b.Next {
		if a.assume(b, way, &assumed) {
			visit(way)
			a.undo(&assumed)
		}
	}
}

// step follows one operation. It returns false if that is certain to fault.
func (a *analysis) step(in *Instr) bool {
	if in.Op == Ghost {
		in.Results = nil
		return true
	}
	for i := range in.In {
		if operand := &in.In[i]; !operand.IsConstant() {
			operand.Fact = a.facts[operand.Reg]
		}
	}
	if in.misfit() >= 0 {
		return false
	}
	for i, operand := range in.In {
		a.learn(operand, operand.Fact.only(in.takes(i)))
	}
	in.Results = in.results(in.Results[:0])
	for i, out := range in.Out {
		in.Results[i] = a.asTracked(in.Results[i])
		a.facts[out] = in.Results[i]
	}
	return true
}

// misfit returns the first input that cannot be of a kind that the operation takes, or -1.
func (in *Instr) misfit() int {
	for i, operand := range in.In {
		if !operand.Fact.May(in.takes(i)) {
			return i
		}
	}
	return -1
}

// asTracked forgets the range of a whole number, unless ranges are tracked.
func (a *analysis) asTracked(f Fact) Fact {
	if !a.tracksRanges && f.May(Whole) {
		return f.Or(anyWhole)
	}
	return f
}

func (a *analysis) learn(operand Operand, f Fact) {
	if !operand.IsConstant() {
		a.facts[operand.Reg] = a.asTracked(f)
	}
}

// An assumption is the facts that a test has replaced: those of its inputs, and of a dividend.
type assumption struct {
	regs   [3]Reg
	before [3]Fact
	count  int
}

func (a *analysis) suppose(assumed *assumption, operand Operand, f Fact) {
	if !operand.IsConstant() {
		assumed.regs[assumed.count], assumed.before[assumed.count] = operand.Reg, a.facts[operand.Reg]
		assumed.count++
		a.learn(operand, f)
	}
}

func (a *analysis) undo(assumed *assumption) {
	for assumed.count > 0 {
		assumed.count--
		a.facts[assumed.regs[assumed.count]] = assumed.before[assumed.count]
	}
}

// assume learns what leaving a block by one way tells, and notes how to undo that.
func (a *analysis) assume(b *Block, way int, assumed *assumption) (isPossible bool) {
	test := b.End()
	if test.Op == Jump {
		return true
	}
	first, second := test.narrowed(way == 0)
	if first.Kinds == 0 || second.Kinds == 0 {
		return false
	}
	a.suppose(assumed, test.In[0], first)
	if len(test.In) > 1 {
		a.suppose(assumed, test.In[1], second)
	}
	if dividend, divisor, found := dividendOf(b); found && way == 0 && a.facts[dividend].May(Whole) {
		a.suppose(assumed, Operand{Reg: dividend}, a.facts[dividend].multipleOf(divisor))
	}
	return true
}
