package lint

import (
	"fmt"
	"slices"
	"strings"

	"grimoire/scripting"
)

// programParameter is what the API's signatures call a minion's program.
const programParameter = "program"

// checkArguments holds the arguments of a call of the game's to their types.
func (r *reporter) checkArguments(call *node, callee *thing) {
	b := callee.builtin
	for i, arg := range call.args[:min(len(call.args), len(b.kind.Takes), len(b.names))] {
		wanted := b.kind.Takes[i]
		if got := r.mismatch(arg.value, wanted); got != "" && call.file.playsGame {
			message := fmt.Sprintf("%s takes %s as its %s, not %s", callee.name, r.describe(wanted), b.names[i], got)
			if arg.at.End == 0 {
				arg = call
			}
			r.warn(arg, arg.at, message, "")
			continue
		}
		r.checkContents(arg, wanted)
		if b.names[i] == programParameter && r.HasProgram != nil && !r.IsShared {
			r.checkWords(arg, arg.value, vocabulary{
				words: r.Programs, accepts: r.HasProgram, lead: "this bot can summon",
				complain: func(name string) string { return "there is no program " + quoted(name) },
			})
		}
	}
}

// mismatch describes a value if none of it is of a type. Otherwise it is "".
func (r *reporter) mismatch(v value, wanted scripting.Type) string {
	for _, t := range v {
		if slices.ContainsFunc(alternatives(wanted), func(kind scripting.Type) bool { return mayBe(t, kind) }) {
			return ""
		}
	}
	if len(v) == 0 {
		return ""
	}
	return describeThing(v[0])
}

// mayBe goes by the sort of a thing, and not by what it holds. Lua takes a number for a string, and the reverse.
func mayBe(t *thing, kind scripting.Type) bool {
	if t.kind <= kindForeign {
		return true
	}
	switch wanted := kind.(type) {
	case scripting.Basic:
		return mayBeBasic(t, wanted)
	case scripting.Choice:
		isShared := func(word string) bool { return slices.Contains(wanted.Words, word) }
		return t.kind == kindString || t.kind == kindLiteral || slices.ContainsFunc(t.words, isShared)
	case scripting.Record:
		if len(wanted.Fields) == 0 {
			return t.kind == kindToken && t.name == wanted.Name
		}
		return t.kind == kindTable
	case scripting.Function:
		return t.kind == kindFunction || t.kind == kindBuiltin
	default:
		return t.kind == kindTable
	}
}

func mayBeBasic(t *thing, wanted scripting.Basic) bool {
	switch wanted {
	case scripting.Nil, scripting.False:
		return false
	case scripting.Integer, scripting.Number:
		isNumeral := t.kind == kindLiteral && strings.ContainsAny(t.literal.text, "0123456789")
		return t.kind == kindNumber || t.kind == kindString || isNumeral
	case scripting.String:
		return t.kind == kindNumber || t.isString()
	case scripting.AnyTable:
		return t.kind == kindTable
	default:
		return true
	}
}

func describeThing(t *thing) string {
	switch t.kind {
	case kindNumber:
		return "a number"
	case kindChoice, kindToken:
		return withArticle(t.name)
	case kindTable:
		return "a table"
	case kindFunction, kindBuiltin:
		return "a function"
	default:
		return "a string"
	}
}

// describe goes by the first of a union.
func (r *reporter) describe(kind scripting.Type) string {
	switch t := alternatives(kind)[0].(type) {
	case scripting.Basic:
		return withArticle(strings.Replace(string(t), string(scripting.Integer), string(scripting.Number), 1))
	case scripting.Choice:
		return withArticle(t.Name)
	case scripting.Record:
		if len(t.Fields) == 0 {
			return withArticle(t.Name)
		}
	case scripting.Function:
		return "a function"
	}
	return "a table"
}

// checkContents looks at the words of an argument, and at the keys of a table of options.
func (r *reporter) checkContents(arg *node, wanted scripting.Type) {
	for _, kind := range alternatives(wanted) {
		switch t := kind.(type) {
		case scripting.Choice:
			r.checkWords(arg, arg.value, vocabularyOf(t, accepts(wanted, scripting.String)))
		case scripting.Record:
			isRequired := func(f scripting.Field) bool { return !accepts(f.Type, scripting.Nil) }
			if len(t.Fields) > 0 && !slices.ContainsFunc(t.Fields, isRequired) {
				r.checkOptions(arg, t.Fields)
			}
		case scripting.Keyed:
			if choice, isChoice := t.By.(scripting.Choice); isChoice {
				for key := range namedKeys(arg) {
					r.checkWords(key, key.value, vocabularyOf(choice, false))
				}
			}
		}
	}
}

// vocabularyOf takes any letter case, as the games do. If other strings are allowed too, they are no plain words.
func vocabularyOf(choice scripting.Choice, allowsOthers bool) vocabulary {
	what := withArticle(choice.Name)
	if len(choice.Words) == 1 {
		what = "allowed here"
	}
	return vocabulary{
		words: choice.Words, lead: "use",
		accepts: func(word string) bool {
			isSame := func(other string) bool { return strings.EqualFold(word, other) }
			return slices.ContainsFunc(choice.Words, isSame) || allowsOthers && !isWord(word)
		},
		complain: func(word string) string { return quoted(word) + " is not " + what },
	}
}

// namedKeys visits the keys and values in the constructor of a table, if an argument can be no other.
func namedKeys(arg *node) func(yield func(key, item *node) bool) {
	return func(yield func(key, item *node) bool) {
		if len(arg.value) != 1 || arg.value[0].kind != kindTable || arg.value[0].table.made == nil {
			return
		}
		made := arg.value[0].table.made
		for i, key := range made.targets {
			if key != nil && key.op == opString && !yield(key, made.args[i]) {
				return
			}
		}
	}
}

func (r *reporter) checkOptions(arg *node, options []scripting.Field) {
	var names []string
	for _, option := range options {
		names = append(names, option.Name)
	}
	for key, item := range namedKeys(arg) {
		if i := slices.Index(names, key.text); i >= 0 {
			r.checkContents(item, options[i].Type)
		} else {
			message := quoted(key.text) + " is not an option"
			r.warnOfWord(key, message, suggest(key.text, names), listing("use", names, "or"))
		}
	}
}
