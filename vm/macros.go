package vm

import (
	"fmt"
	"slices"
	"strings"

	"grimoire/assets/wording"
)

// The limits on macros and included files.
const (
	// MaxNesting is how deep macros may use macros, and files include files.
	MaxNesting = 32
	// MaxExpandedBytes is for all that macros write out, without comments or indentation.
	MaxExpandedBytes = 256 << 10
)

// A Macro is lines that are written out wherever its name stands for an instruction.
type Macro struct {
	Name, File string
	// Line is that of its .macro, and End that of its .endmacro.
	Line, End  int
	Parameters []string
	// Locals are the names that each of its expansions defines for itself. They have no Meaning.
	Locals []Symbol

	head   sourceLine
	body   []sourceLine
	isUsed bool
}

// Signature is how the macro is used, as in "clamp value, low, high".
func (m *Macro) Signature() string {
	return strings.TrimSpace(m.Name + " " + strings.Join(m.Parameters, ", "))
}

// A scope is the whole program, or one expansion of a macro, which sees its own names and then the program's.
type scope struct {
	symbols    map[string]Symbol
	directives []sourceLine
	macro      *Macro
	// use is the line that gave it the arguments.
	use       sourceLine
	arguments []Token
}

// beginMacro returns one even after a mistake, so that its body is not taken for the program's.
func (a *assembler) beginMacro(head Token, operands []Token) *Macro {
	macro := &Macro{File: a.at.file, Line: a.at.line, End: a.at.line, head: a.at}
	if len(operands) == 0 {
		a.misusedDirective(head, operands)
		return macro
	}
	name := operands[0]
	macro.Name = name.Text
	parameters, _ := a.separate(operands[1:])
	seen := map[string]bool{}
	for _, parameter := range parameters {
		if a.checkName(parameter, parameter.Text) && seen[parameter.Text] {
			a.fail(parameter, fmt.Sprintf("%q is already a parameter", parameter.Text))
		}
		seen[parameter.Text] = true
		macro.Parameters = append(macro.Parameters, parameter.Text)
	}
	_, isInstruction := Lookup(name.Text)
	switch earlier := a.macros[name.Text]; {
	case !a.checkName(name, name.Text):
	case isInstruction:
		a.fail(name, fmt.Sprintf("%q is an instruction, so it cannot be a macro", name.Text))
	case earlier != nil:
		a.fail(name, fmt.Sprintf("%q is already defined %s", name.Text, a.where(earlier.File, earlier.Line)))
	default:
		a.macros[name.Text] = macro
		a.program.Macros = append(a.program.Macros, macro)
	}
	return macro
}

// add takes a line into the macro's body.
func (m *Macro) add(line sourceLine) {
	m.body = append(m.body, line)
	labels, rest := splitLabels(line.tokens)
	local := func(name Token, kind SymbolKind) {
		m.Locals = append(m.Locals, Symbol{Name: name.Name(), Kind: kind, File: line.file, Line: line.line})
	}
	for _, label := range labels {
		local(label, LabelSymbol)
	}
	if kind, defines := definers[directiveOf(rest)]; defines && len(rest) > 1 {
		local(rest[1], kind)
	}
}

var definers = map[string]SymbolKind{".const": ConstSymbol, paramDirective: ConstSymbol, ".alias": AliasSymbol}

// place gives a line's labels their index, and files the rest for later, with any macro written out.
func (a *assembler) place(line sourceLine) {
	a.at = line
	labels, rest := splitLabels(line.tokens)
	for _, label := range labels {
		index := IntegerValue(int32(len(a.instructions)))
		a.define(label, LabelSymbol, Argument{Register: Immediate, Value: index, isLabel: true})
	}
	line.tokens = rest
	switch {
	case len(rest) == 0:
	case rest[0].Kind == DirectiveToken:
		line.scope.directives = append(line.scope.directives, line)
	case a.macros[rest[0].Text] != nil:
		a.use(a.macros[rest[0].Text], line)
	default:
		a.instructions = append(a.instructions, line)
	}
}

