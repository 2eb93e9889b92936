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
	registerTypes = []vm.Type{vm.IntegerArray, vm.Integer, vm.Integer, vm.Float, vm.Boolean, vm.String, vm.FloatArray, vm.BooleanArray, vm.StringArray}
	immediates    = []string{"0", "1", "2", "7", "-1", "1.5", "true", "2147483647", `"x"`}
)

// Programs generates sources that assemble, with loops, faults and every instruction.
func Programs() *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		count := rapid.IntRange(1, 25).Draw(t, "length")
		var text strings.Builder
		text.WriteString(prelude)
		for i := range count {
			instruction := vm.Instructions[rapid.IntRange(0, len(vm.Instructions)-1).Draw(t, "opcode")]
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
		fmt.Fprintf(&text, "at%d: DoNothing\n", count)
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
