package vm

// An operation is a statement as one machine runs it. Its operands and
// successors are pointers, which spares the loop every bounds check.
type operation struct {
	op Opcode
	// element is the type that an Init makes, or that an array instruction stores.
	element Type
	// takenOn is the set of orderings on which a jump, or a comparison that
	// has absorbed one, goes to target.
	takenOn uint8
	gas     int32
	// operands holds the first three operands; unused ones are null.
	operands     [3]*Value
	next, target *operation

	// alone is the same statement with no jump absorbed. The machine falls back
	// on it for anything unusual, so gas and fault lines stay exact.
	alone *operation
	index int
	// outputs are the registers that the operation writes, in order.
	outputs [6]uint8
}

// link builds the machine's operations, and one more that catches running off the end.
func (m *Machine) link() {
	statements := m.program.Statements
	m.code = make([]operation, len(statements)+1)
	alone := make([]operation, len(m.code))
	for i := range m.code {
		in := &alone[i]
		*in = operation{op: offTheEnd, alone: in, index: i, operands: [3]*Value{&m.null, &m.null, &m.null}}
		if i < len(statements) {
			m.translate(in, &statements[i])
		}
	}
	for i := range m.code {
		m.code[i] = alone[i]
		if i < len(statements) {
			m.code[i].absorb(&alone[i+1])
		}
	}
}

func (m *Machine) translate(in *operation, statement *Statement) {
	row := &Instructions[statement.Opcode]
	in.op, in.gas, in.takenOn, in.next = statement.Opcode, int32(row.Gas), row.takenOn, &m.code[in.index+1]
	outputs := in.outputs[:0]
	for i := range statement.Arguments {
		argument, operand := &statement.Arguments[i], &row.Operands[i]
		value := &argument.Value
		if argument.Register != Immediate {
			value = &m.registers[argument.Register]
		}
		if i < len(in.operands) {
			in.operands[i] = value
		}
		if in.element = operand.to; operand.Role == Writes {
			outputs = append(outputs, uint8(argument.Register))
			in.element = Type(operand.Types).Element()
		}
	}
	if row.IsJump() {
		if index, inside := jumpIndex(statement.Arguments[0], len(m.program.Statements)); inside {
			in.target = &m.code[index]
		}
	}
}

// absorb takes over the jump that follows, if its target is fixed, which saves a dispatch.
func (in *operation) absorb(jump *operation) {
	switch {
	case jump.target == nil || in.takenOn != 0 || in.gas == 0:
	case in.op == CMP || in.op == IsNull:
		in.gas, in.takenOn, in.target, in.next = in.gas+jump.gas, jump.takenOn, jump.target, jump.next
	case jump.op == JMP:
		in.gas, in.next = in.gas+jump.gas, jump.target
	}
}
