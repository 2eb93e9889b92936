package vm

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"grimoire/assets/source"
)

type checker struct{ report }

// warnings adds to a report only what is certain on every path, so a correct program has none.
func warnings(found report) source.Diagnostics {
	c, p := checker{found}, found.program
	if len(p.Statements) == 0 {
		// A file of only definitions is there to be included.
		if len(p.Macros) == 0 && !slices.ContainsFunc(p.Symbols, func(s Symbol) bool { return s.Kind != LabelSymbol }) {
			c.warn(site{file: p.File, line: 1, top: 1}, 1, 0,
				"the program has no instructions, so the minion vanishes at once")
		}
		return c.diagnostics()
	}
	states := analyse(p)
	for i := range p.Statements {
		statement := &p.Statements[i]
		switch {
		case states[i].reached():
			c.checkOperands(statement, &states[i])
			c.checkJump(statement, &states[i])
		case states[i-1].reached():
			c.warnAt(statement, "no path reaches this code")
		}
	}
	if states[len(p.Statements)].reached() {
		c.warnAt(&p.Statements[len(p.Statements)-1],
			"a path runs off the end here; finish it with MoveTo, UseAbility or DoNothing")
	}
	return c.diagnostics()
}

func (c *checker) warn(at site, column, length int, message string) {
	c.add(at, source.Diagnostic{Place: source.Place{Column: column}, Length: length, Message: message, Warning: true})
}

func (c *checker) warnAt(s *Statement, message string) {
	c.warn(s.site, s.Column, len(s.Opcode.String()), message)
}

func (c *checker) checkOperands(s *Statement, state *typeState) {
	operands := Instructions[s.Opcode].Operands
	for i := range operands {
		if operands[i].Role == Writes || c.failures >= maxErrors {
			continue
		}
		if message := c.operandProblem(s, i, state); message != "" {
			c.warn(s.site, s.Arguments[i].Column, s.Arguments[i].Length, message)
			return
		}
	}
}

func (c *checker) operandProblem(s *Statement, i int, state *typeState) string {
	operands, argument := Instructions[s.Opcode].Operands, s.Arguments[i]
	// Where the first operand may be of several types, assume the most forgiving.
	first := String
	if firsts := state.of(s.Arguments[0]) & operands[0].Types; firsts&stringTypes == 0 {
		first = Float
		if bits.OnesCount16(uint16(firsts)) == 1 {
			first = Type(firsts)
		}
	}
	wanted, to := operands[i].accepts(first)
	found := state.of(argument)
	immediate, number := argument.Register == Immediate, argument.Value.Number()
	switch {
	case found&wanted == 0 && found == nullable:
		return c.program.mismatch(s, i, found, wanted) + "; only r0 keeps its value between ticks"
	case found&wanted == 0:
		return c.program.mismatch(s, i, found, wanted)
	case immediate && (s.Opcode == Div || s.Opcode == Mod) &&
		(Value{word: argument.Value.word.convert(to)}).Number() == 0:
		return "this divides by zero"
	case to != Integer || found != Types(Float):
		return ""
	case immediate && number != math.Trunc(number):
		return fmt.Sprintf("%v is cut to the integer %d", argument.Value, saturate(number))
	case !immediate && s.Opcode != InitInteger:
		return c.program.describe(argument) + " is a float, and is cut to an integer"
	default:
		return ""
	}
}

func (c *checker) checkJump(s *Statement, state *typeState) {
	row := &Instructions[s.Opcode]
	if !row.IsJump() {
		return
	}
	target := s.Arguments[0]
	if row.takenOn != always && state[CompareRegister] == nullable {
		c.warnAt(s, "this jump is never taken: no CMP or IsNull comes before it")
	} else if _, inside := jumpIndex(target, len(c.program.Statements)); !inside && target.Value.word.is(scalars) {
		c.warn(s.site, target.Column, target.Length,
			"this jump runs off the end: there is no instruction at its target")
	}
}
