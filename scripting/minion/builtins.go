package minion

import (
	"math"
	"slices"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// computeSeveral adds an operation that has some named results.
func (t *translator) computeSeveral(op ir.Op, names []string, in ...value) (results values) {
	added := t.Do(op, t.operands(in)...)
	for _, name := range names {
		result := value{Operand: t.NewReg("")}
		result.Name = name
		added.Out = append(added.Out, result.Reg)
		results.list = append(results.list, result)
	}
	return results
}

func (t *translator) self() values {
	return t.computeSeveral(ir.Self, []string{"x", "y", "life", "uses"})
}

func (t *translator) master(values) values { return one(t.compute(ir.Master, t.self().list[:2]...)) }

func (t *translator) look(in values) values {
	return t.computeSeveral(ir.Look, []string{"terrain", "fog", "kind", "id", "life", "owner"}, in.list[:2]...)
}

func (t *translator) mapSize() values {
	return both(t.memoryField(vm.MapWidth), t.memoryField(vm.MapHeight))
}

func action(opcode vm.Opcode) func(*translator, values) values {
	return func(t *translator, in values) values {
		given := append(slices.Clone(in.list), number(0)) // use_ability's direction may be left out
		t.act(opcode, t.operands(given[:len(vm.Instructions[opcode].Operands)])...)
		return values{}
	}
}

func (t *translator) print(in values) values {
	if len(in.list) == 1 && in.list[0].number == nil {
		t.ifGiven(in, 0, func() { t.Do(ir.Print, t.operand(in.list[0])) },
			func() { t.Do(ir.Print, t.text("").Operand) })
		return values{}
	}
	line := t.text("")
	for i, v := range in.list {
		longer := line
		if i > 0 {
			longer = t.join(ir.Join, line, t.text("\t"))
		}
		longer = t.join(ir.Join, longer, v)
		if in.count != nil {
			longer = t.choose(t.Holds(ir.IfLess, ir.Int(int64(i)), *in.count), longer, line)
		}
		line = longer
		line.made = nil
	}
	t.Do(ir.Print, line.Operand)
	return values{}
}

func (t *translator) tostring(in values) values { return one(t.join(ir.Join, t.text(""), in.at(0))) }

func (t *translator) fail(in values) values {
	message, isText := in.at(0).asText()
	if !isText && !in.at(0).isUnknown {
		t.At.Refuse("the message of a fault must be written out; print anything else first")
	}
	t.Fail(message)
	return values{}
}

func (t *translator) assert(in values) values {
	message := t.text("assertion failed!")
	if len(in.list) > 1 {
		message = in.list[1]
	}
	t.Either(func(yes, no *ir.Block) { t.ifTrue(in.at(0), no, yes) }, func() { t.fail(one(message)) }, nil)
	return in
}

func (t *translator) param(in values) values {
	name, isText := in.at(0).asText()
	usual, least, most := in.at(1).number, in.at(2).number, in.at(3).number
	switch {
	case !isText || usual == nil || least == nil || most == nil:
		t.At.Refuse(`param takes a name and three numbers that are written out, as in param("REACH", 7, 1, 10)`)
	case *least > *usual || *usual > *most:
		t.At.Refuse("the usual value of %s must lie between its least and its most", name)
	}
	return one(in.at(1))
}

// rounded is math.floor or math.ceil. It does better with a quotient, and with the idiom floor(x + 0.5).
func (t *translator) rounded(op ir.Op, v value) value {
	round, divide := math.Floor, ir.FloorDiv
	if op == ir.Ceil {
		round, divide = math.Ceil, ir.CeilDiv
	}
	switch made := v.made; {
	case v.number != nil:
		return number(round(*v.number))
	case made != nil && made.Op == ir.Div:
		made.Op = divide
	case made != nil && made.Op == ir.Add && op == ir.Floor && made.In[1].Same(number(0.5).Operand):
		made.Op, made.In = ir.Round, made.In[:1]
	default:
		return t.compute(op, v)
	}
	return v
}

func (t *translator) abs(in values) values {
	if x := in.at(0).number; x != nil {
		return one(number(math.Abs(*x)))
	}
	result := t.counter("", in.at(0))
	t.Either(t.Holds(ir.IfLess, result, ir.Int(0)), func() { t.Assign(result, ir.Neg, result) }, nil)
	return one(value{Operand: result})
}

// extreme returns the least of some values for "<", and the greatest for ">".
func (t *translator) extreme(operator string, in values) value {
	result := value{Operand: t.counter("", in.list[0])}
	for i, other := range in.list[1:] {
		other.made = nil
		t.ifGiven(in, i+1, func() {
			// Asking whether to keep the result, and not whether to replace it, needs one jump less.
			t.Either(func(yes, no *ir.Block) { t.compare(operator, result, other, no, yes) },
				func() { t.store(result.Operand, other) }, nil)
		}, nil)
	}
	result.Name = ""
	return result
}

func (t *translator) sqrt(in values) values {
	if x := in.at(0).number; x != nil && *x >= 0 {
		return one(number(math.Sqrt(*x)))
	}
	return one(t.compute(ir.Sqrt, in.at(0)))
}

func (t *translator) pow(in values) values { return one(t.arithmetic(ir.Pow, in.at(0), in.at(1))) }

func (t *translator) random(in values) values {
	switch len(in.list) {
	case 0:
		steps := t.compute(ir.Random, number(0), number(vm.MaxWholeInFloat-1))
		return one(t.compute(ir.Mul, steps, number(1.0/vm.MaxWholeInFloat)))
	case 1:
		return one(t.compute(ir.Random, number(1), t.rounded(ir.Floor, in.at(0))))
	default:
		return one(t.compute(ir.Random, t.rounded(ir.Floor, in.at(0)), t.rounded(ir.Floor, in.at(1))))
	}
}

func bitwise(opcode vm.Opcode) func(*translator, values) values {
	return func(t *translator, in values) values {
		result, others := t.asBits(in.at(0)), in.list[1:]
		if opcode == vm.Not {
			result = t.compute(ir.Bits, result)
			result.made.Opcode = opcode
			return one(result)
		}
		if opcode == vm.Shl || opcode == vm.Shr || opcode == vm.Sar {
			others = others[:1]
		}
		for _, other := range others {
			result = t.compute(ir.Bits, result, t.asBits(other))
			result.made.Opcode = opcode
		}
		return one(result)
	}
}

// asBits wraps a constant round, so that 0xFFFFFFFF is all ones.
func (t *translator) asBits(v value) value {
	if v.number != nil && !math.IsInf(*v.number, 0) {
		return number(float64(int32(int64(math.Mod(math.Floor(*v.number), 1<<32)))))
	}
	return t.rounded(ir.Floor, v)
}
