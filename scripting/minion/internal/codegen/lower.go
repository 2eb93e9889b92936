package codegen

import (
	"math"
	"slices"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

type (
	operand = ir.Operand
	block   = ir.Block
)

// UsualSide is the width and height that a standalone program takes the map to have, unless r0 says otherwise.
const UsualSide = 50

// A lowering replaces operations by instructions.
type lowering struct {
	*ir.Builder
	store *store
}

func lower(p *ir.Program, slots int, standalone bool) {
	store := &store{arrays: map[vm.Type]operand{}, slots: slots}
	p.Rewrite(func(b *ir.Builder, in *ir.Instr, next []*block) bool {
		if in.Op == ir.Ghost || in.Op == ir.Jump || in.Op == ir.Fail {
			return false
		}
		l := lowering{b, store}
		if in.Op > ir.Jump {
			l.ending(in, next)
			return true
		}
		current := p.Blocks[len(p.Blocks)-1]
		first := len(current.Code)
		if len(in.Out) == 1 {
			l.At.Unfinished = in.Out[0]
		}
		l.operation(in)
		if first < len(current.Code) {
			current.Code[first].At.Unfinished = ir.Memory
		}
		return true
	})
	blocks := p.Blocks
	p.Blocks = nil
	l := lowering{&ir.Builder{Program: p, At: blocks[0].Code[0].At}, store}
	for l.At.Frame != nil {
		l.At = l.At.Frame.Call
	}
	l.At.Scope = nil
	blocks[0].Label = "start"
	l.Start(&block{})
	if standalone {
		l.makeMemory(p.Memory.Layout)
	}
	l.makeStore()
	l.Jump(blocks[0])
	p.Blocks = append(p.Blocks, blocks...)
}

// makeMemory does what a summoner that knows the layout would have done.
func (l lowering) makeMemory(layout vm.Layout) {
	if layout.IsEmpty() {
		return
	}
	memory, element := operand{Reg: ir.Memory}, vm.Integer
	if layout.HasFractions {
		element = vm.Float
	}
	l.Either(l.isNull(memory), func() { l.into(memory, makers[element]) }, nil)
	for _, field := range layout.Fields {
		if index := ir.Int(int64(field.Index)); field.Name == vm.MapWidth || field.Name == vm.MapHeight {
			l.Either(l.isNull(l.compute(vm.GetFromArray, memory, index)),
				func() { l.run(setters[element], memory, index, ir.Int(UsualSide)) }, nil)
		}
	}
}

func (l lowering) operation(in *ir.Instr) {
	var out operand
	if len(in.Out) > 0 {
		out = operand{Reg: in.Out[0]}
	}
	switch in.Op {
	case ir.Copy:
		l.copy(out, in.In[0])
	case ir.Concat, ir.Join:
		l.join(out, in)
	case ir.Print:
		l.run(vm.Log, l.printable(in.In[0]))
	case ir.NewTable:
		l.into(out, makers[elementType(in.Table.Holds())])
	case ir.Get:
		l.get(out, in)
	case ir.Set:
		l.set(in)
	case ir.Self:
		l.emit(vm.GetOwnInformation, in.Out)
	case ir.Look:
		l.emit(vm.GetTileInformation, in.Out, in.In...)
	case ir.Master:
		unused := l.NewReg("").Reg
		l.emit(vm.GetTileInformation, append(slices.Repeat([]ir.Reg{unused}, 5), out.Reg), in.In...)
	case ir.Save:
		l.save(in.Slot, in.In[0])
	case ir.Restore:
		l.restore(out, in.Slot)
	default:
		l.arithmetic(out, in)
	}
}

func (l lowering) ending(in *ir.Instr, next []*block) {
	switch in.Op {
	case ir.Act:
		l.End(&ir.Instr{Op: ir.Act, Opcode: in.Opcode, In: l.usable(in.Opcode, in.In), At: l.At})
	case ir.IfNil:
		l.isNull(in.In[0])(next[0], next[1])
	case ir.IfString:
		l.byType(in.In[0], func(value operand) {
			if value.Fact.Is(ir.String) {
				l.Jump(next[0])
			} else {
				l.Jump(next[1])
			}
		})
	case ir.IfTrue:
		l.ifTrue(in.In[0], next[0], next[1])
	case ir.IfEqual:
		l.ifEqual(in.In[0], in.In[1], next[0], next[1])
	case ir.IfLess:
		l.compareNumbers(vm.JMPL0, in.In[0], in.In[1])(next[0], next[1])
	default:
		l.compareNumbers(vm.JMPG0, in.In[0], in.In[1])(next[1], next[0])
	}
}

func (l lowering) emit(op vm.Opcode, out []ir.Reg, in ...operand) {
	l.Put(&ir.Instr{Op: ir.Machine, Opcode: op, In: l.usable(op, in), Out: out, At: l.At})
}

// run adds an instruction that has no result.
func (l lowering) run(op vm.Opcode, in ...operand) { l.emit(op, nil, in...) }

// into adds an instruction whose result goes in a register.
func (l lowering) into(out operand, op vm.Opcode, in ...operand) {
	l.emit(op, []ir.Reg{out.Reg}, in...)
}

// compute adds an instruction, and returns the new register that holds its result.
func (l lowering) compute(op vm.Opcode, in ...operand) operand {
	out := l.NewReg("")
	l.into(out, op, in...)
	return out
}

// convert is compute for a result that stands for its input, and is of one kind.
func (l lowering) convert(op vm.Opcode, kind ir.Kinds, in operand) operand {
	out := l.compute(op, in)
	out.Name = in.Name
	out.Fact = ir.Fact{Kinds: kind, Low: math.MinInt32, High: math.MaxInt32, Factor: 1}
	return out
}

// usable puts in registers those constants that an instruction cannot take as they are.
func (l lowering) usable(op vm.Opcode, in []operand) []operand {
	in = slices.Clone(in)
	for i, role := range inputRoles(op) {
		if in[i].IsConstant() && (role == vm.Reads || !isImmediate(in[i].Value)) {
			constant := in[i]
			in[i].Reg = l.NewReg("").Reg
			l.copy(in[i], constant)
		}
	}
	return in
}

func inputRoles(op vm.Opcode) (roles []vm.Role) {
	for _, described := range vm.Instructions[op].Operands {
		if described.Role != vm.Writes {
			roles = append(roles, described.Role)
		}
	}
	return roles
}

func isImmediate(value vm.Value) bool {
	return value.Type() != vm.Null && (value.Type() != vm.Float || !math.IsInf(value.Number(), 0))
}

var initialisers = map[vm.Type]vm.Opcode{
	vm.Integer: vm.InitInteger, vm.Float: vm.InitFloat, vm.Boolean: vm.InitBoolean, vm.String: vm.InitString,
}

func (l lowering) copy(out, in operand) {
	switch {
	case !in.IsConstant():
		l.into(out, vm.Mov, in)
	case in.Value.Type() == vm.Null:
		l.into(out, vm.Mov, l.store.null(l.Program))
	case !isImmediate(in.Value):
		l.into(out, vm.InitFloat, float(math.Copysign(math.MaxFloat32, in.Value.Number())))
		l.into(out, vm.Add, out, out)
	default:
		l.into(out, initialisers[in.Value.Type()], in)
	}
}

func float(x float64) operand { return ir.Const(vm.FloatValue(float32(x))) }

func text(s string) operand { return ir.Const(vm.StringValue(s)) }

func boolean(b bool) operand { return ir.Const(vm.BooleanValue(b)) }
