package language

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grimoire/editor/buffer"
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
	if first, _ := utf8.DecodeRuneInString(typed); unicode.IsDigit(first) || d.inProse(word.Start) {
		return nil
	}
	seen := map[string]bool{}
	fitting := Rank(d.language.candidates(d, word.Start), typed, func(c Candidate) string { return c.Name })
	return slices.DeleteFunc(fitting, func(c Candidate) bool {
		repeated := seen[c.Name]
		seen[c.Name] = true
		return repeated
	})
}

// Triggers reports whether typing r should bring up completion.
func (d *Document) Triggers(r rune) bool {
	return buffer.IsWordRune(r) || strings.ContainsRune(d.language.syntax().triggers, r)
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

// Rank keeps the items whose names fit what is typed, best first and otherwise in their order.
func Rank[T any](items []T, typed string, name func(T) string) []T {
	type ranked struct{ index, rank int }
	var fits []ranked
	for i, item := range items {
		if rank, fit := rankOf(name(item), typed); fit {
			fits = append(fits, ranked{i, rank})
		}
	}
	slices.SortStableFunc(fits, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	kept := make([]T, len(fits))
	for i, fit := range fits {
		kept[i] = items[fit.index]
	}
	return kept
}

func rankOf(name, typed string) (rank int, fits bool) {
	switch {
	case name == typed:
		return 0, true
	case strings.EqualFold(name, typed):
		return 1, true
	case strings.HasPrefix(name, typed):
		return 2, true
	case len(name) > len(typed) && strings.EqualFold(name[:len(typed)], typed):
		return 3, true
	default:
		return 4, Match(name, typed) != nil
	}
}

// Match returns the offsets in name of the typed characters, or nil if they do
// not fit. Each must follow the last or start a part of the name, so that "gti"
// and "tile" both fit GetTileInformation.
func Match(name, typed string) []int {
	const longestName = 100 // bounds the backtracking
	if typed == "" || len(name) > longestName {
		return nil
	}
	return matchFrom(name, typed, 0, map[[2]int]bool{})
}

func matchFrom(name, typed string, from int, failed map[[2]int]bool) []int {
	if typed == "" {
		return []int{}
	}
	wanted, size := utf8.DecodeRuneInString(typed)
	for i, r := range name[from:] {
		at := from + i
		if unicode.ToLower(r) != unicode.ToLower(wanted) || i > 0 && !startsPart(name, at, r) || failed[[2]int{at, len(typed)}] {
			continue
		}
		if rest := matchFrom(name, typed[size:], at+utf8.RuneLen(r), failed); rest != nil {
			return append([]int{at}, rest...)
		}
		failed[[2]int{at, len(typed)}] = true
	}
	return nil
}

func startsPart(name string, offset int, r rune) bool {
	previous, _ := utf8.DecodeLastRuneInString(name[:offset])
	return !unicode.IsLetter(previous) && !unicode.IsDigit(previous) || unicode.IsUpper(r) && !unicode.IsUpper(previous)
}

// parameter locates the nth of the comma-separated names between two offsets of a signature.
func parameter(signature string, start, end, n int) Token {
	const trim = " []"
	for i, part := range strings.Split(signature[start:end], ",") {
		if name := strings.Trim(part, trim); name != "" && (i == n || i < n && name == "...") {
			start += len(part) - len(strings.TrimLeft(part, trim))
			return Token{Start: start, End: start + len(name)}
		}
		start += len(part) + 1
	}
	return Token{}
}
