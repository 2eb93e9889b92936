package compile

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/parse"

	"grimoire/assets/source"
)

// foreign holds habits from other languages, longest first where they overlap.
var foreign = []struct{ written, advice string }{
	{"!=", "write '~=' for \"not equal\""},
	{"!", "write 'not' instead of '!'"},
	{"&&", "write 'and' instead of '&&'"},
	{"||", "write 'or' instead of '||'"},
	{"//", "Lua 5.1 has no '//'; comments start with '--', and math.floor(a / b) divides"},
	{"/*", "comments start with '--'"},
	{"**", "write '^' for a power"},
	{"++", "Lua has no '++'; write x = x + 1"},
	{"+=", "Lua has no '+='; write x = x + y"},
	{"-=", "Lua has no '-='; write x = x - y"},
	{"*=", "Lua has no '*='; write x = x * y"},
	{"/=", "Lua has no '/='; write x = x / y"},
	{"<<", noBits}, {">>", noBits}, {"&", noBits}, {"|", noBits}, {"~", noBits},
}

const (
	noBits = "Lua 5.1 has no bitwise operators"
	noGoto = "Lua 5.1 has no goto or labels"
)

// explain finds the cause of a syntax error; the parser itself only says where it stopped.
func explain(file, text, gotoAlias string, err error) (*source.Diagnostic, token) {
	failed, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return &source.Diagnostic{Place: source.Place{File: file, Line: 1}, Message: err.Error()}, token{}
	}
	culprit, message := diagnose(text, gotoAlias, follow(text, failed.Pos), failed.Message)
	firstLine, _, _ := strings.Cut(culprit.text, "\n")
	return &source.Diagnostic{
		Place:   source.PlaceAt(file, text, culprit.offset),
		Length:  utf8.RuneCountInString(firstLine),
		Message: strings.ReplaceAll(message, gotoAlias, gotoWord),
	}, culprit
}

func diagnose(text, gotoAlias string, t trail, complaint string) (token, string) {
	for _, habit := range foreign {
		for _, start := range []token{t.last, t.previous} {
			if strings.HasPrefix(text[start.offset:], habit.written) &&
				start.offset+len(habit.written) > t.last.offset {
				return token{text: habit.written, offset: start.offset}, habit.advice
			}
		}
	}
	switch {
	case t.unreadable:
		return unreadable(text, t.last, complaint)
	case t.previous.text == "continue":
		return t.previous, "Lua has no 'continue'; put the rest of the loop in an 'if'"
	case complaint == "parse error" && t.previous.text == gotoAlias:
		return t.previous, noGoto
	case complaint == "parse error":
		return t.previous, fmt.Sprintf("expected '=' or a call after %v", t.previous)
	case t.last.text == "":
		return unfinished(text, t)
	}
	return t.last, unexpected(text, t)
}

func unreadable(text string, at token, complaint string) (token, string) {
	switch {
	case strings.HasSuffix(complaint, "comment"):
		return at, "this long comment is not closed"
	case strings.HasSuffix(complaint, "string"):
		return at, "this string is not closed"
	case strings.HasSuffix(complaint, "number"):
		return at, fmt.Sprintf("malformed number %v", at)
	}
	character, size := utf8.DecodeRuneInString(text[at.offset:])
	at.text = text[at.offset : at.offset+size]
	return at, fmt.Sprintf("unexpected character %#U", character)
}

func unfinished(text string, t trail) (token, string) {
	if len(t.open) > 0 {
		opener := t.open[len(t.open)-1]
		if closer := closers[opener.text]; fits(text, closer) {
			return opener, fmt.Sprintf("this %v is not closed; expected '%s' before the end of the file", opener,
				closer)
		}
	}
	return t.previous, unexpected(text, t)
}

// fits asks the parser whether a word could come next.
func fits(before, word string) bool {
	_, err := parse.Parse(strings.NewReader(before+"\n"+word+" "), "")
	failed, ok := errors.AsType[*parse.Error](err)
	return !ok || failed.Pos.Line == parse.EOF
}

func unexpected(text string, t trail) string {
	before := text[:t.last.offset]
	if t.last.text == "=" && isComparison(text, t.last) {
		return "write '==' to compare; '=' assigns"
	}
	if wanted := expectation(before, t.open); wanted != "" {
		return fmt.Sprintf("expected %s before %v", wanted, t.last)
	}
	return fmt.Sprintf("unexpected %v", t.last)
}

// isComparison reports whether '==' could stand where an '=' cannot.
func isComparison(text string, equals token) bool {
	return fits(text[:equals.offset], "==") && !fits(text[:equals.offset], ";")
}

// expectation names what is most likely missing, or nothing if a statement could start.
func expectation(before string, open []token) string {
	if fits(before, "do end") && fits(before, ";") {
		return ""
	}
	if fits(before, "nil") {
		return "a value"
	}
	if fits(before, "name") {
		return "a name"
	}
	if len(open) > 0 {
		opener := open[len(open)-1]
		if closer := closers[opener.text]; fits(before, closer) {
			wanted := fmt.Sprintf("'%s' to close the %v on line %d", closer, opener, opener.line)
			if closer != "end" && closer != "until" && fits(before, ",") {
				return "',', or " + wanted + ","
			}
			return wanted
		}
	}
	if fits(before, ";") {
		return "the end of the file"
	}
	for _, word := range []string{"then", "do", "=", "in", ",", "("} {
		if fits(before, word) {
			return "'" + word + "'"
		}
	}
	return ""
}
