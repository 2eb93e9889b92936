package vm

// An operation is a statement as one machine runs it. Its operands and
// successors are pointers, which spares every bounds check.
type operation struct {
	step
	op         Opcode
	gas, index int
	// constantSecond is set if b is an immediate.
	constantSecond bool
	// target is nil but for a jump to a fixed place in the program.
	next, target *operation
	// outputs are the registers that the operation writes, in order.
	outputs [6]*Value

	// form is the one that ran the operation last, or at first a guess. Actions and fixed JMPs have none.
	form *form
	// chain starts here. It is made when first needed.
	chain *chain
}

// link builds the machine's operations, and one more that catches running off the end.
func (m *Machine) link() {
	statements := m.program.Statements
	m.code = make([]operation, len(statements)+1)
	for i := range m.code {
		in := &m.code[i]
		*in = operation{op: offTheEnd, index: i, step: step{a: &m.null, b: &m.null, c: &m.null, of: in}}
		if i < len(statements) {
			m.translate(in, &statements[i])
		}
	}
}

func (m *Machine) translate(in *operation, statement *Statement) {
	row := &Instructions[statement.Opcode]
	in.op = statement.Opcode
	in.gas = row.Gas
	in.on = row.takenOn
	in.next = &m.code[in.index+1]
	outputs := in.outputs[:0]
	for i := range statement.Arguments {
		argument, operand := &statement.Arguments[i], &row.Operands[i]
		value := &argument.Value
		if argument.Register != Immediate {
			value = &m.registers[argument.Register]
		}
		if i < len(m.scratch) {
			*in.operand(i) = value
		}
		in.element = operand.to
		if operand.Role == Writes {
			outputs = append(outputs, value)
			in.element = Type(operand.Types).Element()
		}
	}
	in.constantSecond = len(statement.Arguments) > 1 && statement.Arguments[1].Register == Immediate
	if forms := formsOf[in.op]; len(forms) > 0 {
		in.form = forms[0]
	} else if !row.EndsTick() {
		in.form = &rareForm
	}
	if row.IsJump() {
		if index, inside := jumpIndex(statement.Arguments[0], len(m.program.Statements)); inside {
			in.target, in.form = &m.code[index], &jumpFixedForm
			if in.op == JMP {
				in.form = nil // chains follow it with no step
			}
		}
	}
}

// operand returns the place of a, b or c, by number.
func (s *step) operand(i int) **Value { return [...]**Value{&s.a, &s.b, &s.c}[i] }
