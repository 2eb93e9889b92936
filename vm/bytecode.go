package vm

import (
	"encoding/json"
	"fmt"
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

type bytecodeInstruction struct {
	Instruction *float64
	Params      []bytecodeParam
}

type bytecodeParam struct {
	Type  float64
	Value json.RawMessage
}

// The types of a bytecode parameter.
const (
	registerParam = iota
	integerParam
	floatParam
	booleanParam
	stringParam
)

// Disassemble turns contest bytecode into source, with a label at each jump target.
func Disassemble(file, bytecode string) (string, error) {
	var instructions []bytecodeInstruction
	if err := json.Unmarshal([]byte(bytecode), &instructions); err != nil {
		return "", source.JSONError(file, bytecode, err)
	}
	lines := make([]string, len(instructions))
	targets := map[int]bool{}
	for i, instruction := range instructions {
		op, arguments, err := instruction.decode()
		if err != nil {
			return "", source.Diagnostic{
				Place: source.Place{File: file}, Message: fmt.Sprintf("instruction %d: %v", i, err),
			}
		}
		operands := make([]string, len(arguments))
		for j, argument := range arguments {
			target := int(argument.Value.Number())
			switch {
			case argument.Register != Immediate:
				operands[j] = fmt.Sprintf("r%d", argument.Register)
			case Instructions[op].IsJump() && argument.Value.Type() == Integer && target >= 0 && target < len(lines):
				operands[j] = fmt.Sprintf("at%d", target)
				targets[target] = true
			case argument.Value.word.is(Integer | Float):
				operands[j] = "#" + argument.Value.Literal()
			default:
				operands[j] = argument.Value.Literal()
			}
		}
		lines[i] = strings.TrimSpace(op.String() + " " + strings.Join(operands, ", "))
	}
	var text strings.Builder
	text.WriteString(".dialect contest\n")
	for i, line := range lines {
		if targets[i] {
			fmt.Fprintf(&text, "at%d:\n", i)
		}
		text.WriteString("    " + line + "\n")
	}
	return text.String(), nil
}

func (in bytecodeInstruction) decode() (Opcode, []Argument, error) {
	number, isWhole := source.Whole(in.Instruction)
	if !isWhole || number < 0 || number >= len(Instructions) {
		return 0, nil, fmt.Errorf(`"instruction" must be a number from 0 to %d`, len(Instructions)-1)
	}
	op := Opcode(number)
	operands := Instructions[op].Operands
	if len(in.Params) != len(operands) && (len(in.Params) > 0 || !operands[0].optional) {
		return 0, nil, fmt.Errorf("%s takes %s, not %d", op, wording.Count(len(operands), "parameter"), len(in.Params))
	}
	arguments := make([]Argument, len(in.Params))
	for i, param := range in.Params {
		argument, ok := param.decode()
		if !ok {
			return 0, nil, fmt.Errorf("parameter %d of %s: %s is not a value of type %v", i, op,
				wording.Clip(string(param.Value), 40), param.Type)
		}
		if argument.Register == Immediate && operands[i].Role != Takes {
			return 0, nil, fmt.Errorf("parameter %d of %s must be a register", i, op)
		}
		arguments[i] = argument
	}
	return op, arguments, nil
}

func (p bytecodeParam) decode() (Argument, bool) {
	switch p.Type {
	case registerParam:
		n, ok := decodeWhole(p.Value)
		return Argument{Register: n}, ok && n >= 0 && n < Registers
	case integerParam:
		n, ok := decodeWhole(p.Value)
		return Argument{Register: Immediate, Value: IntegerValue(int32(n))}, ok
	case floatParam:
		f, ok := decodeJSON[float32](p.Value)
		return Argument{Register: Immediate, Value: FloatValue(f)}, ok
	case booleanParam:
		b, ok := decodeJSON[bool](p.Value)
		return Argument{Register: Immediate, Value: BooleanValue(b)}, ok
	case stringParam:
		s, ok := decodeJSON[string](p.Value)
		return Argument{Register: Immediate, Value: StringValue(s)}, ok && len(s) <= MaxStringBytes
	default:
		return Argument{}, false
	}
}

func decodeWhole(raw json.RawMessage) (int, bool) {
	number, isNumber := decodeJSON[float64](raw)
	n, isWhole := source.Whole(&number)
	return n, isNumber && isWhole
}

func decodeJSON[T float64 | float32 | bool | string](raw json.RawMessage) (value T, ok bool) {
	err := json.Unmarshal(raw, &value)
	return value, err == nil && string(raw) != "null"
}
