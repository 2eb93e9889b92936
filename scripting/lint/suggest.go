package lint

import (
	"slices"
	"strings"

	"grimoire/assets/wording"
)

// synonyms are words for one thing, as the games and their players have them.
var synonyms = [][]string{
	{"up", "north", "n"}, {"down", "south", "s"}, {"left", "west", "w", "leftward"},
	{"right", "east", "e", "rightward"},
	{"ne", "northeast"}, {"nw", "northwest"}, {"se", "southeast"}, {"sw", "southwest"}, {"backward", "back"},
	{"life", "health", "hp"}, {"kind", "type"}, {"tick", "turn"}, {"me", "self"}, {"dir", "direction"},
	{"nil", "null", "None", "NULL"}, {"true", "True"}, {"false", "False"},
}

// suggest gives the known word that was most likely meant, or "".
func suggest(word string, known []string) string {
	for _, group := range synonyms {
		if !slices.Contains(group, word) {
			continue
		}
		for _, other := range group {
			if other != word && slices.Contains(known, other) {
				return other
			}
		}
	}
	return misspelt(word, known)
}

// misspelt gives the known word of which another is a slip, or "". Any word of two letters is near too many.
func misspelt(word string, known []string) string {
	const shortest = 3
	if len(word) >= shortest {
		return wording.Nearest(word, known)
	}
	if i := slices.IndexFunc(known, func(other string) bool { return strings.EqualFold(word, other) }); i >= 0 {
		return known[i]
	}
	return ""
}

// surelyMisspelt is misspelt for a word that may well be right: it must be long, and very near.
func surelyMisspelt(word string, known []string) string {
	const shortest = 4
	if len(word) < shortest {
		return ""
	}
	return wording.NearestWithin(word, known, 1)
}

// A slip is a field that a table lacks.
type slip struct {
	table *table
	name  string
}

func (a *analysis) suggestField(t *table, name string) string {
	meant, isKnown := a.suggestions[slip{t, name}]
	if !isKnown {
		a.work += workOfSuggesting * len(t.names)
		meant = suggest(name, t.names)
		a.suggestions[slip{t, name}] = meant
	}
	return meant
}

// listing ends a message with some words, unless they are too many to read.
func listing(lead string, words []string, conjunction string) string {
	const most = 16
	if len(words) == 0 || len(words) > most {
		return ""
	}
	return "; " + lead + " " + wording.List(words, conjunction)
}

// withArticle makes "an order" of "Order".
func withArticle(name string) string {
	name = strings.ToLower(name)
	if strings.ContainsAny(name[:1], "aeio") {
		return "an " + name
	}
	return "a " + name
}

func quoted(word string) string {
	return `"` + strings.ReplaceAll(wording.Clip(word, 40), "\n", `\n`) + `"`
}
