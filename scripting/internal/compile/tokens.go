package compile

import (
	"regexp"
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

func (t token) span() Span { return Span{t.offset, t.offset + len(t.text)} }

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
	// settled is the start of a line before which lie only whole statements.
	settled int
}

var closers = map[string]string{
	"(": ")", "[": "]", "{": "}", "repeat": "until",
	"function": "end", "if": "end", "for": "end", "while": "end", "do": "end",
}

// A scanner reads tokens with their offsets, which the parser does not keep.
type scanner struct {
	*parse.Scanner
	text       string
	lineStarts []int
	lexer      parse.Lexer
}

func newScanner(text string) *scanner {
	s := &scanner{Scanner: parse.NewScanner(strings.NewReader(text), ""), text: text, lineStarts: []int{0}}
	for line := range strings.Lines(text) {
		s.lineStarts = append(s.lineStarts, s.lineStarts[len(s.lineStarts)-1]+len(line))
	}
	return s
}

func (s *scanner) offset(at ast.Position) int {
	if at.Line < 1 || at.Line > len(s.lineStarts) {
		return len(s.text)
	}
	return min(s.lineStarts[at.Line-1]+at.Column, len(s.text))
}

// next also gives the parser's type of the token.
func (s *scanner) next() (_ token, kind int, _ error) {
	scanned, err := s.Scan(&s.lexer)
	start, end := max(s.offset(scanned.Pos)-1, 0), s.offset(s.Pos)
	if scanned.Type == parse.EOF {
		start = end
	}
	return token{s.text[start:max(start, end)], start, scanned.Pos.Line}, scanned.Type, err
}

// A Span is the bytes of a text from Start to End.
type Span struct{ Start, End int }

// Leaves finds each name, string and number of a text that parses. A walk of its statements from left to right meets
// them in the same order, and so learns their columns.
func Leaves(text string) (leaves []Span) {
	text, _ = respell(text)
	for s := newScanner(text); ; {
		switch t, kind, err := s.next(); {
		case err != nil || kind == parse.EOF:
			return leaves
		case kind == parse.TIdent || kind == parse.TString || kind == parse.TNumber:
			leaves = append(leaves, t.span())
		}
	}
}

// follow scans the text again, as far as the parser got.
func follow(text string, stop ast.Position) trail {
	var t trail
	for s, awaitingDo := newScanner(text), map[int]bool{}; ; {
		next, kind, err := s.next()
		t.previous, t.last = t.last, next
		t.unreadable = err != nil
		if t.unreadable || kind == parse.EOF || stop.Line != parse.EOF && s.offset(s.Pos) >= s.offset(stop) {
			return t
		}
		if len(t.open) == 0 && startsStatement(text, t.last.offset) {
			t.settled = t.last.offset
		}
		t.nest(awaitingDo)
	}
}

var statementStart = regexp.MustCompile(`^(local|function) \w`)

// startsStatement knows only the commonest, at the start of a line.
func startsStatement(text string, offset int) bool {
	return offset > 0 && text[offset-1] == '\n' && statementStart.MatchString(text[offset:])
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
