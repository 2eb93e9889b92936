package language

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/buffer"
	"grimoire/vm"
)

// Minion is minion source. The file's name goes into messages, and may choose the dialect.
func Minion(file string) Language { return MinionIn(file, Folder{}) }

// MinionIn is Minion for a file that may include others of the folder within which it is named.
func MinionIn(file string, folder Folder) Language { return &minion{file, folder} }

type minion struct {
	file   string
	folder Folder
}

func (minion) syntax() syntax {
	return syntax{comment: ";", indent: "    ", pairs: `""`, triggers: ".", landmark: "label"}
}

func (m minion) Analyse(text string) Analysis {
	program, problems := vm.Options{Read: m.folder.Read, Local: true}.Check(m.file, text)
	analysis := Analysis{Problems: m.folder.checkParams(m.file, text, problems), Dialect: program.Dialect.String()}
	if program.Source != text {
		return analysis // the symbols of bytecode are places in its disassembly
	}
	if m.folder.Read == nil && len(vm.IncludesOf(text)) > 0 {
		analysis.Problems = nil // code out of a replay comes without its included files
	}
	lines := map[string][]string{m.file: strings.Split(text, "\n")}
	for file, included := range program.Included {
		lines[file] = strings.Split(included.Text, "\n")
	}
	for i, problem := range analysis.Problems {
		if line := lines[m.file][max(problem.Line-1, 0)]; problem.Column == 0 { // it stands for one in another file
			analysis.Problems[i].Column = len(line) - len(strings.TrimLeft(line, " \t")) + 1
			analysis.Problems[i].Length = utf8.RuneCountInString(strings.TrimSpace(line))
		}
	}
	add := func(file string, symbols ...Symbol) {
		if file != m.file {
			symbols[0] = m.asIncluded(symbols[0], file, lines[file], program.Included[file].Line)
		}
		analysis.Symbols = append(analysis.Symbols, symbols...)
	}
	for _, symbol := range program.Symbols {
		add(symbol.File, m.symbol(symbol, lines[symbol.File]))
	}
	for _, macro := range program.Macros {
		add(macro.File, m.macroSymbols(macro, lines[macro.File])...)
	}
	slices.SortStableFunc(analysis.Symbols, func(a, b Symbol) int { return a.At.Line - b.At.Line })
	return analysis
}

// asIncluded moves a symbol of another file to the line that includes that.
func (m minion) asIncluded(symbol Symbol, file string, lines []string, includeLine int) Symbol {
	symbol.Elsewhere = source.Place{
		File: filepath.Join(m.folder.Path, filepath.FromSlash(file)), Line: symbol.At.Line + 1,
		Column: utf8.RuneCountInString(lines[symbol.At.Line][:symbol.At.Offset]) + 1,
	}
	symbol.At, symbol.Landmark = buffer.Position{Line: includeLine - 1}, false
	symbol.Help.Doc = strings.TrimSpace(symbol.Help.Doc + " (" + file + ")")
	return symbol
}

var symbolStyles = [...]Style{vm.LabelSymbol: Name, vm.ConstSymbol: Number, vm.AliasSymbol: Variable}

func (m minion) symbol(s vm.Symbol, lines []string) Symbol {
	symbol := m.symbolOn(lines, s.Line, s.Name)
	symbol.Style = symbolStyles[s.Kind]
	switch help := &symbol.Help; s.Kind {
	case vm.LabelSymbol:
		symbol.Landmark = true
		help.Signature, help.Note = ":"+s.Name, "instruction "+s.Meaning.Value.Literal()
	case vm.ConstSymbol:
		help.Signature, help.Note = ".const "+s.Name+" "+wording.Clip(s.Meaning.Value.Literal(), 80), "constant"
		if declared, _ := vm.ParamsIn("", lines[s.Line-1]); len(declared) == 1 {
			p := declared[0]
			help.Signature, help.Note = ".param "+s.Name+" "+p.Spell(p.Usual), "from "+p.Range()
		}
	case vm.AliasSymbol:
		help.Signature = fmt.Sprintf(".alias %s r%d", s.Name, s.Meaning.Register)
		help.Note = registerName(s.Meaning.Register)
	}
	return symbol
}

