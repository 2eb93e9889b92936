package language

import (
	"slices"
	"strings"

	"grimoire/editor/buffer"
)

// longestScanned is how many bytes of a line get colours and help, so that
// typing stays quick in a line of any length.
const longestScanned = 10_000

// A Document is a buffer read as a language.
type Document struct {
	*buffer.Buffer
	language Language
	// analysis may be a few keystrokes old. Its positions follow the edits.
	analysis Analysis
	named    map[string][]*Symbol
	// states holds what is open at the start of each line, as far as is known.
	states []state
	indent string
	// closers counts the characters after the caret that Type added, and lets the typist type over.
	closers   int
	closersAt buffer.Position
}

// NewDocument returns a document that has not been analysed.
func NewDocument(text string, language Language) *Document {
	d := &Document{Buffer: buffer.New(text)}
	d.SetLanguage(language)
	d.Watch(d.follow)
	return d
}

// Language returns the document's language.
func (d *Document) Language() Language { return d.language }

// SetLanguage changes the language, and forgets the analysis.
func (d *Document) SetLanguage(language Language) {
	d.language, d.states = language, []state{{}}
	d.Adopt(Analysis{})
	d.indent = d.guessIndent()
}

// Analysis returns the analysis last adopted.
func (d *Document) Analysis() Analysis { return d.analysis }

// Adopt takes an analysis of the present text.
func (d *Document) Adopt(analysis Analysis) {
	d.analysis = analysis
	d.named = make(map[string][]*Symbol, len(analysis.Symbols))
	for i := range analysis.Symbols {
		symbol := &analysis.Symbols[i]
		d.named[symbol.Name] = append(d.named[symbol.Name], symbol)
	}
}

// Skim brings the symbols up to date, and leaves the rest of the analysis as it is. It reports false, and does
// nothing, for a language that is as quickly analysed in full.
func (d *Document) Skim() bool {
	quick, isSlow := d.language.(skimmer)
	if isSlow {
		skimmed, kept := quick.skim(d.Text()), d.analysis
		kept.Symbols = skimmed.Symbols
		kept.luaOutline = skimmed.luaOutline
		kept.programs = skimmed.programs
		d.Adopt(kept)
	}
	return isSlow
}

func (d *Document) follow(change buffer.Change) {
	d.states = d.states[:min(len(d.states), change.Old.Start.Line+1)]
	line := change.Old.Start.Line
	withinLine := change.Old.End.Line == line && change.NewEnd.Line == line
	for i := range d.analysis.Symbols {
		if symbol := &d.analysis.Symbols[i]; !withinLine || symbol.At.Line == line || symbol.scope.End.Line == line {
			symbol.At = change.Shift(symbol.At)
			symbol.scope = change.ShiftRange(symbol.scope)
		}
	}
}

// Colours splits a line for showing.
func (d *Document) Colours(line int) []Token {
	tokens := d.tokens(line)
	d.language.paint(d, d.Line(line), tokens)
	return tokens
}

func (d *Document) tokens(line int) []Token {
	for known := len(d.states) - 1; known < line; known++ {
		_, open := d.scanLine(known)
		d.states = append(d.states, open)
	}
	tokens, _ := d.scanLine(line)
	return tokens
}

func (d *Document) scanLine(line int) ([]Token, state) {
	text := d.Line(line)
	if len(text) <= longestScanned {
		return d.language.scan(text, d.states[line])
	}
	tokens, open := d.language.scan(text[:d.Clamp(buffer.Position{Line: line, Offset: longestScanned}).Offset],
		d.states[line])
	if strings.Contains(text[longestScanned-len(open.closer):], open.closer) {
		open = state{}
	}
	return tokens, open
}

// ColoursOf splits text from outside the document, such as a signature.
func (d *Document) ColoursOf(text string) []Token {
	tokens, _ := d.language.scan(text, state{})
	d.language.paint(d, text, tokens)
	return tokens
}

// tokensBefore returns the tokens of a line that start before a position.
func (d *Document) tokensBefore(p buffer.Position) []Token {
	return slices.DeleteFunc(d.tokens(p.Line), func(t Token) bool { return t.Start >= p.Offset })
}

// tokenAt returns the token that holds the character after p.
func (d *Document) tokenAt(p buffer.Position) (Token, bool) {
	for _, token := range d.tokens(p.Line) {
		if token.Start <= p.Offset && p.Offset < token.End {
			return token, true
		}
	}
	return Token{}, false
}

// inProse reports whether a letter typed at p would be in a string or comment.
func (d *Document) inProse(p buffer.Position) bool {
	if p.Offset > longestScanned {
		return true
	}
	d.tokens(p.Line) // for the state
	tokens, _ := d.language.scan(d.Line(p.Line)[:p.Offset]+"x", d.states[p.Line])
	return len(tokens) == 0 || tokens[len(tokens)-1].isProse()
}

// HelpAt explains the token that holds the character after p, and returns its range.
func (d *Document) HelpAt(p buffer.Position) (Help, buffer.Range) {
	token, found := d.tokenAt(p)
	if !found || token.isProse() {
		return Help{}, buffer.Range{}
	}
	help, _ := d.language.explain(d, p.Line, token)
	return help, buffer.Span(p.Line, token.Start, token.End)
}

// Definition finds where the name that touches p is defined.
func (d *Document) Definition(p buffer.Position) (buffer.Position, bool) {
	if symbol := d.SymbolAt(p); symbol != nil {
		return symbol.At, true
	}
	return p, false
}

// SymbolAt is what the name that touches p stands for, or nil.
func (d *Document) SymbolAt(p buffer.Position) *Symbol {
	token, found := d.tokenAt(d.WordAt(p).Start)
	if !found || token.isProse() {
		return nil
	}
	_, symbol := d.language.explain(d, p.Line, token)
	return symbol
}

// Hint describes the instruction or call that the caret is in.
func (d *Document) Hint() Help { return d.language.hint(d, d.Caret()) }

// Outline lists the labels or functions, and says which they are.
func (d *Document) Outline() (landmarks []Symbol, noun string) {
	for _, symbol := range d.analysis.Symbols {
		if symbol.Landmark {
			landmarks = append(landmarks, symbol)
		}
	}
	return landmarks, d.language.syntax().landmark
}

// lookup finds the innermost symbol of a name that is visible at p.
func (d *Document) lookup(name string, p buffer.Position) *Symbol {
	var found *Symbol
	for _, symbol := range d.named[name] {
		if symbol.visibleAt(p) && (found == nil || !symbol.scope.Empty()) {
			found = symbol
		}
	}
	return found
}

// IsLocal reports whether only a part of the text can see the name.
func (s *Symbol) IsLocal() bool { return !s.scope.Empty() }

func (s *Symbol) visibleAt(p buffer.Position) bool {
	return s.scope.Empty() || s.scope.Touches(p) || s.At == p
}

// commentAbove joins the comment lines that stand directly above a line.
func commentAbove(lines []string, line int, marker string) string {
	const mostLines = 6
	var parts []string
	for line--; line >= 0 && len(parts) < mostLines; line-- {
		text, isComment := strings.CutPrefix(strings.TrimSpace(lines[line]), marker)
		if !isComment {
			break
		}
		parts = append(parts, strings.Trim(text, marker+" "))
	}
	slices.Reverse(parts)
	return strings.TrimSpace(strings.Join(parts, " "))
}
