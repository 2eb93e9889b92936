package language

import (
	"fmt"
	"strings"
	"unicode"

	"grimoire/assets/wording"
	"grimoire/editor/buffer"
	"grimoire/vm"
)

// Minion is minion source. The file's name goes into messages, and may choose the dialect.
func Minion(file string) Language { return minion{file} }

type minion struct{ file string }

func (minion) syntax() syntax {
	return syntax{comment: ";", indent: "    ", pairs: `""`, triggers: ".", landmark: "label"}
}

func (m minion) Analyse(text string) Analysis {
	program, problems := vm.Check(m.file, text)
	analysis := Analysis{Problems: problems, Dialect: program.Dialect.String()}
	if program.Source != text {
		return analysis // the symbols of bytecode are places in its disassembly
	}
	lines := strings.Split(text, "\n")
	for _, symbol := range program.Symbols {
		analysis.Symbols = append(analysis.Symbols, m.symbol(symbol, lines))
	}
	return analysis
}

func (m minion) symbol(s vm.Symbol, lines []string) Symbol {
	symbol := Symbol{Name: s.Name, At: buffer.Position{Line: s.Line - 1}}
	switch s.Kind {
	case vm.LabelSymbol:
		symbol.Style, symbol.Landmark = Name, true
		symbol.Help = Help{Signature: ":" + s.Name, Note: "instruction " + s.Meaning.Value.Literal()}
	case vm.ConstSymbol:
		symbol.Style = Number
		symbol.Help = Help{
			Signature: ".const " + s.Name + " " + wording.Clip(s.Meaning.Value.Literal(), 80), Note: "constant",
		}
	case vm.AliasSymbol:
		symbol.Style = Variable
		symbol.Help = Help{
			Signature: fmt.Sprintf(".alias %s r%d", s.Name, s.Meaning.Register), Note: registerName(s.Meaning.Register),
		}
	}
	line := lines[symbol.At.Line]
	symbol.Help.Doc = commentAbove(lines, symbol.At.Line, ";")
	tokens, _ := m.scan(line, state{})
	for i := len(tokens) - 1; i >= 0; i-- {
		if text := tokens[i].in(line); tokens[i].Style == Comment {
			symbol.Help.Doc = strings.Trim(text, "; ")
		} else if bareName(text) == s.Name {
			symbol.At.Offset = tokens[i].Start + strings.Index(text, s.Name)
		}
	}
	return symbol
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
	if isLabel(d.Line(at.Line)[:at.Offset]) {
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
	return d.indentation(caret.Line)
}
