package language

import (
	"iter"
	"slices"
	"strings"

	"grimoire/editor/buffer"
)

const openers, closers = "([{", ")]}"

// A word is a token with its text and place.
type word struct {
	text  string
	at    buffer.Position
	style Style
}

func (t Token) word(line int, text string) word {
	return word{t.in(text), buffer.Position{Line: line, Offset: t.Start}, t.Style}
}

// codeBefore visits the tokens that start before p, nearest first, without strings and comments.
func (d *Document) codeBefore(p buffer.Position) iter.Seq[word] {
	return func(yield func(word) bool) {
		for line := p.Line; line >= max(p.Line-farthestLook, 0); line-- {
			for _, token := range slices.Backward(d.tokens(line)) {
				if w := token.word(line, d.Line(line)); w.at.Before(p) && !token.isProse() && !yield(w) {
					return
				}
			}
		}
	}
}

// codeAfter is codeBefore in the other direction.
func (d *Document) codeAfter(p buffer.Position) iter.Seq[word] {
	return func(yield func(word) bool) {
		for line := p.Line; line < min(p.Line+farthestLook, d.LineCount()); line++ {
			for _, token := range d.tokens(line) {
				if w := token.word(line, d.Line(line)); p.Before(w.at) && !token.isProse() && !yield(w) {
					return
				}
			}
		}
	}
}

// Brackets returns the bracket beside the caret and its partner, or nothing.
func (d *Document) Brackets() []buffer.Position {
	caret := d.Caret()
	for _, at := range []buffer.Position{{Line: caret.Line, Offset: caret.Offset - 1}, caret} {
		token, found := d.tokenAt(at)
		if !found || token.Style != Punctuation {
			continue
		}
		bracket := token.in(d.Line(at.Line))
		if i := strings.Index(openers, bracket); i >= 0 {
			return partner(at, d.codeAfter(at), bracket, closers[i:i+1])
		}
		if i := strings.Index(closers, bracket); i >= 0 {
			return partner(at, d.codeBefore(at), bracket, openers[i:i+1])
		}
	}
	return nil
}

func partner(at buffer.Position, code iter.Seq[word], same, other string) []buffer.Position {
	depth := 1
	for w := range code {
		switch w.text {
		case same:
			depth++
		case other:
			depth--
			if depth == 0 {
				return []buffer.Position{at, w.at}
			}
		}
	}
	return nil
}
