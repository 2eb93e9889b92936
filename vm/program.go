package vm

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// Registers is the number of general registers, r0 to r31.
const Registers = 32

// A Dialect settles two points on which the contest's engine and its rulebook differ.
type Dialect uint8

// The dialects.
const (
	// Standard follows the rulebook.
	Standard Dialect = iota
	// Contest makes IsNull give 0 for null, and Rnd leave out its upper bound.
	Contest
)

var dialectNames = []string{Standard: "standard", Contest: "contest"}

func (d Dialect) String() string { return dialectNames[d] }

// Extensions lists the endings of program files: source, contest source and contest bytecode.
var Extensions = []string{".minion", ".txt", ".json"}

func hasExtension(file, extension string) bool { return strings.EqualFold(path.Ext(file), extension) }

// A Program is assembled code. It never changes, and any number of machines may share it.
type Program struct {
	File string
	// Source is the text that lines refer to: for bytecode, its disassembly.
	Source     string
	Dialect    Dialect
	Statements []Statement
	// Symbols are the names that the program defines, in order.
	Symbols []Symbol
	// Macros and Included, which is by path, are those of assembly.
	Macros   []*Macro
	Included map[string]Inclusion
	// Frames are what an Origin counts in, for either language.
	Frames []Frame
	// Compiled is nil unless a compiler made the program. The lines of its statements are then those of the assembly.
	Compiled *Compiled
}

// A Statement is one instruction of a program.
type Statement struct {
	Opcode Opcode
	// Line is in the program's Assembly: for what a macro or an included file gives, the line that leads to it.
	// Columns are in the line where it was written.
	Line, Column int
	Arguments    []Argument
	site         site
}

// An Argument is a register or an immediate.
type Argument struct {
	// Register is Immediate when Value counts.
	Register           int
	Value              Value
	Column, Length     int
	isLabel, isUnknown bool
}

// Immediate is the Register of an argument that is a value.
const Immediate = -1

// A SymbolKind says how a name was defined.
type SymbolKind uint8

// The kinds of symbol.
const (
	LabelSymbol SymbolKind = iota
	ConstSymbol
	AliasSymbol
)

// A Symbol is a label, constant or alias.
type Symbol struct {
	Name    string
	Kind    SymbolKind
	File    string
	Line    int
	Meaning Argument
}

// Options say how to assemble.
type Options struct {
	// Read returns a file to include. Its path is from wherever that of the program's own file is. It may be nil.
	Read func(file string) (string, error)
	// Local is for an editor. It reports a problem of another file on the line that leads to it.
	Local bool
}

// Load is Options.Load for a program that includes nothing.
func Load(file, text string) (*Program, error) { return Options{}.Load(file, text) }

// Check is Options.Check for a program that includes nothing.
func Check(file, text string) (*Program, source.Diagnostics) { return Options{}.Check(file, text) }

// Load assembles a program file's text: source, or contest bytecode if the
// name ends in .json. The error is a source.Diagnostics.
func (o Options) Load(file, text string) (*Program, error) {
	a, problems := o.parse(file, text)
	if len(problems) > 0 {
		return nil, problems
	}
	return a.program, nil
}

// Check returns a file's errors or, if there are none, its warnings. The
// program holds what could be read, for an editor, and cannot be run.
func (o Options) Check(file, text string) (*Program, source.Diagnostics) {
	a, problems := o.parse(file, text)
	if len(problems) == 0 {
		problems = warnings(a.cautions)
	}
	return a.program, problems
}

func (o Options) parse(file, text string) (*assembler, source.Diagnostics) {
	if hasExtension(file, ".json") {
		var err error
		if text, err = Disassemble(file, text); err != nil {
			unread := &assembler{report: report{program: &Program{File: file, Dialect: Contest}}}
			return unread, source.Diagnostics{source.AsDiagnostic(file, err)}
		}
	}
	a := o.assemble(file, text)
	return a, a.diagnostics()
}

// Aliases returns the names that the program gives a register.
func (p *Program) Aliases(register int) []string {
	var names []string
	for _, symbol := range p.Symbols {
		if symbol.Kind == AliasSymbol && symbol.Meaning.Register == register {
			names = append(names, symbol.Name)
		}
	}
	return names
}

// Assembly is the text that the lines of the statements refer to.
func (p *Program) Assembly() string {
	if p.Compiled != nil {
		return p.Compiled.Assembly
	}
	return p.Source
}

// Origin returns where in the source the instruction with an index comes from, or the last one if there is none.
func (p *Program) Origin(index int) Origin {
	index = min(index, len(p.Statements)-1)
	switch {
	case index < 0:
		return Origin{File: p.File, Line: 1}
	case p.Compiled != nil:
		return p.Compiled.Origins[index]
	default:
		return p.Statements[index].site.origin()
	}
}

// Line is the line of an instruction's Origin.
func (p *Program) Line(index int) int { return p.Origin(index).Line }

// nameInSource is what the source of a compiled program calls one of an instruction's operands, or "".
func (p *Program) nameInSource(index, operand int) string {
	if names := p.Origin(index).Names; operand < len(names) {
		return names[operand]
	}
	return ""
}

// mismatchInSource is mismatch in the words of Lua.
func (p *Program) mismatchInSource(index, operand int, wanted Types) string {
	needed := "a number"
	if wanted&scalarTypes == 0 {
		needed = "a table"
	}
	return cmp.Or(p.nameInSource(index, operand), "a value") + " is nil, but must be " + needed
}

// describe names an argument in a message: "r3", "r3 (count)" or "12".
func (p *Program) describe(argument Argument) string {
	if argument.Register == Immediate {
		return wording.Clip(argument.Value.Literal(), 40)
	}
	name := "r" + strconv.Itoa(argument.Register)
	if aliases := p.Aliases(argument.Register); len(aliases) == 1 {
		name += " (" + aliases[0] + ")"
	}
	return name
}

// mismatch words an operand of the wrong type, for both faults and warnings.
func (p *Program) mismatch(s *Statement, operand int, found, wanted Types) string {
	subject := p.describe(s.Arguments[operand]) + " is " + found.String()
	if wanted == nonNullTypes {
		return subject + ", which an array cannot hold"
	}
	return subject + ", but " + s.Opcode.String() + " needs " + (wanted &^ nullable).String()
}
