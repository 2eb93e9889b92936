package compile

import (
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// A token is one word or symbol of the source, as written.
type token struct {
	text   string // empty at the end of the file
	offset int
	line   int
}

func (t token) String() string {
	const longest = 24
	switch firstLine, _, _ := strings.Cut(t.text, "\n"); {
	case t.text == "":
		return "the end of the file"
	case len(firstLine) > longest:
		return "'" + strings.ToValidUTF8(firstLine[:longest], "") + "…'"
	default:
		return "'" + firstLine + "'"
	}
}

func lineStart(text string, line int) int {
	start := 0
	for ; line > 1; line-- {
		start += strings.IndexByte(text[start:], '\n') + 1
	}
	return start
}

// A trail is what the parser read up to a mistake.
type trail struct {
	last, previous token
	// open holds the brackets and blocks that are not closed before last.
	open []token
	// unreadable says that last is not a token of Lua.
	unreadable bool
}

var closers = map[string]string{
	"(": ")", "[": "]", "{": "}", "repeat": "until",
	"function": "end", "if": "end", "for": "end", "while": "end", "do": "end",
}

// follow scans the text again, as far as the parser got.
func follow(text string, stop ast.Position) trail {
	lineStarts := []int{0}
	for line := range strings.Lines(text) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	offset := func(at ast.Position) int {
		if at.Line < 1 || at.Line > len(lineStarts) {
			return len(text)
		}
		return min(lineStarts[at.Line-1]+at.Column, len(text))
	}
	var t trail
	for scanner, awaitingDo := parse.NewScanner(strings.NewReader(text), ""), map[int]bool{}; ; {
		scanned, err := scanner.Scan(&parse.Lexer{})
		start, end := max(offset(scanned.Pos)-1, 0), offset(scanner.Pos)
		if scanned.Type == parse.EOF {
			start = end
		}
		t.previous, t.last = t.last, token{text[start:max(start, end)], start, scanned.Pos.Line}
		t.unreadable = err != nil
		if t.unreadable || scanned.Type == parse.EOF || stop.Line != parse.EOF && end >= offset(stop) {
			return t
		}
		t.nest(awaitingDo)
	}
}

// nest lets the last token open or close something. awaitingDo marks the
// depths whose "for" or "while" has not met its own "do".
func (t *trail) nest(awaitingDo map[int]bool) {
	switch word, depth := t.last.text, len(t.open); {
	case word == "do" && awaitingDo[depth]:
		awaitingDo[depth] = false
	case closers[word] != "":
		t.open = append(t.open, t.last)
		awaitingDo[depth+1] = word == "for" || word == "while"
	case depth > 0 && word == closers[t.open[depth-1].text]:
		t.open = t.open[:depth-1]
	}
}
