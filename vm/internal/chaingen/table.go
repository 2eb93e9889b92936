package main

// A form is a method of vm.step that runs some instructions on operands of certain types.
type form struct {
	// opcodes is empty for a form that the machine picks by other means.
	method, opcodes string
	// second is the type of the second operand, where a constant of another type would be converted to it.
	second string
	traits trait
}

type trait uint8

const (
	// tests marks a form that sets the compare register.
	tests trait = 1 << iota
	// jumps marks a form that is only a jump, and computed one whose target is in a register.
	jumps
	computed
	// Two forms are chained if both are common, or both floating.
	// The generated code grows with the square of their number.
	common
	floating
	// closes marks the form that may end any chain, as it ends most loops.
	closes
)

// forms lists the forms. An instruction's first form is the one that is guessed before it has run.
var forms = []form{
	{"addIntegers", "Add", "Integer", common},
	{"subtractIntegers", "Sub", "Integer", common},
	{"multiplyIntegers", "Mul", "Integer", common},
	{"divideIntegers", "Div", "Integer", common},
	{"remainder", "Mod", "Integer", common},
	{"negateInteger", "Neg", "", 0},
	{"addFloats", "Add", "Float", floating},
	{"subtractFloats", "Sub", "Float", floating},
	{"multiplyFloats", "Mul", "Float", floating},
	{"divideFloats", "Div", "Float", floating},
	{"and", "And", "", 0},
	{"or", "Or", "", 0},
	{"xor", "Xor", "", 0},
	{"shiftLeft", "Shl", "Integer", 0},
	{"shiftRight", "Shr", "Integer", 0},
	{"shiftRightSigned", "Sar", "Integer", 0},
	{"moveScalar", "Mov", "", common},
	{"initScalar", "InitInteger InitFloat InitBoolean", "", common},
	{"getElement", "GetFromArray", "Integer", common},
	{"getAnyElement", "GetFromArray", "Integer", 0},
	{"replaceElement", "SetIntegerToArray SetFloatToArray SetBooleanToArray", "Integer", common},
	{"setAnyElement", "SetIntegerToArray SetFloatToArray SetBooleanToArray", "Integer", 0},
	{"appendElement", "AddIntegerToArray AddFloatToArray AddBooleanToArray", "", common},
	{"compareIntegers", "CMP", "Integer", tests | common | closes},
	{"compareBooleans", "CMP", "Boolean", tests | common},
	{"compareFloats", "CMP", "Float", tests | floating},
	{"compareText", "CMP", "", tests},
	{"isNull", "IsNull", "", tests | common},
	{"jumpFixed", "", "", jumps | common},
	{"jumpComputed", "JMP JMPEQ0 JMPNEQ0 JMPL0 JMPG0", "", computed | common},
	{"rare", "", "", 0},
	{"lookAtTile", "GetTileInformation", "Integer", common},
}

// floatGuard names the test of whether a floating form applies. Such a form comes in parts, and not as one method.
func (f form) floatGuard() string {
	if f.opcodes == "Div" {
		return "canDivideFloats"
	}
	return "areFloats"
}

func (f form) is(t trait) bool { return f.traits&t != 0 }

// shapes lists the chains that get a runner, as indexes of forms: any form or
// two that pair, and each of those followed by the closing form.
func shapes() (all [][]int) {
	for i, first := range forms {
		all = append(all, []int{i})
		for j, second := range forms {
			paired := first.is(second.traits & (common | floating))
			if paired || second.is(closes) {
				all = append(all, []int{i, j})
			}
			for k, third := range forms {
				if paired && third.is(closes) {
					all = append(all, []int{i, j, k})
				}
			}
		}
	}
	return all
}
