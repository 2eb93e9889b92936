package vm

import "math"

// loop is the heart of the machine. It runs the common instructions, on
// operands that already have the right types, without making a call. Anything
// else falls out of the switch to settle, which converts the operands and comes
// back, or faults, or runs one of the rarer instructions.
//
//nolint:gocyclo // one flat switch is what makes it fast
func (m *Machine) loop() {
	in, gas := m.current, m.gas
resume:
	for gas >= int(in.gas) {
		gas -= int(in.gas)
		a, b := in.operands[0].word, in.operands[1].word
		switch in.op {
		case Add:
			if (a & b).is(Integer) {
				in.operands[2].word = integerWord(a.integer() + b.integer())
				in = in.next
				continue
			} else if (a & b).is(Float) {
				in.operands[2].word = floatWord(a.float() + b.float())
				in = in.next
				continue
			}
		case Sub:
			if (a & b).is(Integer) {
				in.operands[2].word = integerWord(a.integer() - b.integer())
				in = in.next
				continue
			} else if (a & b).is(Float) {
				in.operands[2].word = floatWord(a.float() - b.float())
				in = in.next
				continue
			}
		case Mul:
			if (a & b).is(Integer) {
				in.operands[2].word = integerWord(a.integer() * b.integer())
				in = in.next
				continue
			} else if (a & b).is(Float) {
				in.operands[2].word = floatWord(a.float() * b.float())
				in = in.next
				continue
			}
		case Div:
			if (a & b).is(Integer) && b.integer() != 0 {
				in.operands[2].word = integerWord(a.integer() / b.integer())
				in = in.next
				continue
			} else if (a & b).is(Float) && b.float() != 0 {
				in.operands[2].word = floatWord(a.float() / b.float())
				in = in.next
				continue
			}
		case Mod:
			if (a & b).is(Integer) && b.integer() != 0 {
				in.operands[2].word = integerWord(a.integer() % b.integer())
				in = in.next
				continue
			}
		case And:
			if (a & b).is(Integer | Boolean) {
				in.operands[2].word = a & b
				in = in.next
				continue
			}
		case Or:
			if (a & b).is(Integer | Boolean) {
				in.operands[2].word = a | b
				in = in.next
				continue
			}
		case Xor:
			if (a & b).is(Integer | Boolean) {
				in.operands[2].word = a.with(a.integer() ^ b.integer())
				in = in.next
				continue
			}
		case Shl:
			if (a & b).is(Integer) {
				in.operands[2].word = integerWord(a.integer() << (b.integer() & 31))
				in = in.next
				continue
			}
		case Shr:
			if (a & b).is(Integer) {
				in.operands[2].word = integerWord(int32(uint32(a.integer()) >> (b.integer() & 31)))
				in = in.next
				continue
			}
		case Sar:
			if (a & b).is(Integer) {
				in.operands[2].word = integerWord(a.integer() >> (b.integer() & 31))
				in = in.next
				continue
			}
		case Neg:
			if a.is(Integer) {
				in.operands[1].word = integerWord(-a.integer())
				in = in.next
				continue
			}
		case Mov:
			if a.is(scalars) {
				in.operands[1].word = a
				in = in.next
				continue
			}
		case InitInteger, InitFloat, InitBoolean:
			if b.is(in.element) {
				in.operands[0].word = b
				in = in.next
				continue
			}
		case GetFromArray:
			if a.is(ArrayOf(scalars)) && b.is(Integer) {
				if cell := in.operands[0].array.cell(b.integer()); cell != nil {
					in.operands[2].word = *cell
					in = in.next
					continue
				}
			}
		case SetIntegerToArray, SetFloatToArray, SetBooleanToArray:
			if value := in.operands[2].word; a.is(ArrayOf(in.element)) && b.is(Integer) && value.is(in.element) {
				if cell := in.operands[0].array.cell(b.integer()); cell != nil {
					*cell = value
					in = in.next
					continue
				}
			}
		case AddIntegerToArray, AddFloatToArray, AddBooleanToArray:
			if a.is(ArrayOf(in.element)) && b.is(in.element) && in.operands[0].array.extend(b) {
				in = in.next
				continue
			}
		case CMP:
			switch {
			case (a & b).is(Integer):
				in = in.branch(m.compareInteger(int64(a.integer()) - int64(b.integer())))
				continue
			case (a & b).is(Boolean):
				in = in.branch(m.compareFlag(a != b))
				continue
			case (a & b).is(Float):
				in = in.branch(m.compareFloat(a.float() - b.float()))
				continue
			}
		case IsNull:
			in = in.branch(m.compareFlag((a == word(Null)) != (m.program.Dialect == Contest)))
			continue
		case JMP, JMPEQ0, JMPNEQ0, JMPL0, JMPG0:
			if in.target != nil {
				in = in.branch(m.ordering)
				continue
			}
		case MoveTo, UseAbility, DoNothing, offTheEnd:
			m.current, m.gas = in, gas
			return
		default:
		}

		// Nothing but m lives across the calls, so the loop keeps its variables in registers.
		m.current, m.gas = in, gas+int(in.gas)
		if in.op == GetTileInformation && (a & b).is(Integer) {
			m.lookAtTile(a.integer(), b.integer())
		} else {
			m.settle()
		}
		if m.done {
			return
		}
		in, gas = m.current, m.gas
	}
	if in != in.alone {
		in = in.alone
		goto resume
	}
	m.current, m.gas = in, gas
}

// branch returns the operation after a jump or comparison.
func (in *operation) branch(o ordering) *operation {
	if in.jumpsOn(o) {
		return in.target
	}
	return in.next
}

func (in *operation) jumpsOn(o ordering) bool { return uint32(in.takenOn)>>(o&31)&1 != 0 }

func (m *Machine) compareInteger(difference int64) ordering {
	m.compare, m.difference = word(Integer), difference
	m.ordering = ordering(bit(difference >= 0) + bit(difference > 0))
	return m.ordering
}

func (m *Machine) compareFlag(set bool) ordering {
	m.compare, m.difference, m.ordering = word(Integer), int64(bit(set)), equal+ordering(bit(set))
	return m.ordering
}

func (m *Machine) compareFloat(difference float32) ordering {
	m.compare = floatWord(difference)
	m.ordering = ordering(bit(difference >= 0)+bit(difference > 0)) + unordered*ordering(bit(math.IsNaN(float64(difference))))
	return m.ordering
}
