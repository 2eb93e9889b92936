package language

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Search lists the symbols that fit what is typed, best first. It is less
// strict than completion, which Enter accepts whether or not it was wanted.
func Search(symbols []Symbol, typed string) []Symbol {
	return ranked(symbols, func(s Symbol) rank {
		r := rankOf(s.Name, typed)
		if r == unfit && strings.Contains(strings.ToLower(s.Name), strings.ToLower(typed)) {
			return contained
		}
		return r
	})
}

// A rank is how well a name fits what is typed.
type rank uint8

const (
	same rank = iota
	sameButCase
	begun
	begunButCase
	abbreviated
	contained
	unfit
)

// ranked keeps the items that fit, best first and otherwise in their order.
func ranked[T any](items []T, rankOf func(T) rank) []T {
	var byRank [unfit][]T
	for _, item := range items {
		if r := rankOf(item); r != unfit {
			byRank[r] = append(byRank[r], item)
		}
	}
	return slices.Concat(byRank[:]...)
}

func rankOf(name, typed string) rank {
	switch {
	case name == typed:
		return same
	case strings.EqualFold(name, typed):
		return sameButCase
	case strings.HasPrefix(name, typed):
		return begun
	case len(name) > len(typed) && strings.EqualFold(name[:len(typed)], typed):
		return begunButCase
	case Match(name, typed) != nil:
		return abbreviated
	default:
		return unfit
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
