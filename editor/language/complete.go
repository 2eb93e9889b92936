package language

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grimoire/editor/buffer"
	"grimoire/editor/fuzzy"
)

// A Candidate is a word that could be typed.
type Candidate struct {
	Name  string
	Style Style
	Help  Help
}

func (s *Symbol) candidate() Candidate { return Candidate{s.Name, s.Style, s.Help} }

// Typed is the part of the word at the caret that lies before it.
func (d *Document) Typed() buffer.Range {
	return buffer.Range{Start: d.WordAt(d.Caret()).Start, End: d.Caret()}
}

// Completions lists the candidates that fit what is typed, best first.
func (d *Document) Completions() []Candidate {
	word := d.Typed()
	typed := d.Slice(word)
	if first, _ := utf8.DecodeRuneInString(typed); unicode.IsDigit(first) {
		return nil
	}
	seen := map[string]bool{}
	fitting := fuzzy.Filter(d.candidates(word.Start), func(c Candidate) fuzzy.Rank {
		return fuzzy.Abbreviation(c.Name, typed)
	})
	return slices.DeleteFunc(fitting, func(c Candidate) bool {
		repeated := seen[c.Name]
		seen[c.Name] = true
		return repeated
	})
}

func (d *Document) candidates(word buffer.Position) []Candidate {
	if !d.inProse(word) {
		return d.language.candidates(d, word)
	}
	if l, knowsStrings := d.language.(stringCompleter); knowsStrings {
		return l.candidatesInString(d, word)
	}
	return nil
}

// Triggers reports whether typing r should bring up completion.
func (d *Document) Triggers(r rune) bool {
	opensString := (r == '"' || r == '\'') && d.inProse(d.Caret())
	return opensString || buffer.IsWordRune(r) || strings.ContainsRune(d.language.syntax().triggers, r)
}

// AfterTrigger reports whether the character before the caret brings up completion.
func (d *Document) AfterTrigger() bool {
	previous, _ := d.aroundCaret()
	return d.Triggers(previous)
}

// Accept puts a candidate in place of what is typed, and of the rest of the word if the candidate ends with that.
func (d *Document) Accept(c Candidate) {
	d.keepingClosers(buffer.Alone, func() {
		word := d.WordAt(d.Caret())
		if !strings.HasSuffix(c.Name, d.Slice(buffer.Range{Start: d.Caret(), End: word.End})) {
			word.End = d.Caret()
		}
		d.Select(word.Start, word.End)
		d.Insert(c.Name)
		d.realign()
	})
}