// symbolOn finds a name on the line, from 1, that defines it, and the comment beside or above that.
func (m minion) symbolOn(lines []string, number int, name string) Symbol {
	line := lines[number-1]
	symbol := Symbol{Name: name, At: buffer.Position{Line: number - 1, Offset: m.nameOffsets(line)[name]}}
	symbol.Help.Doc = commentAbove(lines, number-1, ";")
	if tokens := vm.Scan(line); len(tokens) > 0 && tokens[len(tokens)-1].Kind == vm.CommentToken {
		symbol.Help.Doc = strings.Trim(tokens[len(tokens)-1].Text, "; ")
	}
	return symbol
}

// nameOffsets says where each word first stands in a line.
func (m minion) nameOffsets(line string) map[string]int {
	offsets := map[string]int{}
	tokens, _ := m.scan(line, state{})
	for _, token := range slices.Backward(tokens) {
		name := bareName(token.in(line))
		offsets[name] = token.Start + strings.Index(token.in(line), name)
	}
	return offsets
}

func bareName(text string) string { return vm.Token{Text: text}.Name() }

var minionStyles = [...]Style{
	vm.CommentToken: Comment, vm.LabelToken: Name, vm.DirectiveToken: Keyword, vm.MnemonicToken: Text,
	vm.RegisterToken: Variable, vm.NumberToken: Number, vm.BooleanToken: Number, vm.StringToken: String,
	vm.NameToken: Text, vm.CommaToken: Punctuation, vm.InvalidToken: Invalid,
}

func (minion) scan(line string, _ state) ([]Token, state) {
	scanned := vm.Scan(line)
	tokens := make([]Token, len(scanned))
	end := 0
	for i, t := range scanned {
		start := len(line) - len(strings.TrimLeftFunc(line[end:], unicode.IsSpace))
		end = start + len(t.Text)
		tokens[i] = Token{start, end, minionStyles[t.Kind]}
		if t.Kind == vm.MnemonicToken {
			if op, known := vm.Lookup(t.Text); known {
				tokens[i].Style = instructionStyle(&vm.Instructions[op])
			}
		}
	}
	return tokens, state{}
}

// instructionStyle sets apart the instructions that control the flow.
func instructionStyle(in *vm.Instruction) Style {
	if in.IsJump() || in.EndsTick() {
		return Keyword
	}
	return Function
}

// A statement is a line read as far as some position.
type statement struct {
	// head is the mnemonic or directive, or empty if there is none yet.
	head string
	// rest holds the tokens after the head.
	rest []vm.Token
}

func statementOf(text string) statement {
	tokens := vm.Scan(text)
	for i, token := range tokens {
		if token.Kind != vm.LabelToken && token.Kind != vm.CommentToken {
			return statement{token.Text, tokens[i+1:]}
		}
	}
	return statement{}
}

// operand is the index of the operand at the statement's end.
func (s statement) operand() int {
	commas := 0
	for _, token := range s.rest {
		if token.Kind == vm.CommaToken {
			commas++
		}
	}
	return commas
}

func (s statement) instruction() *vm.Instruction {
	if op, known := vm.Lookup(s.head); known {
		return &vm.Instructions[op]
	}
	return nil
}

func isLabel(text string) bool {
	tokens := vm.Scan(text)
	return len(tokens) > 0 && tokens[0].Kind == vm.LabelToken
}

func isBareInstruction(text string) bool {
	return !isLabel(text) && statementOf(text).instruction() != nil
}

// indentLike returns the indentation of the nearest line above that passes a test.
func indentLike(d *Document, line int, passes func(string) bool, otherwise string) string {
	for above := line - 1; above >= max(line-farthestLook, 0); above-- {
		if text := d.Line(above); len(text) <= longestScanned && passes(text) {
			return d.indentation(above)
		}
	}
	return otherwise
}

// indentAfter follows the file's habit, since some authors indent under labels and some do not.
func (minion) indentAfter(d *Document, at buffer.Position) string {
	indent := d.indentation(at.Line)
	if before := d.Line(at.Line)[:at.Offset]; isLabel(before) || beginsMacro(before) {
		return indentLike(d, at.Line, isBareInstruction, indent+d.indent)
	}
	return indent
}

func (minion) realign(d *Document, caret buffer.Position) string {
	typed := strings.TrimLeft(d.Line(caret.Line)[:caret.Offset], " \t")
	justBecameLabel := strings.TrimLeftFunc(typed, buffer.IsWordRune) == ":"
	if justBecameLabel {
		return indentLike(d, caret.Line, isLabel, "")
	}
	if strings.EqualFold(typed, ".endmacro") {
		return indentLike(d, caret.Line, beginsMacro, "")
	}
	return d.indentation(caret.Line)
}
