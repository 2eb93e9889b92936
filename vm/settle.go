package vm

import (
	"fmt"
	"math"
	"math/rand/v2"
)

// settle handles an operation that the loop could not. It returns the
// operation with converted operands, for the loop to try again, or nil once
// it has run or faulted.
func (m *Machine) settle(in *operation) *operation {
	if in != &m.retry {
		converted, changed := m.coerce(in)
		if m.done {
			return nil
		}
		if changed {
			return converted
		}
	}
	if err := m.execute(in); err != nil {
		m.fail(err.Error())
	}
	return nil
}

// coerce applies the instruction table's type rules to an operation's inputs.
func (m *Machine) coerce(in *operation) (converted *operation, changed bool) {
	operands := Instructions[in.op].Operands
	first := Type(m.words[in.slots[0]])
	converted = in
	for i := range operands {
		if operands[i].Role == Writes {
			continue
		}
		found := Type(m.words[in.slots[i]])
		wanted, to := operands[i].accepts(first)
		if wanted&found.set() == 0 {
			m.fail(m.program.mismatch(&m.program.Statements[m.pointer], i, found.set(), wanted))
			return in, false
		}
		if to == Null || found == Null || found == to {
			continue
		}
		if !changed {
			m.retry, converted, changed = *in, &m.retry, true
		}
		m.retry.slots[i] = uint32(scratchSlot + i)
		if to == String {
			m.store(m.retry.slots[i], StringValue(m.load(in.slots[i]).Text(MaxStringBytes)))
		} else {
			m.words[m.retry.slots[i]] = m.words[in.slots[i]].convert(to)
		}
	}
	return converted, changed
}

// execute runs what the loop does not, on operands of the right types.
//
//nolint:gocyclo // a case an instruction
func (m *Machine) execute(in *operation) error {
	a, b := m.load(in.slots[0]), m.load(in.slots[1])
	var result Value
	switch in.op {
	case AddBooleanToArray, AddFloatToArray, AddIntegerToArray, AddStringToArray:
		return storeElement(a.array, int32(a.array.Len()), b)
	case SetBooleanToArray, SetFloatToArray, SetIntegerToArray, SetStringToArray:
		return storeElement(a.array, b.word.integer(), m.load(in.slots[2]))
	case RemoveFromArray:
		a.array.Remove(b.word.integer())
		return nil
	case GetFromArray:
		result = a.array.Get(b.word.integer())
	case InitBooleanArray, InitFloatArray, InitIntegerArray, InitStringArray:
		result = ArrayValue(NewArray(in.element))
	case InitBoolean, InitFloat, InitInteger, InitString:
		result = b
	case Mov:
		result = a
	case Add:
		result = StringValue(a.text + b.Text(MaxStringBytes))
	case Div, Mod:
		return fmt.Errorf("division by zero: %s", m.explainZero(b))
	case Pow:
		if a.word.is(Integer) && b.word.integer() < 0 {
			return fmt.Errorf("an integer cannot be raised to the negative power %v", b)
		}
		result = power(a, b)
	case Sqrt:
		result = FloatValue(float32(math.Sqrt(a.Number())))
	case Not, Neg:
		result = invert(a)
	case Ceil:
		result = IntegerValue(saturate(math.Ceil(a.Number())))
	case Floor:
		result = IntegerValue(saturate(math.Floor(a.Number())))
	case Round:
		result = IntegerValue(saturate(math.Floor(a.Number() + 0.5)))
	case Rnd:
		result = m.between(int64(a.word.integer()), int64(b.word.integer()))
	case CMP:
		m.compareFlag(b.Type() == Null || a.text != b.Text(len(a.text)))
		return nil
	case GetOwnInformation:
		self := m.world.Self()
		for i, n := range [...]int32{self.X, self.Y, self.Life, self.Uses} {
			m.words[in.outputs[i]] = integerWord(n)
		}
		return nil
	case Log:
		m.world.Log(m.Line(), a)
		return nil
	default: // only a jump is left, and the loop takes every good one
		return fmt.Errorf("jumped to instruction %v, outside the program (0 to %d)", a, len(m.program.Statements)-1)
	}
	if len(result.text) > MaxStringBytes {
		return errLongString
	}
	m.store(uint32(in.outputs[0]), result)
	return nil
}

// explainZero says which divisor was zero, and how, if it only became so as an integer.
func (m *Machine) explainZero(divisor Value) string {
	argument := m.program.Statements[m.pointer].Arguments[1]
	original := m.load(m.program.code[m.pointer].slots[1])
	subject := "the divisor"
	if argument.Register != Immediate {
		subject = m.program.describe(argument)
	}
	if original.Type() != divisor.Type() {
		return fmt.Sprintf("%s is %v, which converts to %v", subject, original, divisor)
	}
	return fmt.Sprintf("%s is %v", subject, divisor)
}

func storeElement(array *Array, index int32, v Value) error {
	if len(v.text) > MaxStringBytes {
		return errLongString
	}
	return array.Set(index, v)
}

func power(base, exponent Value) Value {
	if base.word.is(Float) {
		return FloatValue(float32(math.Pow(base.Number(), exponent.Number())))
	}
	result, square := int32(1), base.word.integer()
	for n := exponent.word.integer(); n > 0; n >>= 1 {
		if n&1 == 1 {
			result *= square
		}
		square *= square
	}
	return IntegerValue(result)
}

// invert is Not of an integer or boolean, and Neg of a float or boolean.
func invert(v Value) Value {
	switch v.Type() {
	case Float:
		return FloatValue(-v.word.float())
	case Boolean:
		return BooleanValue(v.word.integer() == 0)
	default:
		return IntegerValue(^v.word.integer())
	}
}

func (m *Machine) between(a, b int64) Value {
	choices := max(a, b) - min(a, b)
	if m.program.Dialect == Standard || choices == 0 {
		choices++
	}
	return IntegerValue(int32(min(a, b) + rand.New(&m.random).Int64N(choices)))
}

// lookAtTile runs GetTileInformation. Like settle, it returns nil when it has run.
func (m *Machine) lookAtTile(in *operation, x, y int32) *operation {
	tile, onMap := m.world.Tile(x, y)
	if !onMap {
		m.fail(fmt.Sprintf("tile (%d, %d) is off the map", x, y))
		return nil
	}
	out, words := &in.outputs, m.words
	words[out[0]], words[out[1]] = integerWord(tile.Terrain), booleanWord(tile.Fog)
	if tile.Occupant == nil {
		words[out[2]], words[out[3]], words[out[4]], words[out[5]] = word(Null), word(Null), word(Null), word(Null)
		return nil
	}
	words[out[2]] = integerWord(tile.Occupant.Kind)
	m.store(uint32(out[3]), StringValue(tile.Occupant.ID))
	words[out[4]], words[out[5]] = integerWord(tile.Occupant.Life), word(Null)
	if tile.Occupant.Owner != "" {
		m.store(uint32(out[5]), StringValue(tile.Occupant.Owner))
	}
	return nil
}
