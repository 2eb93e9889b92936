package ir

// An Effort is how hard a program is optimised.
type Effort uint8

// The efforts.
const (
	// Full does all that saves gas.
	Full Effort = iota
	// Sparing leaves out what needs more registers.
	Sparing
	// None infers only the kinds of values. Tests compare the others with it.
	None
)

// maxPasses bounds the optimising, each pass of which may make room for another.
const maxPasses = 6

// Prepare makes a program ready for package codegen. Afterward every operand and result has its Fact.
func (p *Program) Prepare(effort Effort) {
	p.tidy()
	p.removeUnused()
	p.guessFields()
	if effort == Full {
		p.reuse()
	}
	p.infer(effort)
	for p.shareFractions() {
		p.infer(effort)
	}
	p.removeUnused()
	p.checkTables()
	if p.numberTables() {
		p.infer(effort)
	}
	p.settleTables()
	p.settleMemory()
	p.infer(effort)
	p.keepLengths()
	p.infer(effort)
	if effort != None {
		p.splitTests()
		p.optimise(effort)
	}
	if effort == Full {
		p.tightenLoops()
		p.infer(effort)
		if p.analyse(true).hoist() {
			p.optimise(effort)
		}
	}
	p.removeUnused()
	p.infer(effort)
	p.analyse(effort != None).countRounds()
	p.each((*Instr).check)
}

// infer gives the operands their facts, and drops the blocks that those show to be out of reach.
func (p *Program) infer(effort Effort) {
	p.analyse(effort != None).dropImpossible()
	p.tidy()
}

func (p *Program) optimise(effort Effort) {
	for pass, changed := 0, true; changed && pass < maxPasses; pass++ {
		changed = effort == Full && p.reuse()
		p.infer(effort)
		changed = p.fold() || changed
		p.removeUnused()
		changed = p.analyse(true).thread() || changed
		p.tidy()
	}
	p.infer(effort)
}
