package vm

// loop runs until an action or a fault, or until the gas will not pay for the
// next instruction. Chains do what they can, and advance does the rest.
func (m *Machine) loop() {
	for {
		c, gas := m.sprint(chainFrom(m.current), m.gas)
		switch {
		case gas != stalled:
			m.current, m.gas = c.first, gas
			if !m.advance() {
				return
			}
		case c.visited && c.builds == 0:
			m.current = c.first
			c.build()
		default:
			link := &c.links[m.stalledAt]
			m.current, c.visited = link.of, true
			if m.done || !m.advance() {
				return
			}
			if link.form != nil && link.form != link.of.form && c.builds < maxBuilds {
				c.build()
			}
		}
	}
}

// sprint runs chains until one stalls or cannot be paid for.
//
//go:noinline
func (m *Machine) sprint(c *chain, gas int) (*chain, int) {
	var latest float32
	for gas >= c.gas {
		c, gas, latest = c.run(m, c, gas-c.gas, latest)
	}
	return c, gas
}

// advance runs the current instruction by itself. It returns false if that
// faults, is an action, or costs more gas than is left.
func (m *Machine) advance() bool {
	in := m.current
	if in.gas == 0 || in.gas > m.gas {
		return false
	}
	next := in.next
	switch {
	case in.on != never:
		next = m.jump(in)
	case !m.tryForms(&in.step) && !m.done:
		m.settle(in)
	}
	if m.done {
		return false
	}
	m.current, m.gas = next, m.gas-in.gas
	return true
}

// tryForms runs a step by the form that suits its operands, if there is one.
func (m *Machine) tryForms(s *step) bool {
	for _, form := range formsOf[s.of.op] {
		if form.run(s, m) {
			s.of.form = form
			return true
		}
	}
	return false
}
