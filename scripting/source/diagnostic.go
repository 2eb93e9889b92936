package source

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// A Place is a spot in a file. Line and Column count from 1, the column in
// characters; 0 means unknown.
type Place struct {
	File   string
	Line   int
	Column int
}

// PlaceAt locates a byte offset in text.
func PlaceAt(file, text string, offset int) Place {
	before := text[:min(max(offset, 0), len(text))]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return Place{file, strings.Count(before, "\n") + 1, utf8.RuneCountInString(line) + 1}
}

func (p Place) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A Diagnostic is an error or warning about a place in a file.
type Diagnostic struct {
	Place
	// Length is how many characters are at fault; 0 means unknown.
	Length  int
	Message string
	Warning bool
}

func (d Diagnostic) Error() string {
	message := d.Message
	if d.Warning {
		message = "warning: " + message
	}
	if d.Place == (Place{}) {
		return message
	}
	return d.String() + ": " + message
}

// Diagnostics is everything found in one file.
type Diagnostics []Diagnostic

func (list Diagnostics) Error() string {
	lines := make([]string, len(list))
	for i, d := range list {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// Errors leaves out the warnings.
func (list Diagnostics) Errors() Diagnostics {
	return slices.DeleteFunc(slices.Clone(list), func(d Diagnostic) bool { return d.Warning })
}

// Err is nil unless the list holds more than warnings.
func (list Diagnostics) Err() error {
	if errs := list.Errors(); len(errs) > 0 {
		return errs
	}
	return nil
}

// DidYouMean returns `; did you mean "x"?` for the known word nearest to a
// misspelt one, or "" if none is near.
func DidYouMean(word string, known []string) string {
	const longestWord = 64
	if len(word) > longestWord {
		return ""
	}
	best, bestDistance := "", (len(word)+1)/3+1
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
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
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

// AsDiagnostic returns the first diagnostic in err, or else err as one about a whole file.
func AsDiagnostic(file string, err error) Diagnostic {
	if d, ok := errors.AsType[Diagnostic](err); ok {
		return d
	}
	if list, ok := errors.AsType[Diagnostics](err); ok {
		return list[0]
	}
	return Diagnostic{Place: Place{File: file}, Message: err.Error()}
}

// Count writes a number with its noun: "1 tick", "2 ticks".
func Count(n int, noun string) string {
	if n != 1 && strings.HasSuffix(noun, "ch") {
		noun += "es"
	} else if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Possessive writes whose something is: "wyvern's", "jackals'".
func Possessive(name string) string {
	if strings.HasSuffix(name, "s") {
		return name + "'"
	}
	return name + "'s"
}
