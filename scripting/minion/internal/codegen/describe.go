package codegen

import (
	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// A describer makes the tables that lead from instructions back to the source.
type describer struct {
	*vm.Compiled
	frames    map[*ir.Frame]int
	variables map[*ir.Variable]int
}

func describe(lines []line) *vm.Compiled {
	d := describer{&vm.Compiled{}, map[*ir.Frame]int{nil: 0}, map[*ir.Variable]int{nil: 0}}
	for index, l := range lines {
		origin := d.origin(l.at)
		origin.Fault = l.fault
		for i, o := range l.operands {
			if o.Name != "" && (o.Fact.May(ir.Nil) || i == 1 && (l.opcode == vm.Div || l.opcode == vm.Mod)) {
				origin.Names = append(append(origin.Names, make([]string, i-len(origin.Names))...), o.Name)
			}
		}
		d.Origins = append(d.Origins, origin)
		for variable, where := range l.variables {
			d.place(&d.Variables[d.variables[variable]-1], index, where)
		}
	}
	return d.Compiled
}

func (d describer) origin(at ir.Origin) vm.Origin {
	return vm.Origin{
		File: at.File, Line: max(at.Line, 1), Frame: d.frame(at.Frame), Scope: d.variable(at.Scope),
		Reenters: d.frame(at.Reenters), Resumes: at.Resumes,
	}
}

func (d describer) frame(f *ir.Frame) int {
	if _, isKnown := d.frames[f]; !isKnown {
		call := d.origin(f.Call)
		d.Frames = append(d.Frames, vm.Frame{Function: f.Function, Call: call})
		d.frames[f] = len(d.Frames)
	}
	return d.frames[f]
}

func (d describer) variable(v *ir.Variable) int {
	if _, isKnown := d.variables[v]; !isKnown {
		outer := d.variable(v.Outer)
		d.Variables = append(d.Variables, vm.Variable{Name: v.Name, Outer: outer})
		d.variables[v] = len(d.Variables)
	}
	return d.variables[v]
}

func (describer) place(variable *vm.Variable, index int, where location) {
	span := vm.Span{From: index, To: index, Register: where.register}
	if where.register == vm.Immediate {
		span.Value = where.value.Literal()
	}
	if last := len(variable.Spans) - 1; last >= 0 {
		if before := &variable.Spans[last]; before.To == index-1 && before.Register == span.Register &&
			before.Value == span.Value {
			before.To = index
			return
		}
	}
	variable.Spans = append(variable.Spans, span)
}
