package compile

import (
	"errors"
	"math"
	"slices"
	"strings"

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
	// A repair is a guess, so nothing is said of the lines that it may have upset, nor of blocks if it may have
	// opened or closed one.
	quietUntil, isUnbalanced := 0, false
	for searched := 0; len(found) < MostMistakes && searched < mostSearchedBytes; searched += len(text) {
		failed := failureOf(text)
		if failed == nil {
			break
		}
		settled := follow(text, failed.Pos).settled
		text = strings.Repeat("\n", strings.Count(text[:settled], "\n")) + text[settled:]
		t := follow(text, failed.Pos)
		mistake, culprit := explain(file, text, alias, failed)
		best, isRepaired := bestRepair(text, t, culprit)
		best.advise(mistake, text, culprit)
		if mistake.Line > quietUntil && (!isUnbalanced || !t.stopsAtBlock()) {
			found = append(found, *mistake)
		}
		if !isRepaired {
			break
		}
		const linesUpset = 2
		if line := source.PlaceAt("", text, best.Start).Line; best.isRough {
			quietUntil, isUnbalanced = line+linesUpset, true
		} else if !best.isHabit {
			quietUntil = max(quietUntil, line)
		}
		text = best.apply(text)
	}
	return found
}

// stopsAtBlock reports whether the mistake is one of too many ends, or too few.
func (t trail) stopsAtBlock() bool {
	isInBrackets := len(t.open) > 0 && !isNameByte(t.open[len(t.open)-1].text[0])
	return !isInBrackets && slices.Contains([]string{"", "end", "else", "elseif", "until"}, t.last.text)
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
	// isHabit says that it is surely right, and moves no column.
	isHabit bool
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
	isEndless := t.unreadable && t.last.span().End == len(text)
	if isEndless || t.last.text == "" && culprit != t.previous {
		return repair{}, false
	}
	if habit, isHabit := habits[culprit.text]; isHabit && (culprit.text != "=" || isComparison(text, culprit)) {
		habit.Span = culprit.span()
		habit.isHabit = true
		if reachOf(text, habit) > t.last.offset {
			return habit, true
		}
	}
	farthest := t.last.span().End
	for _, r := range repairsOf(text, t) {
		if farthest == math.MaxInt {
			break
		}
		reach := reachOf(text, r)
		if isFound && r.isRough && !best.isRough && isOneLaterLine(text, t.last.offset, farthest, reach) {
			continue // both stop at the next mistake, which a rough repair would hide
		}
		if reach > farthest && (reach >= len(text) || isCode(text[min(r.End, reach):reach])) {
			best, farthest = r, reach
			isFound = true
		}
	}
	return best, isFound
}

// isOneLaterLine reports whether two offsets lie in one line, which is below that of a mistake.
func isOneLaterLine(text string, mistake, near, far int) bool {
	return near < far && far < len(text) &&
		strings.Contains(text[mistake:near], "\n") && !strings.Contains(text[near:far], "\n")
}

func isCode(text string) bool { return strings.TrimSpace(text) != "" }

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
	"<<": {text: "+ "}, ">>": {text: "+ "}, "&": {text: "+"}, "|": {text: "+"}, "continue": {text: "skipit()"},
}

var keywords = strings.Fields(
	"and break do else elseif end for function if in local not or repeat return then until while")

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
