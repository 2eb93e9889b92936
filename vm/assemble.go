package vm

import (
	"cmp"
	"fmt"
	"maps"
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
	{paramDirective, paramSignature, "Names a number that may be tuned within a range. " +
		"It is an integer if all three are, and otherwise a float."},
	{".alias", ".alias name register", "Names a register."},
	{".dialect", ".dialect contest", "Behaves as the contest's engine did: after IsNull, JMPEQ0 jumps on null, and " +
		"Rnd leaves out its upper bound."},
	{".include", `.include "FILE"`, "Reads a .minion file in place of this line, unless it has been read already. " +
		"Its path is from this file, and stays within the bot's folder."},
	{".macro", ".macro name parameter, …", "Names the lines up to .endmacro, which can then be used like an " +
		"instruction. Labels, constants and aliases among them are new in each use."},
	{".endmacro", ".endmacro", "Ends a macro."},
}

type assembler struct {
	Options
	report
	// cautions are the warnings of tryUnused.
	cautions report
	macros   map[string]*Macro
	global   *scope
	// scopes has each before those that it uses.
	scopes []*scope
	// lines are as they were read, and instructions as the macros have made them.
	lines, instructions []sourceLine
	// at is the line in hand.
	at              sourceLine
	bytes, expanded int
	// lacksFile says that unknown names are to be expected.
	lacksFile bool
	isTrial   bool
}

// A sourceLine is a line's tokens before its comment. Once placed, it has no labels either.
type sourceLine struct {
	site
	tokens []Token
	scope  *scope
}

// assemble reads files and macros, then labels, then directives, then instructions, so that a name
// may be used above its definition.
func (o Options) assemble(file, text string) *assembler {
	program := &Program{File: file, Source: text}
	if hasExtension(file, ".txt") {
		program.Dialect = Contest
	}
	blank, global := report{program: program, isLocal: o.Local}, &scope{symbols: map[string]Symbol{}}
	a := &assembler{
		Options: o, report: blank, cautions: blank, macros: map[string]*Macro{}, global: global,
		scopes: []*scope{global}, bytes: len(text),
	}
	a.read(text, site{file: file}, 0)
	for _, line := range a.lines {
		a.place(line)
	}
	if !a.isTooLarge() {
		a.translate()
		a.checkDialects()
		a.tryUnused()
	}
	slices.SortStableFunc(program.Symbols, func(x, y Symbol) int { return cmp.Compare(x.Line, y.Line) })
	return a
}

// translate turns the lines that have been placed into symbols and statements.
func (a *assembler) translate() {
	for _, s := range a.scopes {
		if s.macro != nil {
			a.bind(s)
		}
		for _, line := range s.directives {
			a.at = line
			a.directive(line.tokens[0], withoutCommas(line.tokens[1:]))
		}
	}
	for _, line := range a.instructions {
		a.at = line
		a.instruction(line.tokens[0], line.tokens[1:])
	}
}

func withoutCommas(tokens []Token) []Token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t Token) bool { return t.Kind == CommaToken })
}

// checkDialects refuses an included file that says it was written for another dialect than the program's.
func (a *assembler) checkDialects() {
	for _, line := range a.global.directives {
		last := line.tokens[len(line.tokens)-1]
		dialect := slices.Index(dialectNames, strings.ToLower(last.Text))
		if directiveOf(line.tokens) == ".dialect" && line.frame > 0 && dialect >= 0 &&
			Dialect(dialect) != a.program.Dialect {
			a.at = line
			a.fail(last, fmt.Sprintf("%s includes this file, but is in the %s dialect",
				a.program.File, a.program.Dialect))
		}
	}
}

func about(at Token, message string) source.Diagnostic {
	return source.Diagnostic{Place: source.Place{Column: at.Column}, Length: at.Length(), Message: message}
}

func (a *assembler) fail(at Token, message string) { a.add(a.at.site, about(at, message)) }

