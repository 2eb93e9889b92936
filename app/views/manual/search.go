package manual

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// A place is a block of a page.
type place struct{ page, block int }

// A result is a section that holds what was asked for.
type result struct {
	place
	heading string
	// weight is greater for a section that says more of it.
	weight int
}

// headingWeight ranks a word in a heading above any number of mentions below one.
const headingWeight = 100

func plain(spans []span) string {
	var text strings.Builder
	for _, s := range spans {
		text.WriteString(s.text)
	}
	return text.String()
}

func (b block) lowerText() string {
	parts := append([]string{plain(b.spans)}, b.code...)
	for _, cell := range slices.Concat(b.table...) {
		parts = append(parts, plain(cell))
	}
	return strings.ToLower(strings.Join(parts, "\n"))
}

// anchor is the name by which a link leads to a heading.
func anchor(heading []span) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, plain(heading))
}

// search returns the sections that hold every word, the best first. Each leads to its first mention.
// It counts mentions in running text, which is why it does not rank as package fuzzy does.
func search(pages []*page, words []string) (found []result) {
	for p, page := range pages {
		blocks := page.blocks()
		for start, end := 0, 1; start < len(blocks); start, end = end, end+1 {
			for end < len(blocks) && !blocks[end].isHeading {
				end++
			}
			if first, weight := weigh(blocks[start:end], words); weight > 0 {
				found = append(found, result{place{p, start + first}, plain(blocks[start].spans), weight})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b result) int { return cmp.Compare(b.weight, a.weight) })
	return found
}

// weigh returns the first block of a section that holds a word, and the section's weight: 0 unless it holds them all.
func weigh(section []block, words []string) (first, weight int) {
	first = len(section)
	for _, word := range words {
		before := weight
		for i, b := range section {
			count := strings.Count(b.lowerText(), word)
			if count > 0 {
				first = min(first, i)
			}
			if b.isHeading {
				count *= headingWeight
			}
			weight += count
		}
		if weight == before {
			return 0, 0
		}
	}
	return first, weight
}
