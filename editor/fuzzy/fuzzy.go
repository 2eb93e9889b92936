// Package fuzzy narrows a list to what fits a few typed characters, best first.
//
// [Filter] does the narrowing, by one of three rules: [Abbreviation] for completion, [Substring] for going to a
// symbol, and [Words] for settings, the command palette and the file picker.
// [Match] says which characters to underline.
package fuzzy

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Rank is how well a text fits what is typed. Lower is better.
type Rank uint8

const (
	same Rank = iota
	sameButCase
	prefix
	prefixButCase
	abbreviated
	contained
	// NoMatch is the rank of a text that does not fit.
	NoMatch
)

// Filter keeps the items that fit, best first and otherwise in their order.
func Filter[T any](items []T, rankOf func(T) Rank) []T {
	var byRank [NoMatch][]T
	for _, item := range items {
		if r := rankOf(item); r != NoMatch {
			byRank[r] = append(byRank[r], item)
		}
	}
	return slices.Concat(byRank[:]...)
}

// Abbreviation accepts a name that starts with what is typed, or that [Match] accepts.
// It is the strictest rule, because Enter takes a completion whether or not it was wanted.
func Abbreviation(name, typed string) Rank {
	switch {
	case name == typed:
		return same
	case strings.EqualFold(name, typed):
		return sameButCase
	case strings.HasPrefix(name, typed):
		return prefix
	case len(name) > len(typed) && strings.EqualFold(name[:len(typed)], typed):
		return prefixButCase
	case Match(name, typed) != nil:
		return abbreviated
	default:
		return NoMatch
	}
}

// Substring is [Abbreviation], but also accepts a name that holds what is typed anywhere.
func Substring(name, typed string) Rank {
	r := Abbreviation(name, typed)
	if r == NoMatch && strings.Contains(strings.ToLower(name), strings.ToLower(typed)) {
		return contained
	}
	return r
}

// Words accepts a text that holds every word typed, in any order and case. A slash parts words, as a space does.
// A text that starts with what is typed is best.
func Words(text, typed string) Rank {
	text = strings.ToLower(text)
	typed = strings.ToLower(strings.TrimSpace(strings.ReplaceAll(typed, "/", " ")))
	if strings.HasPrefix(text, typed) {
		return prefix
	}
	for word := range strings.FieldsSeq(typed) {
		if !strings.Contains(text, word) {
			return NoMatch
		}
	}
	return contained
}

// Titled is [Words] over a title and its note, but ranks first a title that is typed in full.
func Titled(title, note, typed string) Rank {
	if strings.EqualFold(title, strings.TrimSpace(typed)) {
		return same
	}
	return Words(title+" "+note, typed)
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
		if unicode.ToLower(r) != unicode.ToLower(wanted) || i > 0 && !startsPart(name, at, r) ||
			failed[[2]int{at, len(typed)}] {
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
