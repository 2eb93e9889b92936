package vm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// maxErrors stops the report on a file that is not a program at all.
const maxErrors = 200

// Directives lists the directives, each with its form and meaning.
var Directives = []struct{ Name, Signature, Doc string }{
	{".const", ".const NAME value", "Names a number, boolean or string."},
	{".alias", ".alias name register", "Names a register."},
	{".dialect", ".dialect contest", "Behaves as the contest's engine did: after IsNull, JMPEQ0 jumps on null, and " +
		"Rnd leaves out its upper bound."},
}

type assembler struct {
	program  *Program
	symbols  map[string]Symbol
	problems source.Diagnostics
	line     int
}

// A sourceLine is a line's tokens after its labels and before its comment.
type sourceLine struct {
	number int
	tokens []Token
}

// assemble reads labels, then directives, then instructions, so that a name
// may be used above its definition.
func assemble(file, text string) (*Program, source.Diagnostics) {
	a := assembler{program: &Program{File: file, Source: text}, symbols: map[string]Symbol{}}
	if hasExtension(file, ".txt") {
		a.program.Dialect = Contest
	}
	var directives, instructions []sourceLine
	for line := range strings.Lines(text) {
		a.line++
		tokens := a.takeLabels(Scan(strings.TrimSuffix(line, "\n")), len(instructions))
		switch {
		case len(tokens) == 0:
		case tokens[0].Kind == DirectiveToken:
			directives = append(directives, sourceLine{a.line, tokens})
		default:
			instructions = append(instructions, sourceLine{a.line, tokens})
		}
	}
	for _, line := range directives {
		a.line = line.number
		a.directive(line.tokens[0],
			slices.DeleteFunc(line.tokens[1:], func(t Token) bool { return t.Kind == CommaToken }))
	}
	for _, line := range instructions {
		a.line = line.number
		a.instruction(line.tokens[0], line.tokens[1:])
	}
	slices.SortStableFunc(a.problems, func(x, y source.Diagnostic) int { return cmp.Compare(x.Line, y.Line) })
	slices.SortStableFunc(a.program.Symbols, func(x, y Symbol) int { return cmp.Compare(x.Line, y.Line) })
	return a.program, a.problems
}

func (a *assembler) fail(at Token, message string) {
	if len(a.problems) < maxErrors {
		place := source.Place{File: a.program.File, Line: a.line, Column: at.Column}
		a.problems = append(a.problems, source.Diagnostic{Place: place, Length: at.Length(), Message: message})
	}
}

// failUnknown looks for a suggestion only while errors are still being kept.
func (a *assembler) failUnknown(at Token, what string, known func() []string) {
	if len(a.problems) < maxErrors {
		a.fail(at, fmt.Sprintf("unknown %s %q%s", what, wording.Clip(at.Name(), 40),
			wording.DidYouMean(at.Name(), known())))
	}
}

func (a *assembler) takeLabels(tokens []Token, index int) []Token {
	if last := len(tokens) - 1; last >= 0 && tokens[last].Kind == CommentToken {
		tokens = tokens[:last]
	}
	for ; len(tokens) > 0 && tokens[0].Kind == LabelToken; tokens = tokens[1:] {
		a.define(tokens[0], LabelSymbol,
			Argument{Register: Immediate, Value: IntegerValue(int32(index)), isLabel: true})
	}
	return tokens
}

func (a *assembler) define(at Token, kind SymbolKind, meaning Argument) {
	name := at.Name()
	earlier, taken := a.symbols[name]
	switch {
	case taken:
		a.fail(at, fmt.Sprintf("%q is already defined on line %d", name, earlier.Line))
	case name == "" || wordLength(name) < len(name) || unicode.IsDigit([]rune(name)[0]) ||
		looksLikeRegister(name) || isBoolean(name):
		a.fail(at, fmt.Sprintf("%q cannot be a name: it must start with a letter, and not be a register or boolean",
			wording.Clip(name, 40)))
	default:
		symbol := Symbol{name, kind, a.line, meaning}
		a.symbols[name] = symbol
		a.program.Symbols = append(a.program.Symbols, symbol)
	}
}

