package vm

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Bytecode writes the program as contest bytecode that means the same. The error is a source.Diagnostic.
func (p *Program) Bytecode() (string, error) {
	statements, err := p.inContestDialect()
	if err != nil {
		return "", err
	}
	lines := make([]string, len(statements))
	for i, s := range statements {
		arguments := s.Arguments
		if len(arguments) < len(Instructions[s.Opcode].Operands) { // the contest has no optional operand
			arguments = []Argument{number(0)}
		}
		params := make([]string, len(arguments))
		for j, argument := range arguments {
			if !utf8.ValidString(argument.Value.text) {
				return "", p.refuse(&s, "the string is not valid UTF-8")
			}
			paramType, value := encodeParam(argument)
			params[j] = fmt.Sprintf(`{"type": %d, "value": %s}`, paramType, value)
		}
		lines[i] = fmt.Sprintf("\n  {\"instruction\": %d, \"params\": [%s]}", s.Opcode, strings.Join(params, ", "))
	}
	return "[" + strings.Join(lines, ",") + "\n]\n", nil
}

func encodeParam(argument Argument) (paramType int, value string) {
	switch v := argument.Value; {
	case argument.Register != Immediate:
		return registerParam, fmt.Sprint(argument.Register)
	case v.Type() == Integer:
		return integerParam, v.Literal()
	case v.Type() == Float:
		return floatParam, v.Literal()
	case v.Type() == Boolean:
		return booleanParam, v.Literal()
	default:
		quoted, _ := json.Marshal(v.text) // a string always marshals
		return stringParam, string(quoted)
	}
}
