package vm

import (
	"fmt"
	"math"
	"math/rand/v2"
)

// settle handles the current operation, which the loop could not run and has
// not charged for. It runs it, or faults, or leaves it for the loop to try
// again with converted operands.
func (m *Machine) settle() {
	in := m.current
	if in != &m.retry {
		if in = m.coerce(in.alone); m.done || in == &m.retry {
			m.current = in
			return
		}
	}
	next := in.next
	var err error
	if in.takenOn != 0 {
		next, err = m.computedJump(in)
	} else {
		err = m.execute(in)
	}
	if err != nil {
		m.fail(err.Error())
		return
	}
	m.current, m.gas = next, m.gas-int(in.gas)
}

// coerce applies the instruction table's type rules to an operation's inputs.
// If any had to be converted, it returns m.retry.
func (m *Machine) coerce(in *operation) *operation {
	if in.takenOn != 0 && !in.jumpsOn(m.ordering) {
		return in // a jump that is not taken does not read its target
	}
	operands := Instructions[in.op].Operands
	converted := in
	for i := range operands {
		if operands[i].Role == Writes {
			continue
		}
		found := in.operands[i].Type()
		wanted, to := operands[i].accepts(in.operands[0].Type())
		if wanted&found.set() == 0 {
			m.fail(m.program.mismatch(&m.program.Statements[in.index], i, found.set(), wanted))
			return in
		}
		if to == Null || found == Null || found == to {
			continue
		}
		if converted == in {
			m.retry, converted = *in, &m.retry
		}
		converted.operands[i] = &m.scratch[i]
		if to == String {
			m.scratch[i] = StringValue(in.operands[i].Text(MaxStringBytes))
		} else {
			m.scratch[i].word = in.operands[i].word.convert(to)
		}
	}
	return converted
}

// computedJump runs a jump whose target is in a register, or outside the program.
func (m *Machine) computedJump(in *operation) (*operation, error) {
	if !in.jumpsOn(m.ordering) {
		return in.next, nil
	}
	index, count := int(in.operands[0].word.integer()), len(m.program.Statements)
	if index < 0 || index >= count {
		return nil, fmt.Errorf("jumped to instruction %d, outside the program (0 to %d)", index, count-1)
	}
	return &m.code[index], nil
}

// execute runs what the loop does not, on operands of the right types.
func (m *Machine) execute(in *operation) error {
	a, b := in.operands[0].load(), in.operands[1].load()
	var result Value
	switch in.op {
	case AddBooleanToArray, AddFloatToArray, AddIntegerToArray, AddStringToArray:
		return a.array.Set(int32(a.array.Len()), b)
	case SetBooleanToArray, SetFloatToArray, SetIntegerToArray, SetStringToArray:
		return a.array.Set(b.word.integer(), in.operands[2].load())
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
			m.registers[in.outputs[i]].word = integerWord(n)
		}
		return nil
	case Log:
		m.world.Log(m.Line(), a)
		return nil
	default:
		panic("vm: neither the loop nor execute runs " + in.op.String())
	}
	if len(result.text) > MaxStringBytes {
		return errLongString
	}
	m.registers[in.outputs[0]] = result
	return nil
}

// explainZero says which divisor was zero, and how, if it only became so as an integer.
func (m *Machine) explainZero(divisor Value) string {
	argument := m.program.Statements[m.current.index].Arguments[1]
	original := m.current.alone.operands[1].load()
	subject := "the divisor"
	if argument.Register != Immediate {
		subject = m.program.describe(argument)
	}
	if original.Type() != divisor.Type() {
		return fmt.Sprintf("%s is %v, which converts to %v", subject, original, divisor)
	}
	return fmt.Sprintf("%s is %v", subject, divisor)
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

// lookAtTile runs GetTileInformation, which programs call far more than anything else that needs the world.
func (m *Machine) lookAtTile(x, y int32) {
	tile, onMap := m.world.Tile(x, y)
	if !onMap {
		m.fail(fmt.Sprintf("tile (%d, %d) is off the map", x, y))
		return
	}
	in := m.current
	m.current, m.gas = in.next, m.gas-int(in.gas)
	output := func(i int) *Value { return &m.registers[in.outputs[i]%Registers] }
	output(0).word, output(1).word = integerWord(tile.Terrain), booleanWord(tile.Fog)
	if tile.Occupant == nil {
		output(2).word, output(3).word, output(4).word, output(5).word = word(Null), word(Null), word(Null), word(Null)
		return
	}
	output(2).word = integerWord(tile.Occupant.Kind)
	*output(3) = StringValue(tile.Occupant.ID)
	output(4).word, output(5).word = integerWord(tile.Occupant.Life), word(Null)
	if tile.Occupant.Owner != "" {
		*output(5) = StringValue(tile.Occupant.Owner)
	}
}
