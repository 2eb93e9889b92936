package vm

import "math"

// loop is the heart of the machine. It runs the common instructions, on
// operands that already have the right types, without making a call. Anything
// else falls out of the switch to settle, which converts the operands and comes
// back, or faults, or runs one of the rarer instructions.
//
//nolint:gocyclo,gocognit,funlen // one flat switch is what makes it fast
func (m *Machine) loop() {
	code, words := m.program.code, m.words
	pointer, gas := m.pointer, m.gas
	var in *operation
	var a, b word
	for ; ; pointer++ {
	fetch:
		in = &code[pointer]
		if gas < int(in.gas) {
			break
		}
		gas -= int(in.gas)
	dispatch:
		a, b = words[in.slots[0]], words[in.slots[1]]
		switch in.op {
		case Add:
			if (a & b).is(Integer) {
				words[in.slots[2]] = integerWord(a.integer() + b.integer())
				continue
			} else if (a & b).is(Float) {
				words[in.slots[2]] = floatWord(a.float() + b.float())
				continue
			}
		case Sub:
			if (a & b).is(Integer) {
				words[in.slots[2]] = integerWord(a.integer() - b.integer())
				continue
			} else if (a & b).is(Float) {
				words[in.slots[2]] = floatWord(a.float() - b.float())
				continue
			}
		case Mul:
			if (a & b).is(Integer) {
				words[in.slots[2]] = integerWord(a.integer() * b.integer())
				continue
			} else if (a & b).is(Float) {
				words[in.slots[2]] = floatWord(a.float() * b.float())
				continue
			}
		case Div:
			if (a & b).is(Integer) && b.integer() != 0 {
				words[in.slots[2]] = integerWord(a.integer() / b.integer())
				continue
			} else if (a & b).is(Float) && b.float() != 0 {
				words[in.slots[2]] = floatWord(a.float() / b.float())
				continue
			}
		case Mod:
			if (a & b).is(Integer) && b.integer() != 0 {
				words[in.slots[2]] = integerWord(a.integer() % b.integer())
				continue
			}
		case And:
			if (a & b).is(Integer | Boolean) {
				words[in.slots[2]] = a & b
				continue
			}
		case Or:
			if (a & b).is(Integer | Boolean) {
				words[in.slots[2]] = a | b
				continue
			}
		case Xor:
			if (a & b).is(Integer | Boolean) {
				words[in.slots[2]] = a.with(a.integer() ^ b.integer())
				continue
			}
		case Shl:
			if (a & b).is(Integer) {
				words[in.slots[2]] = integerWord(a.integer() << (b.integer() & 31))
				continue
			}
		case Shr:
			if (a & b).is(Integer) {
				words[in.slots[2]] = integerWord(int32(uint32(a.integer()) >> (b.integer() & 31)))
				continue
			}
		case Sar:
			if (a & b).is(Integer) {
				words[in.slots[2]] = integerWord(a.integer() >> (b.integer() & 31))
				continue
			}
		case Neg:
			if a.is(Integer) {
				words[in.slots[1]] = integerWord(-a.integer())
				continue
			}
		case Mov:
			if a.is(scalars) {
				words[in.slots[1]] = a
				continue
			}
		case InitInteger, InitFloat, InitBoolean:
			if b.is(in.element) {
				words[in.slots[0]] = b
				continue
			}
		case GetFromArray:
			if a.is(ArrayOf(scalars)) && b.is(Integer) {
				if cell := m.references[in.slots[0]].array.cell(b.integer()); cell != nil {
					words[in.slots[2]] = *cell
					continue
				}
			}
		case SetIntegerToArray, SetFloatToArray, SetBooleanToArray:
			if value := words[in.slots[2]]; a.is(ArrayOf(in.element)) && b.is(Integer) && value.is(in.element) {
				if cell := m.references[in.slots[0]].array.cell(b.integer()); cell != nil {
					*cell = value
					continue
				}
			}
		case AddIntegerToArray, AddFloatToArray, AddBooleanToArray:
			if a.is(ArrayOf(in.element)) && b.is(in.element) && m.references[in.slots[0]].array.extend(b) {
				continue
			}
		case CMP:
			if (a & b).is(Integer) {
				m.compareInteger(int64(a.integer()) - int64(b.integer()))
				goto compared
			} else if (a & b).is(Boolean) {
				m.compareFlag(a != b)
				goto compared
			} else if (a & b).is(Float) {
				m.compareFloat(a.float() - b.float())
				goto compared
			}
		case IsNull:
			m.compareFlag((a == word(Null)) != (m.program.Dialect == Contest))
			goto compared
		case JMP, JMPEQ0, JMPNEQ0, JMPL0, JMPG0:
			goto jump
		case MoveTo, UseAbility, DoNothing, offTheEnd:
			m.pointer, m.gas = pointer, gas
			return
		default:
		}

	unsettled:
		// Nothing but m lives across the call, so the loop keeps its variables in registers.
		m.pointer, m.gas = pointer, gas
		if in.op == GetTileInformation && (a & b).is(Integer) {
			in = m.lookAtTile(in, a.integer(), b.integer())
		} else {
			in = m.settle(in)
		}
		if m.done {
			return
		}
		code, words, pointer, gas = m.program.code, m.words, m.pointer, m.gas
		if in != nil {
			goto dispatch
		}
		continue

	compared:
		// A jump nearly always follows, and going straight to it saves a dispatch.
		in = &code[pointer+1]
		if in.takenOn == 0 || gas < int(in.gas) {
			continue
		}
		pointer, gas = pointer+1, gas-int(in.gas)
	jump:
		if in.takenOn>>(m.ordering&7)&1 == 0 {
			continue
		}
		if a = words[in.slots[0]]; !a.is(Integer) || uint(a.integer()) >= uint(len(code)-1) {
			goto unsettled
		}
		pointer = int(a.integer())
		goto fetch
	}
	m.pointer, m.gas = pointer, gas
}

func (m *Machine) compareInteger(difference int64) {
	m.compare = integerWord(int32(min(max(difference, math.MinInt32), math.MaxInt32)))
	m.ordering = ordering(bit(difference >= 0) + bit(difference > 0))
}

func (m *Machine) compareFlag(set bool) {
	m.compare, m.ordering = integerWord(int32(bit(set))), equal+ordering(bit(set))
}

func (m *Machine) compareFloat(difference float32) {
	m.compare = floatWord(difference)
	m.ordering = ordering(bit(difference >= 0)+bit(difference > 0)) + unordered*ordering(bit(math.IsNaN(float64(difference))))
}
