package lint

import (
	"slices"
	"strings"
)

// A vocabulary is the strings that may stand somewhere.
type vocabulary struct {
	words []string
	// accepts may allow more than those.
	accepts func(word string) bool
	// complain words the warning of a wrong one, and lead is what a list of the right ones starts with.
	complain func(word string) string
	lead     string
}

// checkWords warns of the strings in a value that are not in a vocabulary. Each is underlined where it is written.
func (r *reporter) checkWords(use *node, v value, allowed vocabulary) {
	isRight := func(t *thing) bool { return t.kind != kindLiteral || allowed.accepts(t.literal.text) }
	isAllWrong := !slices.ContainsFunc(v, isRight)
	for _, t := range v {
		if isRight(t) || !r.isWanted(t.literal) {
			continue
		}
		literal := t.literal
		meant := suggest(literal.text, allowed.words)
		isSure := literal == use && (use.file.playsGame || meant != "")
		// A string that the code looks out for may never get this far.
		mayArrive := literal != use && !r.census.compared[literal.text] && literal.text != ""
		if isSure || mayArrive && (isAllWrong && use.file.playsGame || meant != "" && r.isAstray(literal, allowed)) {
			r.warnOfWord(literal, allowed.complain(literal.text), meant, listing(allowed.lead, allowed.words, "or"))
		}
	}
}

// isAstray is for a wrong word that is mixed with right ones. One function that serves two ends mixes them too, so the
// word must have no other use, and if it is in a list then most of that must be right.
func (r *reporter) isAstray(literal *node, allowed vocabulary) bool {
	for _, t := range r.api.named {
		if slices.Contains(t.words, literal.text) {
			return false
		}
	}
	if literal.list == nil {
		return isWord(literal.source()) || !r.census.fieldsSet[literal.text]
	}
	right, wrong := 0, 0
	for _, item := range literal.list.args {
		if item.op == opString && allowed.accepts(item.text) {
			right++
		} else if item.op == opString {
			wrong++
		}
	}
	isInRow := right+wrong == 1 && len(literal.list.args) > 1 // as in {"left", -1, 0}
	return (right >= wrong || isInRow) && !r.census.fieldsSet[literal.text]
}

// wordsOf lists all the strings that a value may be, if it comes of a choice.
func wordsOf(v value) (words []string) {
	if !v.has(kindChoice) || !v.isOnly(kindChoice, kindLiteral) {
		return nil
	}
	for _, t := range v {
		words = append(words, t.words...)
	}
	for _, t := range v {
		if t.kind == kindLiteral && !slices.Contains(words, t.literal.text) {
			words = append(words, t.literal.text)
		}
	}
	return words
}

func neverIs(subject *node, words []string) vocabulary {
	choice := subject.value[slices.IndexFunc(subject.value, func(t *thing) bool { return t.kind == kindChoice })]
	name := subject.spelt("the " + strings.ToLower(choice.name))
	return vocabulary{
		words: words, lead: "it may be",
		accepts:  func(word string) bool { return slices.Contains(words, word) },
		complain: func(word string) string { return name + " is never " + quoted(word) },
	}
}

func (r *reporter) checkComparison(subject, other *node) {
	if words := wordsOf(subject.value); words != nil {
		allowed := neverIs(subject, words)
		if subject.value[0] == typeNames[0] {
			allowed.accepts = func(word string) bool { return slices.Contains(words, word) || typesOfOtherLuas[word] }
		}
		r.checkWords(other, other.value, allowed)
	}
}

// checkKeys finds a misspelt key of a table in which a choice is looked up, as in THREATS[e.kind].
func (r *reporter) checkKeys(n *node) {
	words := wordsOf(n.right.value)
	if words == nil {
		return
	}
	allowed := neverIs(n.right, words)
	for key := range namedKeys(n.left) {
		if !r.isWanted(key) || allowed.accepts(key.text) || r.isUsedOtherwise(key) {
			continue
		}
		r.work += workOfSuggesting * len(words)
		// A table may have two spellings of a key on purpose.
		if meant := suggest(key.text, words); meant != "" && !n.left.value[0].table.hasField(meant) {
			r.warnOfWord(key, allowed.complain(key.text), meant, "")
		}
	}
}

func (r *reporter) isUsedOtherwise(key *node) bool {
	return r.census.fieldsRead[key.text] || isWord(key.source()) && r.census.strings[key.text]
}
