// Package vmtest generates minion programs for property tests.
package vmtest

import (
	"fmt"
	"strings"

	"pgregory.net/rapid"

	"grimoire/vm"
)

// prelude gives r0 to r9 types, so that most programs run for a while.
const prelude = `IsNull r0
JMPEQ0 ready
InitIntegerArray r0
AddIntegerToArray r0, 5
AddIntegerToArray r0, 2
SetIntegerToArray r0, 3, 1
ready:
InitInteger r1, 3
InitInteger r2, -40
InitFloat r3, 2.5
InitBoolean r4, true
InitString r5, "s"
InitFloatArray r6
InitBooleanArray r7
InitStringArray r8
InitInteger r9, body
body:
`

var (
	registerTypes = []vm.Type{
		vm.IntegerArray, vm.Integer, vm.Integer, vm.Float, vm.Boolean, vm.String, vm.FloatArray,
		vm.BooleanArray, vm.StringArray,
	}
	immediates = []string{"0", "1", "2", "7", "-1", "1.5", "true", "2147483647", `"x"`}
	// everyday are the instructions that the machine chains together, with CMP as frequent as it is in real programs.
	everyday = []vm.Opcode{
		vm.Add, vm.CMP, vm.Sub, vm.Mul, vm.CMP, vm.Div, vm.Mod, vm.Mov, vm.CMP, vm.IsNull,
		vm.GetFromArray, vm.SetIntegerToArray, vm.AddIntegerToArray, vm.GetTileInformation,
	}
)

// Programs generates sources that assemble, with loops, faults and every instruction.
func Programs() *rapid.Generator[string] {
	return programs(rapid.Map(rapid.IntRange(0, len(vm.Instructions)-1), func(n int) vm.Opcode { return vm.Opcode(n) }),
		"DoNothing")
}

// Loops generates sources that repeat everyday instructions until they fault or run out of gas.
func Loops() *rapid.Generator[string] { return programs(rapid.SampledFrom(everyday), "JMP body") }

func programs(opcodes *rapid.Generator[vm.Opcode], last string) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		count := rapid.IntRange(1, 25).Draw(t, "length")
		var text strings.Builder
		text.WriteString(prelude)
		for i := range count {
			instruction := vm.Instructions[opcodes.Draw(t, "opcode")]
			if rapid.IntRange(0, 4).Draw(t, "branch") == 0 {
				instruction = vm.Instructions[rapid.IntRange(int(vm.JMP), int(vm.CMP)).Draw(t, "jump")]
			}
			operands := make([]string, len(instruction.Operands))
			for j, operand := range instruction.Operands {
				operands[j] = drawOperand(t, operand)
			}
			if instruction.IsJump() && rapid.IntRange(0, 9).Draw(t, "computed") < 8 {
				operands[0] = fmt.Sprintf("at%d", rapid.IntRange(0, count).Draw(t, "target"))
			}
			fmt.Fprintf(&text, "at%d: %s %s\n", i, instruction.Name, strings.Join(operands, ", "))
		}
		fmt.Fprintf(&text, "at%d: %s\n", count, last)
		return text.String()
	})
}

func drawOperand(t *rapid.T, operand vm.Operand) string {
	if operand.Role == vm.Writes {
		return fmt.Sprintf("r%d", rapid.SampledFrom([]int{10, 11, 12, 1, 2}).Draw(t, "output"))
	}
	var choices []string
	for register, held := range registerTypes {
		if operand.Types&vm.Types(held) != 0 {
			choices = append(choices, fmt.Sprintf("r%d", register))
		}
	}
	if operand.Role == vm.Takes {
		choices = append(choices, immediates...)
	}
	return rapid.SampledFrom(append(choices, "r9", "r10")).Draw(t, "input")
}
