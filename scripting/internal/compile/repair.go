package compile

import (
	"errors"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/parse"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// The parser stops at its first mistake. To find the next, the text is repaired by whichever small edit lets the
// parser get farthest, and parsed again.

// MostMistakes is how many syntax errors are found in one file.
const MostMistakes = 30

// mostSearchedBytes bounds the sum of the texts in which mistakes are looked for.
const mostSearchedBytes = 2 * source.MaxCodeBytes

// Mistakes gives each syntax error of a file, as far as they can be told apart. The first is that of Parse.
func Mistakes(file, text string) (found source.Diagnostics) {
	text, alias := respell(text)
	// shifted is a line whose columns a repair has moved, and isUnbalanced says that one may have upset the blocks.
	shifted, isUnbalanced := 0, false
	for searched := 0; len(found) < MostMistakes && searched < mostSearchedBytes; searched += len(text) {
		failed := failureOf(text)
		if failed == nil {
			break
		}
		settled := follow(text, failed.Pos).settled
		text = strings.Repeat("\n", strings.Count(text[:settled], "\n")) + text[settled:]
		t := follow(text, failed.Pos)
		culprit, _ := diagnose(text, alias, t, failed.Message)
		mistake := explain(file, text, alias, failed)
		mistake.Message = strings.ReplaceAll(mistake.Message, alias, gotoWord)
		best, isRepaired := bestRepair(text, t, culprit)
		best.advise(mistake, text, culprit)
		isOfBlocks := t.last.text == "" || t.last.text == "end" || strings.HasPrefix(t.last.text, "else")
		if mistake.Line != shifted && !(isUnbalanced && isOfBlocks) {
			found = append(found, *mistake)
		}
		if !isRepaired {
			break
		}
		if len(best.text) != utf8.RuneCountInString(text[best.Start:best.End]) {
			shifted = source.PlaceAt("", text, best.Start).Line
		}
		isUnbalanced = isUnbalanced || best.isRough
		text = best.apply(text)
	}
	return found
}

func failureOf(text string) *parse.Error {
	_, err := parse.Parse(strings.NewReader(text), "")
	failed, _ := errors.AsType[*parse.Error](err)
	return failed
}

// A repair replaces some bytes of one line.
type repair struct {
	Span
	text string
	// meant, unless empty, is what the author most likely meant there.
	meant string
	// isRough says that it may open or close a block that the author did not.
	isRough bool
}

func (r repair) apply(text string) string { return text[:r.Start] + r.text + text[r.End:] }

// advise gives a mistake its fix, if the repair knows one.
func (r repair) advise(mistake *source.Diagnostic, text string, culprit token) {
	if r.meant == "" || r.Start != culprit.offset {
		return
	}
	mistake.Fix = r.meant
	if !isNameByte(r.meant[0]) {
		return
	}
	if isNameByte(text[r.Start]) {
		mistake.Message += wording.Suggest(r.meant)
	}
	if r.Start > 0 && !strings.ContainsAny(text[r.Start-1:r.Start], " \t\n(") {
		mistake.Fix = " " + mistake.Fix
	}
	if r.End < len(text) && !isNameByte(text[r.Start]) && !strings.ContainsAny(text[r.End:r.End+1], " \t\n") {
		mistake.Fix += " "
	}
}

func isNameByte(b byte) bool {
	return b == '_' || b >= '0' && b <= '9' || b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z'
}

// bestRepair reports false if none gets the parser past the next word.
func bestRepair(text string, t trail, culprit token) (best repair, isFound bool) {
	if t.last.text == "" && culprit != t.previous || strings.Contains(t.last.text, "\n") && t.unreadable && t.last.text[0] != '"' && t.last.text[0] != '\'' {
		return repair{}, false
	}
	if habit, isHabit := habits[culprit.text]; isHabit && (culprit.text != "=" || fits(text[:culprit.offset], "==")) {
		habit.Span = culprit.span()
		if reachOf(text, habit) > t.last.offset {
			return habit, true
		}
	}
	farthest := t.last.span().End
	for _, r := range repairsOf(text, t) {
		reach := reachOf(text, r)
		if reach > farthest && (reach == math.MaxInt || strings.TrimSpace(text[min(r.End, reach):min(reach, len(text))]) != "") {
			best, farthest, isFound = r, reach, true
		}
		if farthest == math.MaxInt {
			break
		}
	}
	return best, isFound
}

// reachOf is the offset, before a repair, of the word at which the parser stops after it. It looks only so far.
func reachOf(text string, r repair) int {
	const window = 8 << 10
	end := min(r.End+window, len(text))
	if rest := strings.IndexByte(text[end:], '\n'); rest >= 0 && rest < window {
		end += rest
	}
	repaired := r.apply(text[:end])
	switch failed := failureOf(repaired); {
	case failed == nil || failed.Pos.Line == parse.EOF && end < len(text):
		return math.MaxInt
	case failed.Pos.Line == parse.EOF:
		return len(text)
	default:
		stop := lineStart(repaired, failed.Pos.Line) + failed.Pos.Column - len(failed.Token)
		return max(stop-len(repaired)+end, 0)
	}
}

// habits have, for some words from other languages, one of the same length that can stand in their place.
var habits = map[string]repair{
	"!=": {text: "~=", meant: "~="}, "!": {text: "-", meant: "not"}, "&&": {text: "==", meant: "and"},
	"||": {text: "==", meant: "or"}, "**": {text: "^ ", meant: "^"}, "=": {text: "<", meant: "=="},
	"+=": {text: " ="}, "-=": {text: " ="}, "*=": {text: " ="}, "/=": {text: " ="}, "++": {text: "=0"},
	"<<": {text: "+ "}, ">>": {text: "+ "}, "&": {text: "+"}, "|": {text: "+"},
}

var keywords = strings.Fields("and break do else elseif end for function if in local not or repeat return then until while")

// foreignKeywords are other languages' words for Lua's.
var foreignKeywords = map[string]string{
	"elif": "elseif", "elsif": "elseif", "def": "function", "func": "function", "var": "local", "let": "local",
}

// repairsOf lists the edits to try, likeliest first.
func repairsOf(text string, t trail) (all []repair) {
	last, previous := lineOf(text, t.last), t.previous.span()
	for _, word := range []token{t.previous, t.last} {
		meant := foreignKeywords[word.text]
		if meant == "" && len(word.text) > 2 && isNameByte(word.text[0]) {
			meant = wording.NearestWithin(word.text, keywords, 1)
		}
		if meant != "" && meant != word.text {
			all = append(all, repair{Span: word.span(), text: meant, meant: meant})
		}
	}
	add := func(at Span, isRough bool, texts ...string) {
		for _, text := range texts {
			all = append(all, repair{Span: at, text: " " + text + " ", isRough: isRough})
		}
	}
	after, word := Span{previous.End, previous.End}, Span{t.last.offset, min(t.last.span().End, last.End)}
	isOfBlocks := closers[t.last.text] != "" && t.last.text != "(" || t.last.text == "end"
	add(after, false, "then", "do", ",", ")", "}", "]", "x", "=", "()", "..", "in")
	add(word, isOfBlocks, "", "x", "then", "do", ",", ")", "}")
	add(after, true, "end")
	for _, line := range []Span{last, lineOf(text, t.previous)} {
		add(line, true, "", "if x then", "elseif x then", "end", "then", "do", "x = {", "}", "end)")
	}
	return all
}

func lineOf(text string, t token) Span {
	rest, _, _ := strings.Cut(text[t.offset:], "\n")
	return Span{strings.LastIndexByte(text[:t.offset], '\n') + 1, t.offset + len(rest)}
}