func (a *assembler) use(macro *Macro, line sourceLine) {
	head, rest := line.tokens[0], line.tokens[1:]
	macro.isUsed = macro.isUsed || !a.isTrial
	if a.failInvalid(rest) {
		return
	}
	arguments, ok := a.separate(rest)
	depth, isRecursive := 0, false
	for s := line.scope; s.macro != nil; s = s.use.scope {
		depth++
		isRecursive = isRecursive || s.macro == macro
	}
	switch {
	case !ok:
	case len(arguments) != len(macro.Parameters):
		a.fail(head, fmt.Sprintf("%s takes %s, not %d: %s", macro.Name, wording.Count(len(macro.Parameters), "operand"),
			len(arguments), wording.Clip(macro.Signature(), 200)))
	case isRecursive:
		a.fail(head, fmt.Sprintf("the macro %s cannot use itself; write a loop, or a subroutine", macro.Name))
	case depth == MaxNesting:
		a.fail(head, fmt.Sprintf("macros may use macros only %d deep", MaxNesting))
	case a.isTrial:
	default:
		a.expand(&scope{symbols: map[string]Symbol{}, macro: macro, use: line, arguments: arguments})
	}
}

func (a *assembler) expand(s *scope) {
	a.scopes = append(a.scopes, s)
	frame := a.addFrame(Frame{Function: s.macro.Name}, s.use.site)
	for _, line := range s.macro.body {
		if !a.charge(line, s) {
			return
		}
		line.frame, line.top = frame, s.use.top
		line.scope = s
		a.place(line)
	}
}

// charge counts a line that is written out, and blames the first one too many on the use that it all comes from.
func (a *assembler) charge(line sourceLine, s *scope) bool {
	if a.isTooLarge() {
		return false
	}
	for _, token := range line.tokens {
		a.expanded += len(token.Text) + 1
	}
	if a.isTooLarge() {
		for s.use.scope.macro != nil {
			s = s.use.scope
		}
		a.at = s.use
		a.fail(s.use.tokens[0], fmt.Sprintf("macros may write out at most %d KiB, and this one goes past that; "+
			"use a loop, or a subroutine", MaxExpandedBytes>>10))
	}
	return !a.isTooLarge()
}

func (a *assembler) isTooLarge() bool { return a.expanded > MaxExpandedBytes }

// bind gives a scope's parameters what its arguments mean where the macro is used.
func (a *assembler) bind(s *scope) {
	for i, name := range s.macro.Parameters {
		meaning, ok := anything, false
		if s.arguments != nil {
			a.at = s.use
			meaning, ok = a.argument(s.arguments[i])
		}
		if !ok {
			meaning = anything
		}
		if label, taken := s.symbols[name]; taken && label.Line != s.macro.Line {
			a.at = s.macro.head
			a.fail(a.at.tokens[0], fmt.Sprintf("%q is both a parameter and the label on line %d", name, label.Line))
		}
		s.symbols[name] = Symbol{Name: name, File: s.macro.File, Line: s.macro.Line, Meaning: meaning}
	}
}

// anything stands for an operand that is not known, and suits every place.
var anything = Argument{isUnknown: true}

// tryUnused finds the mistakes in those of the first file's macros that nothing uses, as in a file of only macros.
func (a *assembler) tryUnused() {
	statements := a.program.Statements
	a.isTrial, a.instructions = true, nil
	a.scopes = nil
	for _, macro := range a.program.Macros {
		if macro.isUsed || macro.File != a.program.File {
			continue
		}
		s := &scope{symbols: map[string]Symbol{}, macro: macro, use: macro.head}
		a.scopes = append(a.scopes, s)
		for _, line := range macro.body {
			line.scope = s
			a.place(line)
		}
	}
	a.translate()
	a.program.Statements = slices.Clip(statements)
}
