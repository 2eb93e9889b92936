package codegen

import (
	"maps"
	"math"
	"slices"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// A line is one instruction of the finished program.
type line struct {
	opcode vm.Opcode
	// operands are in the instruction's own order. A jump has none, but a target, which is nil if it is to fault.
	operands []operand
	target   *block
	fault    string
	// starts is the block that it is the first instruction of, or nil.
	starts *block
	at     ir.Origin
	// variables says where those in scope are, just before it runs.
	variables map[*ir.Variable]location
}

// A scheduler lays the blocks end to end.
type scheduler struct {
	registers allocation
	lines     []line
	// starting is the block that the next line begins, or nil.
	starting *block
	now      locations
}

func schedule(p *ir.Program, registers allocation, atStart map[*block]locations) []line {
	s := &scheduler{registers: registers}
	first := s.resolve(p.Blocks[0])
	blocks := slices.DeleteFunc(slices.Clone(p.Blocks), func(b *block) bool { return s.resolve(b) != b || b == first })
	blocks = slices.Insert(blocks, 0, first)
	for i, b := range blocks {
		s.starting = b
		s.now = maps.Clone(atStart[b])
		for _, in := range b.Code[:len(b.Code)-1] {
			if !s.isEmpty(in) {
				s.add(in, in.Opcode, in.In...)
			}
			s.now.pass(in, registers)
		}
		var following *block
		if i+1 < len(blocks) {
			following = blocks[i+1]
		}
		s.end(b, following)
	}
	return s.lines
}

func (s *scheduler) isEmpty(in *ir.Instr) bool {
	return in.Op == ir.Ghost || in.Op == ir.Jump || s.registers.isIdle(in)
}

// resolve skips the blocks that have no instructions. An endless loop of those keeps one.
func (s *scheduler) resolve(b *block) *block {
	for b.End().Op == ir.Jump && !slices.ContainsFunc(b.Code, func(in *ir.Instr) bool { return !s.isEmpty(in) }) &&
		b.Rounds != ir.Forever {
		b = b.Next[0]
	}
	return b
}

func (s *scheduler) add(in *ir.Instr, opcode vm.Opcode, inputs ...operand) *line {
	added := line{opcode: opcode, starts: s.starting, at: in.At, variables: map[*ir.Variable]location{}}
	s.starting = nil
	outputs := in.Out
	for _, described := range vm.Instructions[opcode].Operands {
		if described.Role == vm.Writes {
			added.operands = append(added.operands, operand{Reg: outputs[0]})
			outputs = outputs[1:]
		} else if len(inputs) > 0 {
			added.operands = append(added.operands, inputs[0])
			inputs = inputs[1:]
		}
	}
	for at := in.At; ; at = at.Frame.Call {
		for v := at.Scope; v != nil; v = v.Outer {
			if where, found := s.now.of(v.Holds); found && !in.At.IsAssigning(v) {
				added.variables[v] = where
			}
		}
		if at.Frame == nil {
			break
		}
	}
	s.lines = append(s.lines, added)
	return &s.lines[len(s.lines)-1]
}

func (s *scheduler) end(b, following *block) {
	in := b.End()
	switch in.Op {
	case ir.Act:
		s.add(in, in.Opcode, in.In...)
		return
	case ir.Fail:
		s.add(in, vm.JMP).fault = in.Message
		return
	default:
	}
	otherwise := s.resolve(b.Next[len(b.Next)-1])
	if in.Op == ir.IfMachine {
		jump, compared, target := in.Opcode, in.In, s.resolve(b.Next[0])
		if opposite, with, exists := inverse(jump, compared); exists && target == following {
			jump, compared = opposite, with
			target, otherwise = otherwise, target
		}
		s.add(in, []vm.Opcode{1: vm.IsNull, 2: vm.CMP}[len(compared)], compared...)
		s.add(in, jump).target = target
	}
	if otherwise != following || s.starting != nil {
		s.add(in, vm.JMP).target = otherwise
	}
}

// inverse returns the test that holds just when another does not. The machine has no "at most", but
// between whole numbers a constant can be moved by one.
func inverse(jump vm.Opcode, compared []operand) (opposite vm.Opcode, with []operand, exists bool) {
	switch jump {
	case vm.JMPEQ0:
		return vm.JMPNEQ0, compared, true
	case vm.JMPNEQ0:
		return vm.JMPEQ0, compared, true
	default:
	}
	bound, isKnown := compared[1].Fact.Whole()
	if jump == vm.JMPL0 {
		bound--
	} else {
		bound++
	}
	exists = isKnown && compared[0].Fact.Kinds&^ir.Nil == ir.Whole && bound >= math.MinInt32 && bound <= math.MaxInt32
	return mirrored[jump], []operand{compared[0], ir.Int(bound)}, exists
}
