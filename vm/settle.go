package vm

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
)

// settle runs an operation that no form would take as it stands, or faults.
func (m *Machine) settle(in *operation) {
	s := m.coerce(in)
	if m.done || s != &in.step && m.tryForms(s) || m.done {
		return
	}
	if err := m.execute(s); err != nil {
		m.fail(err.Error())
	}
}

// coerce applies the instruction table's type rules to an operation's inputs.
// If any had to be converted, it returns m.converted.
func (m *Machine) coerce(in *operation) *step {
	operands := Instructions[in.op].Operands
	converted := &in.step
	for i := range operands {
		if operands[i].Role == Writes {
			continue
		}
		input := *in.operand(i)
		found := input.Type()
		wanted, to := operands[i].accepts(in.a.Type())
		if wanted&found.set() == 0 && found == Null && m.program.Compiled != nil {
			m.fail(m.program.mismatchInSource(in.index, i, wanted))
			return converted
		}
		if wanted&found.set() == 0 {
			m.fail(m.program.mismatch(&m.program.Statements[in.index], i, found.set(), wanted))
			return converted
		}
		if to == Null || found == Null || found == to {
			continue
		}
		if converted == &in.step {
			m.converted, converted = in.step, &m.converted
		}
		*converted.operand(i) = &m.scratch[i]
		if to == String {
			m.scratch[i] = StringValue(input.Text(MaxStringBytes))
		} else {
			m.scratch[i].word = input.word.convert(to)
		}
	}
	return converted
}

// jump returns the operation after a jump, or faults. One that is not taken does not read its target.
func (m *Machine) jump(in *operation) *operation {
	switch {
	case !m.jumps(in.on):
		return in.next
	case in.target != nil:
		return in.target
	}
	target := in.a
	if !target.word.is(Integer) {
		target = m.coerce(in).a
		if m.done {
			return nil
		}
	}
	index, count := int(target.word.integer()), len(m.program.Statements)
	if index < 0 || index >= count {
		m.fail(cmp.Or(m.program.Origin(in.index).Fault,
			fmt.Sprintf("jumped to instruction %d, outside the program (0 to %d)", index, count-1)))
		return nil
	}
	return &m.code[index]
}

// execute runs what the forms do not, on operands of the right types.
func (m *Machine) execute(s *step) error {
	in, a, b := s.of, s.a.load(), s.b.load()
	var result Value
	switch in.op {
	case AddBooleanToArray, AddFloatToArray, AddIntegerToArray, AddStringToArray:
		return a.array.Set(int32(a.array.Len()), b)
	case SetBooleanToArray, SetFloatToArray, SetIntegerToArray, SetStringToArray:
		return a.array.Set(b.word.integer(), s.c.load())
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
	case GetOwnInformation:
		self := m.world.Self()
		for i, n := range [...]int32{self.X, self.Y, self.Life, self.Uses} {
			in.outputs[i].word = integerWord(n)
		}
		return nil
	case Log:
		m.world.Log(m.Line(), a)
		return nil
	default:
		panic("vm: neither a form nor execute runs " + in.op.String())
	}
	if len(result.text) > MaxStringBytes {
		return errLongString
	}
	*in.outputs[0] = result
	return nil
}

// explainZero says which divisor was zero, and how, if it only became so as an integer.
func (m *Machine) explainZero(divisor Value) string {
	argument := m.program.Statements[m.current.index].Arguments[1]
	original := m.current.b.load()
	subject := "the divisor"
	if m.program.Compiled != nil {
		return cmp.Or(m.program.nameInSource(m.current.index, 1), subject) + " is 0"
	}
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
