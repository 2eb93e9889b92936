package vm

const (
	// maxSteps is the length of the longest chain.
	maxSteps = 3
	// maxBuilds stops a chain from being built for ever where types keep changing.
	maxBuilds = 6
	// maxHops bounds the JMPs that a chain follows in a row, since they may go in a circle.
	maxHops = 4
)

// A chain is a few operations that run in one call and are paid for together,
// along with the jumps among them. It bets that each has the form it had last
// time, and stalls where that is wrong, leaving the operation to advance.
type chain struct {
	run  runner
	gas  int
	next *chain

	links  [maxSteps]link
	first  *operation
	builds int
	// visited is set once first has run. Building waits for the second time, when more forms are known.
	visited bool
}

// A runner runs a chain that has been paid for, and returns the next one and the gas that is left.
// It passes on the latest result of float arithmetic, on which nothing but speed depends.
type runner func(m *Machine, c *chain, gas int, latest float32) (*chain, int, float32)

// A shape is the ids of a chain's forms, then zeros.
type shape [maxSteps]uint8

// A link is a step in a chain.
type link struct {
	step
	// exit is where the step's jump goes.
	exit *chain
	// unspent is the gas to give back on stalling here, and spared on taking the exit.
	unspent, spared int
	form            *form
}

// stalled is the gas that a runner returns on stalling. It pays for nothing.
const stalled = -1

// stall stops a chain before a link. It stores no pointer, so that runners need make no call.
func (m *Machine) stall(c *chain, link, gas int) (*chain, int, float32) {
	m.stalledAt, m.gas = link, gas+c.links[link].unspent
	return c, stalled, 0
}

// stallAtOnce is the runner of a chain with no steps.
func stallAtOnce(m *Machine, c *chain, gas int, _ float32) (*chain, int, float32) {
	return m.stall(c, 0, gas)
}

// computedExit returns the chain at the index in a register, or nil if there is none so far.
func (m *Machine) computedExit(target *Value) *chain {
	if i := target.word.index(); target.word.is(Integer) && i < uint(len(m.code)-1) {
		return m.code[i].chain
	}
	return nil
}

// chainFrom returns the chain that starts at an operation. Until it is built, it stalls there.
func chainFrom(in *operation) *chain {
	if in.chain == nil {
		in.chain = &chain{run: stallAtOnce, first: in}
		in.chain.links[0].of = in
	}
	return in.chain
}

// build makes the longest chain for which there is a runner.
func (c *chain) build() {
	*c = chain{run: stallAtOnce, first: c.first, builds: c.builds + 1}
	in := c.followJumps(c.first)
	c.links[0].of = in
	var forms shape
	for i := 0; i < maxSteps && in.form != nil; i++ {
		forms[i] = in.form.id
		run, found := runners[forms]
		if !found {
			break
		}
		c.run = run
		in = c.followJumps(c.add(&c.links[i], in))
	}
	c.next = chainFrom(in)
	for i := range c.links {
		// Until now each held minus the gas spent up to there.
		c.links[i].unspent += c.gas
		c.links[i].spared += c.gas
	}
	if c.links[0].form == nil {
		c.links[0].unspent = 0
	}
}

// add puts an operation in a link, with the jump that depends on it, and returns what follows.
func (c *chain) add(l *link, in *operation) *operation {
	*l = link{step: in.step, form: in.form, unspent: -c.gas}
	if to := in.form.second; to != Null && in.constantSecond && l.b.word.is(scalars) {
		l.b = &Value{word: l.b.word.convert(to)}
	}
	c.gas += in.gas
	if jump := in.next; in.form.tests && jump.target != nil && jump.on != always {
		in, l.on = jump, jump.on
		c.gas += in.gas
	}
	l.spared = -c.gas
	if in.target != nil {
		l.exit = chainFrom(in.target)
	}
	return in.next
}

func (c *chain) followJumps(in *operation) *operation {
	for hops := 0; hops < maxHops && in.op == JMP && in.target != nil; hops++ {
		c.gas += in.gas
		in = in.target
	}
	return in
}
