package outside

import (
	"slices"
	"strings"
)

// secretsOf takes a command's folders and values out of what its program logs, as a shell's error or a traceback would
// repeat them.
func secretsOf(command string) *strings.Replacer {
	const shortestSecret = 6
	var pairs [][2]string
	words := strings.FieldsFunc(command, func(r rune) bool { return strings.ContainsRune(" \t\n\"';", r) })
	for i, word := range words {
		_, value, assigns := strings.Cut(word, "=")
		if !assigns && i > 0 && strings.HasPrefix(words[i-1], "--") && words[i-1] != "--rm" {
			value = word
		}
		folder := word[:strings.LastIndexAny(word, `/\`)+1]
		if len(value) >= shortestSecret {
			pairs = append(pairs, [2]string{value, "…"})
		} else if len(folder) > len("../") {
			pairs = append(pairs, [2]string{folder, "…/"})
			if strings.Contains(folder, `\`) { // as Python quotes it
				pairs = append(pairs, [2]string{strings.ReplaceAll(folder, `\`, `\\`), "…/"})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b [2]string) int { return len(b[0]) - len(a[0]) })
	var flat []string
	for _, pair := range pairs {
		flat = append(flat, pair[:]...)
	}
	return strings.NewReplacer(flat...)
}