func (a *assembler) directive(head Token, operands []Token) {
	name := strings.ToLower(head.Text)
	switch {
	case name == ".dialect" && len(operands) == 1:
		dialect := slices.Index(dialectNames, strings.ToLower(operands[0].Text))
		if dialect < 0 {
			a.failUnknown(operands[0], "dialect", func() []string { return dialectNames })
			return
		}
		a.program.Dialect = Dialect(dialect)
	case (name == ".const" || name == ".alias") && len(operands) == 2:
		meaning, ok := a.argument(operands[1])
		switch {
		case !ok:
		case name == ".const" && meaning.Register == Immediate:
			a.define(operands[0], ConstSymbol, meaning)
		case name == ".alias" && meaning.Register != Immediate:
			a.define(operands[0], AliasSymbol, meaning)
		default:
			a.fail(operands[1], ".const names a value, and .alias a register")
		}
	default:
		a.misusedDirective(head, operands)
	}
}

func (a *assembler) misusedDirective(head Token, operands []Token) {
	if a.failInvalid(operands) {
		return
	}
	var names []string
	for _, directive := range Directives {
		if strings.EqualFold(directive.Name, head.Text) {
			a.fail(head, "expected "+directive.Signature)
			return
		}
		names = append(names, directive.Name)
	}
	a.failUnknown(head, "directive", func() []string { return names })
}

func (a *assembler) failInvalid(tokens []Token) bool {
	i := slices.IndexFunc(tokens, func(t Token) bool { return t.Kind == InvalidToken })
	if i >= 0 {
		a.fail(tokens[i], unexpected(tokens[i]).Error())
	}
	return i >= 0
}

func (a *assembler) instruction(head Token, rest []Token) {
	if head.Kind != MnemonicToken {
		a.fail(head, unexpected(head).Error())
		return
	}
	if a.failInvalid(rest) {
		return
	}
	op, known := Lookup(head.Text)
	if !known {
		a.failUnknown(head, "instruction", instructionNames)
		return
	}
	operands, ok := a.separate(rest)
	if !ok {
		return
	}
	row := &Instructions[op]
	if len(operands) == 0 && len(row.Operands) == 1 && row.Operands[0].optional {
		operands = []Token{{NumberToken, "0", head.Column}}
	}
	if len(operands) != len(row.Operands) {
		a.fail(head, fmt.Sprintf("%s takes %s, not %d: %s", row.Name, wording.Count(len(row.Operands), "operand"),
			len(operands), row.Signature()))
		return
	}
	statement := Statement{op, a.line, head.Column, make([]Argument, len(operands))}
	for i, token := range operands {
		argument, ok := a.argument(token)
		if ok && argument.Register == Immediate && row.Operands[i].Role != Takes {
			a.fail(token, fmt.Sprintf("%q of %s must be a register", row.Operands[i].Name, row.Signature()))
		}
		statement.Arguments[i] = argument
	}
	a.program.Statements = append(a.program.Statements, statement)
}

// separate takes the commas from between operands.
func (a *assembler) separate(tokens []Token) ([]Token, bool) {
	operands := make([]Token, 0, (len(tokens)+1)/2)
	for i, token := range tokens {
		switch isComma := token.Kind == CommaToken; {
		case i%2 == 1 && !isComma:
			a.fail(token, "a comma is missing before this operand")
			return nil, false
		case isComma && (i%2 == 0 || i == len(tokens)-1):
			a.fail(token, "an operand is missing beside this comma")
			return nil, false
		case !isComma:
			operands = append(operands, token)
		}
	}
	return operands, true
}

func (a *assembler) argument(t Token) (Argument, bool) {
	argument, ok := Argument{Register: Immediate}, true
	var err error
	switch t.Kind {
	case RegisterToken:
		argument.Register, err = registerNumber(t.Text)
	case NameToken:
		argument, ok = resolve(a.symbols, t.Name())
		if !ok {
			a.failUnknown(t, "name", a.names)
		}
	default:
		argument.Value, err = literal(t)
	}
	if err != nil {
		a.fail(t, err.Error())
	}
	argument.Column = t.Column
	argument.Length = t.Length()
	return argument, ok && err == nil
}

// resolve lets a program's own names hide the built-in ones.
func resolve(symbols map[string]Symbol, name string) (Argument, bool) {
	if symbol, found := symbols[name]; found {
		return symbol.Meaning, true
	}
	for _, constant := range Constants {
		if constant.Name == name {
			return Argument{Register: Immediate, Value: IntegerValue(constant.Value)}, true
		}
	}
	return Argument{}, false
}

func (a *assembler) names() []string {
	var names []string
	for _, symbol := range a.program.Symbols {
		names = append(names, symbol.Name)
	}
	for _, constant := range Constants {
		names = append(names, constant.Name)
	}
	return names
}

func instructionNames() []string {
	names := make([]string, len(Instructions))
	for op := range Instructions {
		names[op] = Instructions[op].Name
	}
	return names
}
