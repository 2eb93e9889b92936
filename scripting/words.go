package scripting

import (
	"regexp"
	"strings"
)

// A span is some bytes of a text.
type span struct{ start, end int }

func (s span) in(text string) string { return text[s.start:s.end] }

// A word is a token of Lua. The parser's own keep no offsets, and end at the first mistake.
type word struct {
	span
	text string
	line int
}

type words []word

var wordPattern = regexp.MustCompile(
	`(?s)(?:--)?\[=*\[|--[^\n]*|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\w+|[=~<>]=|\.\.+|\S`)

// wordsOf leaves out comments. A number may come in several words.
func wordsOf(text string) (found words) {
	for done, line := 0, 1; ; {
		match := wordPattern.FindStringIndex(text[done:])
		if match == nil {
			return found
		}
		next := span{done + match[0], done + match[1]}
		if opener := strings.TrimPrefix(next.in(text), "--"); len(opener) > 1 && isLongOpener(opener) {
			_, rest, _ := strings.Cut(text[next.end:], strings.ReplaceAll(opener, "[", "]"))
			next.end = len(text) - len(rest)
		}
		line += strings.Count(text[done:next.start], "\n")
		if !strings.HasPrefix(next.in(text), "--") {
			found = append(found, word{next, next.in(text), line})
		}
		line += strings.Count(next.in(text), "\n")
		done = next.end
	}
}

func isLongOpener(text string) bool {
	return text[0] == '[' && text[len(text)-1] == '[' && strings.Trim(text[1:len(text)-1], "=") == ""
}

// at is the text of a word, or "" past either end.
func (w words) at(i int) string {
	if i < 0 || i >= len(w) {
		return ""
	}
	return w[i].text
}

// arguments are those of the call that the words start with. There are none if it is very long, or not closed.
func (w words) arguments() (found []span) {
	const mostWords = 100
	first, depth := 2, 0
	for i := first; i < min(len(w), mostWords); i++ {
		text := w[i].text
		switch {
		case depth == 0 && (text == "," || text == ")"):
			if i == first {
				return nil
			}
			found = append(found, span{w[first].start, w[i-1].end})
			if text == ")" {
				return found
			}
			first = i + 1
		case text == "(" || text == "{":
			depth++
		case text == ")" || text == "}":
			depth--
		}
	}
	return nil
}
