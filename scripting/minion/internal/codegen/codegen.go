// Package codegen turns a prepared ir.Program into the machine's assembly.
//
// [Generate] replaces each operation by instructions that do what Lua would for the kinds that its operands may have,
// gives out the 31 registers, and writes the result with the tables that a debugger needs.
//
// The machine cannot be asked the type of a value, and an instruction converts its second operand to the type of its
// first. Most of the work here is to choose that first operand, or to tell types apart by what they compare equal to.
package codegen

import (
	"slices"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// Options say how to write a program.
type Options struct {
	// Registers, unless 0, is how many values may be in registers at once. The rest are kept in arrays.
	Registers int
	// Standalone makes a program that also runs with a null r0, on a map of the usual size.
	Standalone bool
	// Line returns the text of a line of source, for comments.
	Line func(file string, line int) string
}

// Generate reports whether the program fits the registers. The program is used up either way.
func Generate(p *ir.Program, options Options) (compiled *vm.Compiled, fits bool) {
	slots := 0
	if options.Registers > 0 {
		slots = p.Spill(options.Registers)
	}
	lower(p, slots, options.Standalone)
	registers, fits := allocate(p, lowestRegister(p, options))
	if !fits {
		return nil, false
	}
	warnOfGas(p, registers)
	lines := schedule(p, registers, locate(p, registers))
	compiled = describe(lines)
	compiled.Memory = p.Memory.Layout
	compiled.Assembly = write(p, lines, registers, options)
	return compiled, true
}

// lowestRegister leaves some unused in a program for the contest, if it draws a number between bounds that vary.
// The contest's Rnd leaves out its upper bound, and making up for that takes registers.
func lowestRegister(p *ir.Program, options Options) int {
	const neededForRnd = 4
	isVaryingDraw := func(in *ir.Instr) bool {
		return in.Op == ir.Machine && in.Opcode == vm.Rnd && (!in.In[0].IsConstant() || !in.In[1].IsConstant())
	}
	hasOne := func(b *block) bool { return slices.ContainsFunc(b.Code, isVaryingDraw) }
	if options.Standalone && slices.ContainsFunc(p.Blocks, hasOne) {
		return 1 + neededForRnd
	}
	return 1
}
