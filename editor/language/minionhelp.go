package language

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"grimoire/editor/buffer"
	"grimoire/vm"
)

// vocabulary holds the words that every minion program has.
type vocabulary struct{ instructions, directives, registers, constants, dialects []Candidate }

var minionWords = sync.OnceValue(func() (v vocabulary) {
	for op := range vm.Instructions {
		in := &vm.Instructions[op]
		v.instructions = append(v.instructions, Candidate{in.Name, instructionStyle(in), instructionHelp(in)})
	}
	slices.SortFunc(v.instructions, func(a, b Candidate) int { return strings.Compare(a.Name, b.Name) })
	for _, directive := range vm.Directives {
		help := Help{Signature: directive.Signature, Note: "directive", Doc: directive.Doc}
		v.directives = append(v.directives, Candidate{directive.Name[1:], Keyword, help})
	}
	for register := range vm.Registers {
		v.registers = append(v.registers, Candidate{Name: registerName(register), Style: Variable})
	}
	for _, constant := range vm.Constants {
		help := Help{Signature: fmt.Sprintf(".const %s %d", constant.Name, constant.Value), Note: constant.Group}
		v.constants = append(v.constants, Candidate{constant.Name, Number, help})
	}
	v.constants = append(v.constants, Candidate{Name: "true", Style: Number}, Candidate{Name: "false", Style: Number})
	for _, dialect := range []vm.Dialect{vm.Contest, vm.Standard} {
		v.dialects = append(v.dialects, Candidate{Name: dialect.String(), Style: Keyword})
	}
	return v
})

func registerName(register int) string { return "r" + strconv.Itoa(register) }

func instructionHelp(in *vm.Instruction) Help {
	help := Help{Signature: in.Signature(), Note: fmt.Sprintf("%d gas", in.Gas), Doc: in.Doc}
	for _, operand := range in.Operands {
		help.Operands = append(help.Operands, Operand{operand.Name, operandDoc(in, operand)})
	}
	return help
}

func operandDoc(in *vm.Instruction, operand vm.Operand) string {
	switch {
	case in.IsJump():
		return "a label, or a register that holds one"
	case operand.Role == vm.Reads:
		return "a register that holds " + operand.Types.String()
	case operand.Role == vm.Takes:
		return "a register or value: " + operand.Types.String()
	case operand.Types == 0:
		return "the register that gets the result"
	default:
		return "the register that gets " + operand.Types.String()
	}
}

func helpFor(candidates []Candidate, matches func(name string) bool) Help {
	if i := slices.IndexFunc(candidates, func(c Candidate) bool { return matches(c.Name) }); i >= 0 {
		return candidates[i].Help
	}
	return Help{}
}

func headHelp(head string) Help {
	candidates := minionWords().instructions
	if name, isDirective := strings.CutPrefix(head, "."); isDirective {
		head, candidates = name, minionWords().directives
	}
	return helpFor(candidates, func(name string) bool { return strings.EqualFold(name, head) })
}

func (minion) explain(d *Document, line int, token Token) (Help, *Symbol) {
	name := bareName(token.in(d.Line(line)))
	symbol := operandNamed(d, name, line)
	if token.Style == Text && namesMacro(d.Line(line)[:token.Start]) {
		symbol = macroNamed(d, name)
	}
	if symbol != nil && token.Style != Keyword && token.Style != Function {
		return symbol.Help, symbol
	}
	switch token.Style {
	case Keyword, Function:
		return headHelp(name), nil
	case Variable:
		return registerHelp(d, strings.ToLower(name)), nil
	default:
		return helpFor(minionWords().constants, func(constant string) bool { return constant == name }), nil
	}
}

func registerHelp(d *Document, name string) Help {
	if !slices.ContainsFunc(minionWords().registers, func(c Candidate) bool { return c.Name == name }) {
		return Help{}
	}
	help := Help{Signature: name, Note: "register", Doc: "Null at the start of every tick."}
	if name == registerName(0) {
		help.Doc = "The only register that keeps its value from one tick to the next."
	}
	for _, symbol := range d.analysis.Symbols {
		if symbol.Style == Variable && symbol.Help.Note == name {
			help.Doc += " Also called " + symbol.Name + "."
		}
	}
	return help
}

func (minion) hint(d *Document, at buffer.Position) Help {
	before := d.Line(at.Line)[:min(at.Offset, longestScanned)]
	s := statementOf(before)
	inComment := len(s.rest) > 0 && s.rest[len(s.rest)-1].Kind == vm.CommentToken
	if inComment || len(s.rest) == 0 && strings.HasSuffix(before, s.head) {
		return Help{}
	}
	if macro := macroNamed(d, s.head); macro != nil {
		return macroHint(macro, s.operand())
	}
	help := headHelp(s.head)
	if in := s.instruction(); in != nil {
		if s.operand() >= len(in.Operands) {
			return Help{}
		}
		help.Active = parameter(help.Signature, len(in.Name), len(help.Signature), s.operand())
		help.Note = help.Operands[s.operand()].Doc
		help.Doc = ""
		help.Operands = nil
	}
	return help
}

func (minion) candidates(d *Document, word buffer.Position) []Candidate {
	words, before := minionWords(), d.Line(word.Line)[:word.Offset]
	s := statementOf(before)
	symbols := func(style Style) (found []Candidate) {
		for i := range d.analysis.Symbols {
			if symbol := &d.analysis.Symbols[i]; symbol.Style == style && symbol.visibleAt(word) {
				found = append(found, symbol.candidate())
			}
		}
		return found
	}
	anyOperand := func() []Candidate {
		return slices.Concat(symbols(Variable), symbols(Number), words.registers, words.constants, symbols(Name))
	}
	switch head, in := strings.ToLower(s.head), s.instruction(); {
	case head == "":
		return slices.Concat(symbols(macroStyle), words.instructions)
	case head == "." && len(s.rest) == 0:
		return words.directives
	case head == ".dialect":
		return words.dialects
	case head == ".alias" && len(s.rest) > 0:
		return words.registers
	case head == ".const" && len(s.rest) > 0:
		return slices.Concat(symbols(Number), words.constants)
	case macroNamed(d, s.head) != nil:
		return anyOperand()
	case in == nil || s.operand() >= len(in.Operands):
		return nil
	case in.IsJump():
		return slices.Concat(symbols(Name), symbols(Variable), words.registers)
	case in.Operands[s.operand()].Role != vm.Takes:
		return slices.Concat(symbols(Variable), words.registers)
	default:
		return anyOperand()
	}
}

// paint gives names the colour of what they stand for.
func (minion) paint(d *Document, line string, tokens []Token) {
	for i, token := range tokens {
		if token.Style != Text {
			continue
		}
		name := bareName(token.in(line))
		// The line's number is not known here, so a macro's own names have their colour outside it too.
		isMacro := len(d.named[name]) > 0 && namesMacro(line[:token.Start])
		fits := func(s *Symbol) bool { return (s.Style == macroStyle) == isMacro }
		if j := slices.IndexFunc(d.named[name], fits); j >= 0 {
			tokens[i].Style = d.named[name][j].Style
		} else if slices.ContainsFunc(vm.Constants, func(c vm.Constant) bool { return c.Name == name }) {
			tokens[i].Style = Number
		}
	}
}
