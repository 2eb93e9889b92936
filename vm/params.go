package vm

import (
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/tunable"
)

const (
	paramDirective = ".param"
	paramSignature = ".param NAME usual least most"
)

// ParamsIn finds the .param directives in a text of assembly, which need not assemble.
func ParamsIn(file, text string) (declarations []tunable.Declaration, problems source.Diagnostics) {
	number, start := 0, 0
	for line := range strings.Lines(text) {
		number++
		start += len(line)
		if !strings.Contains(strings.ToLower(line), paramDirective) {
			continue
		}
		_, rest := splitLabels(withoutComment(Scan(line)))
		if directiveOf(rest) != paramDirective {
			continue
		}
		operands := withoutCommas(rest[1:])
		p, problem := declare(rest[0], operands)
		if problem != nil {
			problem.File, problem.Line = file, number
			problems = append(problems, *problem)
			continue
		}
		p.File, p.Line = file, number
		end := start - len(line) + offsetOf(line, operands[1].Column) + len(operands[1].Text)
		usual := tunable.Declaration{Param: p, Start: end - len(operands[1].Name()), End: end}
		declarations = append(declarations, usual)
	}
	return declarations, problems
}

func offsetOf(line string, column int) int {
	for offset := range line {
		column--
		if column == 0 {
			return offset
		}
	}
	return len(line)
}

func declare(head Token, operands []Token) (tunable.Param, *source.Diagnostic) {
	if len(operands) != 4 {
		return tunable.Param{}, new(about(head, "expected "+paramSignature))
	}
	p, err := tunable.Declare(operands[0].Text, operands[1].Name(), operands[2].Name(), operands[3].Name())
	if err != nil {
		return p, new(about(head, err.Error()))
	}
	return p, nil
}

// param defines a constant. A fractional parameter is always a float.
func (a *assembler) param(head Token, operands []Token) {
	p, problem := declare(head, operands)
	if problem != nil {
		a.add(a.at.site, *problem)
	}
	value := FloatValue(float32(p.Usual))
	if p.Whole {
		value = IntegerValue(int32(p.Usual))
	}
	if len(operands) > 0 && tunable.CheckName(operands[0].Text) == nil { // even so, or each use would be an error too
		a.define(operands[0], ConstSymbol, Argument{Register: Immediate, Value: value, isUnknown: problem != nil})
	}
}
