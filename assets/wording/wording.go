// Package wording holds the small pieces of English that messages share: counts, ordinals and suggestions.
package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/runenames"
)

// Ordinal writes a place as 1st, 2nd, 3rd, 4th and so on.
func Ordinal(place int) string {
	suffix := "th"
	if place/10%10 != 1 && place%10 >= 1 && place%10 <= 3 {
		suffix = []string{"st", "nd", "rd"}[place%10-1]
	}
	return strconv.Itoa(place) + suffix
}

// DidYouMean returns `; did you mean "x"?` for the known word nearest to a
// misspelt one, or "" if none is near.
func DidYouMean(word string, known []string) string { return Suggest(Nearest(word, known)) }

// Suggest returns `; did you mean "x"?`, or "" if there is no word.
func Suggest(word string) string {
	if word == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", word)
}

// Nearest returns the known word nearest to a misspelt one, or "" if none is near.
func Nearest(word string, known []string) string { return NearestWithin(word, known, (len(word)+1)/3) }

// NearestWithin is Nearest for a word with at most some slips.
func NearestWithin(word string, known []string, slips int) string {
	const longestWord = 64
	if len(word) > longestWord {
		return ""
	}
	best, bestDistance := "", slips+1
	word = strings.ToLower(word)
	for _, candidate := range known {
		if len(candidate) > longestWord {
			continue
		}
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(word, lower)
		if distance == 2 && sameLetters(word, lower) {
			distance = 1 // two swapped letters are one slip
		}
		if distance < bestDistance {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// Clip shortens text to about limit bytes, at a character boundary.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + "…"
}

// Count writes a number with its noun: "1 tick", "2 ticks".
func Count(n int, noun string) string {
	if n != 1 && strings.HasSuffix(noun, "ch") {
		noun += "es"
	} else if stem, endsInY := strings.CutSuffix(noun, "ty"); n != 1 && endsInY {
		noun = stem + "ties"
	} else if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Possessive writes whose something is: "wyvern's", "jackals'".
func Possessive(name string) string {
	if strings.HasSuffix(name, "s") {
		return name + "'"
	}
	return name + "'s"
}

// NameCharacter names a character so that it can be told from its look-alikes.
func NameCharacter(r rune) string {
	if r > ' ' && r < 0x7f {
		return fmt.Sprintf("character %q", r)
	}
	return fmt.Sprintf("character %U (%s)", r, strings.ToLower(strings.Trim(runenames.Name(r), "<>")))
}

// List joins words as a sentence does, given "and" or "or": "a, b and c".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
