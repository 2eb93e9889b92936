package language

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"grimoire/editor/buffer"
)

// Python is an outside bot's code. It has colours, indentation and an outline, and no checks but of its parameters.
func Python(file string, folder Folder) Language { return python{file: file, folder: folder} }

type python struct {
	plain
	file   string
	folder Folder
}

var (
	pythonKeywords = strings.Fields("and as assert async await break class continue def del elif else except " +
		"finally for from global if import in is lambda nonlocal not or pass raise return try while with yield")
	// pythonQuote opens a string, after any prefix such as f or rb.
	pythonQuote      = regexp.MustCompile(`^(?i:[rbfu]{0,2})("""|'''|"|')`)
	pythonDefinition = regexp.MustCompile(`^\s*(?:async\s+)?(?:def|class)\s+(\w+)`)
)

func (python) syntax() syntax {
	return syntax{comment: "#", indent: "    ", pairs: `()[]{}""''`, landmark: "function"}
}

func (p python) Analyse(text string) Analysis {
	analysis, open := Analysis{Problems: p.folder.checkParams(p.file, text, nil)}, state{}
	for number, line := range strings.Split(text, "\n") {
		if at := pythonDefinition.FindStringSubmatchIndex(line); at != nil && open.closer == "" {
			analysis.Symbols = append(analysis.Symbols, Symbol{
				Name: line[at[2]:at[3]], At: buffer.Position{Line: number, Offset: at[2]}, Style: Function,
				Help: Help{Signature: strings.TrimSuffix(strings.TrimSpace(line), ":")}, Landmark: true,
			})
		}
		_, open = p.scan(line, open)
	}
	return analysis
}

func (python) scan(line string, open state) ([]Token, state) {
	return scanTokens(line, open, pythonToken)
}

// pythonToken is as luaToken.
func pythonToken(text string) (size int, style Style, closer string) {
	const longestOpening = len(`rb"""`)
	if quote := pythonQuote.FindStringSubmatch(text[:min(len(text), longestOpening)]); quote != nil {
		return len(quote[0]), String, quote[1]
	}
	inName := func(c byte) bool { return isNameByte(c) || c >= utf8.RuneSelf }
	switch first := text[0]; {
	case first == '#':
		return len(text), Comment, ""
	case isDigit(first) || first == '.' && len(text) > 1 && isDigit(text[1]):
		return numberLength(text), Number, ""
	case !inName(first):
		return 1, Punctuation, ""
	}
	for size < len(text) && inName(text[size]) {
		size++
	}
	switch name := text[:size]; {
	case name == "None" || name == "True" || name == "False":
		return size, Number, ""
	case slices.Contains(pythonKeywords, name):
		return size, Keyword, ""
	}
	return size, Text, ""
}

func (python) paint(_ *Document, line string, tokens []Token) {
	for i, token := range tokens {
		switch name := token.in(line); {
		case token.Style != Text:
		case i+1 < len(tokens) && tokens[i+1].in(line) == "(":
			tokens[i].Style = Function
		case name == "self":
			tokens[i].Style = Variable
		case 'A' <= name[0] && name[0] <= 'Z':
			tokens[i].Style = Name
		}
	}
}

// explain knows only what the text itself defines.
func (python) explain(d *Document, line int, token Token) (Help, *Symbol) {
	if symbols := d.named[token.in(d.Line(line))]; len(symbols) > 0 {
		return symbols[0].Help, symbols[0]
	}
	return Help{}, nil
}

// indentAfter goes in after a colon or an open bracket, and out after a statement that ends its block.
func (python) indentAfter(d *Document, at buffer.Position) string {
	indent, line := d.indentation(at.Line), d.Line(at.Line)
	code := slices.DeleteFunc(d.tokensBefore(at), func(t Token) bool { return t.Style == Comment })
	if len(code) == 0 {
		return indent
	}
	first, last := code[0], code[len(code)-1]
	endsBlock := slices.Contains([]string{"return", "pass", "break", "continue", "raise"}, first.in(line))
	switch {
	case last.Style == Punctuation && strings.ContainsAny(last.in(line), ":([{"):
		return indent + d.indent
	case endsBlock && at.Offset == len(line) && last.in(line) != ",":
		return strings.TrimSuffix(indent, d.indent)
	}
	return indent
}

// realign moves an else, or the like, out of the block above, once its colon is typed.
func (python) realign(d *Document, caret buffer.Position) string {
	indent, tokens := d.indentation(caret.Line), d.tokens(caret.Line)
	line := d.Line(caret.Line)
	if caret.Line == 0 || len(tokens) < 2 || caret.Offset != len(line) || tokens[len(tokens)-1].in(line) != ":" ||
		!slices.Contains([]string{"else", "elif", "except", "finally"}, tokens[0].in(line)) ||
		indent != d.indentation(caret.Line-1) {
		return indent
	}
	return strings.TrimSuffix(indent, d.indent)
}