// failUnknown looks for a suggestion only while errors are still being kept.
func (a *assembler) failUnknown(at Token, what string, known func() []string) {
	if a.failures < maxErrors && !a.lacksFile {
		a.add(a.at.site, unknown(at, what, known()))
	}
}

func unknown(at Token, what string, known []string) source.Diagnostic {
	meant := wording.Nearest(at.Name(), known)
	d := about(at, fmt.Sprintf("unknown %s %q%s", what, wording.Clip(at.Name(), 40), wording.Suggest(meant)))
	if at.Text == at.Name() {
		d.Fix = meant
	}
	return d
}

// where words a place for a message about the line in hand.
func (a *assembler) where(file string, line int) string {
	if file == a.at.file {
		return fmt.Sprintf("on line %d", line)
	}
	return fmt.Sprintf("at %s:%d", file, line)
}

func (a *assembler) checkName(at Token, name string) bool {
	if name == "" || wordLength(name) < len(name) || unicode.IsDigit([]rune(name)[0]) ||
		looksLikeRegister(name) || isBoolean(name) {
		a.fail(at, fmt.Sprintf("%q cannot be a name: it must start with a letter, and not be a register or boolean",
			wording.Clip(name, 40)))
		return false
	}
	return true
}

func (a *assembler) define(at Token, kind SymbolKind, meaning Argument) {
	name, symbols := at.Name(), a.at.scope.symbols
	if earlier, taken := symbols[name]; taken {
		a.fail(at, fmt.Sprintf("%q is already defined %s", name, a.where(earlier.File, earlier.Line)))
	} else if a.checkName(at, name) {
		symbols[name] = Symbol{Name: name, Kind: kind, File: a.at.file, Line: a.at.line, Meaning: meaning}
		if a.at.scope == a.global {
			a.program.Symbols = append(a.program.Symbols, symbols[name])
		}
	}
}

func (a *assembler) directive(head Token, operands []Token) {
	name := strings.ToLower(head.Text)
	kind, defines := definers[name]
	switch {
	case name == ".dialect" && len(operands) == 1:
		dialect := slices.Index(dialectNames, strings.ToLower(operands[0].Text))
		if dialect < 0 {
			a.failUnknown(operands[0], "dialect", func() []string { return dialectNames })
		} else if a.at.frame == 0 {
			a.program.Dialect = Dialect(dialect)
		}
	case name == paramDirective:
		a.param(head, operands)
	case defines && len(operands) == 2:
		meaning, ok := a.argument(operands[1])
		switch {
		case !ok:
		case meaning.isUnknown || (kind == ConstSymbol) == (meaning.Register == Immediate):
			a.define(operands[0], kind, meaning)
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
		a.failUnknown(head, "instruction", a.instructionNames)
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
	statement := Statement{
		Opcode: op, Line: a.at.top, Column: head.Column, Arguments: make([]Argument, len(operands)), site: a.at.site,
	}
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
		argument, ok = a.lookUp(t)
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

func (a *assembler) lookUp(name Token) (Argument, bool) {
	if own, found := a.at.scope.symbols[name.Name()]; found {
		return own.Meaning, true
	}
	meaning, found := resolve(a.global.symbols, name.Name())
	switch {
	case found:
	case !a.isTrial:
		a.failUnknown(name, "name", a.names)
	default: // a program that includes the macro may yet define it
		if a.cautions.failures < maxErrors {
			d := unknown(name, "name", a.names())
			d.Warning = true
			a.cautions.add(a.at.site, d)
		}
		return anything, true
	}
	return meaning, found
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
	if a.at.scope != a.global {
		names = slices.Sorted(maps.Keys(a.at.scope.symbols))
	}
	for _, symbol := range a.program.Symbols {
		names = append(names, symbol.Name)
	}
	for _, constant := range Constants {
		names = append(names, constant.Name)
	}
	return names
}

func (a *assembler) instructionNames() []string {
	names := make([]string, len(Instructions))
	for op := range Instructions {
		names[op] = Instructions[op].Name
	}
	for _, macro := range a.program.Macros {
		names = append(names, macro.Name)
	}
	return names
}
