package compile

import (
	"bytes"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"grimoire/assets/source"
)

// gopher-lua's scanner reserves "goto", takes "--[=" for the start of a long
// comment, and knows no form feed. Such text is respelt, in place, before it is parsed.

const gotoWord = "goto"

// lexeme matches what needs respelling, and whatever may hide it.
var lexeme = regexp.MustCompile(
	`(?s)(?:--)?\[=*\[|--[^\r\n]*|"(?:\\\r\n|\\.|[^"\\\r\n])*"?|'(?:\\\r\n|\\.|[^'\\\r\n])*'?|\w+|[\f\v]`)

// Parse gives a file's statements or its syntax error.
func Parse(file, text string) ([]ast.Stmt, *source.Diagnostic) {
	text, alias := respell(text)
	statements, err := parse.Parse(strings.NewReader(text), file)
	if err != nil {
		mistake, _ := explain(file, text, alias, err)
		return nil, mistake
	}
	if alias != gotoWord {
		rename(statements, alias, gotoWord)
	}
	return statements, nil
}

// respell also gives the name that now stands for "goto".
func respell(text string) (respelt, alias string) {
	alias = gotoWord
	if strings.HasPrefix(text, "#!") {
		text = "--" + text[2:]
	}
	if !strings.Contains(text, gotoWord) && !strings.Contains(text, "--[=") && !strings.ContainsAny(text, "\f\v") {
		return text, alias
	}
	edited := []byte(text)
	for rest := edited; ; {
		span := lexeme.FindIndex(rest)
		if span == nil {
			return string(edited), alias
		}
		found := rest[span[0]:span[1]]
		rest = rest[span[1]:]
		switch word := string(found); {
		case word == gotoWord:
			if alias == gotoWord {
				alias = unusedName(text)
			}
			copy(found, alias)
		case word == "\f" || word == "\v":
			found[0] = ' '
		case longOpener.MatchString(word):
			_, rest, _ = bytes.Cut(rest, []byte(strings.ReplaceAll(strings.TrimPrefix(word, "--"), "[", "]")))
		case strings.HasPrefix(word, "--[="):
			found[len("--")] = ' '
		}
	}
}

var longOpener = regexp.MustCompile(`^(?:--)?\[=*\[$`)

// unusedName is as long as "goto", so that columns stay right.
func unusedName(text string) string {
	const base, firstOfThreeDigits = 36, 36 * 36
	used := map[string]bool{}
	for _, after := range strings.Split(text, "Q")[1:] {
		used[after[:min(len(after), len(gotoWord)-1)]] = true
	}
	for n := int64(firstOfThreeDigits); ; n++ {
		if digits := strconv.FormatInt(n, base); !used[digits] {
			return "Q" + digits
		}
	}
}

// rename changes a name all over a tree, without recursion, since its depth is not checked yet.
func rename(statements []ast.Stmt, from, to string) {
	for waiting := []reflect.Value{reflect.ValueOf(statements)}; len(waiting) > 0; {
		part := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		switch part.Kind() {
		case reflect.Pointer, reflect.Interface:
			waiting = append(waiting, part.Elem())
		case reflect.Slice:
			for i := range part.Len() {
				waiting = append(waiting, part.Index(i))
			}
		case reflect.Struct:
			for i := range part.NumField() {
				waiting = append(waiting, part.Field(i))
			}
		case reflect.String:
			if part.String() == from {
				part.SetString(to)
			}
		}
	}
}
