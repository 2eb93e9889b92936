package scripting

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/pattern"
)

type patternCache map[string]*pattern.Pattern

const maxCachedPatterns = 64

func beginSearch(m *meter, L *lua.LState, text, expression string) *pattern.Search {
	m.spend(L, len(expression)/bytesHashedPerInstruction)
	compiled := m.patterns[expression]
	if compiled == nil {
		var err error
		m.spend(L, min(len(expression), pattern.MaxBytes))
		m.allocate(L, min(len(expression), pattern.MaxBytes)*patternBytes)
		if compiled, err = pattern.Compile(expression); err != nil {
			L.RaiseError("%v", err)
		}
		if len(m.patterns) == maxCachedPatterns {
			clear(m.patterns)
		}
		m.patterns[expression] = compiled
	}
	return compiled.Search(text)
}

// findNext lets a search run for as long as the budget lasts.
func findNext(m *meter, L *lua.LState, search *pattern.Search, from int) bool {
	allowed := min(m.left, math.MaxInt/patternStepsPerInstruction) * patternStepsPerInstruction
	found, steps := search.Find(from, allowed)
	m.spend(L, steps/patternStepsPerInstruction+1)
	return found
}

// after is where to look for the next match, which must not be the same empty one.
func after(match pattern.Span) int { return max(match.End, match.Start+1) }

func spanValue(L *lua.LState, search *pattern.Search, span pattern.Span) lua.LValue {
	if span.IsPosition {
		return boxInt(span.Start + 1)
	}
	return sandboxOf(L).substring(L, search.Text, search.Text[span.Start:span.End])
}

// captured is a match's captures or, if it has none, the whole of it.
func captured(search *pattern.Search) []pattern.Span {
	if len(search.Captures) == 0 {
		return []pattern.Span{search.Whole}
	}
	return search.Captures
}

func giveSpans(L *lua.LState, search *pattern.Search, spans []pattern.Span) int {
	for _, span := range spans {
		L.Push(spanValue(L, search, span))
	}
	return len(spans)
}

// startOffset reads the optional third argument of find and match.
func startOffset(L *lua.LState, text string) int {
	return min(max(fromStart(optionalInt(L, 3, 1), text)-1, 0), len(text))
}

func stringFind(m *meter, L *lua.LState) int {
	text, expression := checkText(L, 1), checkText(L, 2)
	from := startOffset(L, text)
	m.chargeScan(L, expression)
	if lua.LVAsBool(L.Get(4)) || pattern.IsPlain(expression) {
		skipped, _, found := strings.Cut(text[from:], expression)
		m.chargeScan(L, skipped)
		if found {
			start := from + len(skipped)
			return give(L, boxInt(start+1), boxInt(start+len(expression)))
		}
	} else if search := beginSearch(m, L, text, expression); findNext(m, L, search, from) {
		return give(L, boxInt(search.Whole.Start+1), boxInt(search.Whole.End)) + giveSpans(L, search, search.Captures)
	}
	return give(L, lua.LNil)
}

func stringMatch(m *meter, L *lua.LState) int {
	text := checkText(L, 1)
	if search := beginSearch(m, L, text, checkText(L, 2)); findNext(m, L, search, startOffset(L, text)) {
		return giveSpans(L, search, captured(search))
	}
	return give(L, lua.LNil)
}

func stringGmatch(m *meter, L *lua.LState) int {
	text, expression := checkText(L, 1), checkText(L, 2)
	if strings.HasPrefix(expression, "^") {
		expression = "%" + expression // here it is no anchor
	}
	search, from, madeDuring := beginSearch(m, L, text, expression), 0, m.sandbox.journal
	weight := ballast(len(expression) * patternBytes)
	m.allocate(L, functionBytes+int(weight))
	return give(L, holding(metered(func(m *meter, L *lua.LState) int {
		if m.sandbox.journal != madeDuring {
			m.sandbox.refuseInProbe(L, "advance the bot's gmatch")
		}
		if !findNext(m, L, search, from) {
			return 0
		}
		from = after(search.Whole)
		return giveSpans(L, search, captured(search))
	}), lua.LString(text), weight))
}

func stringGsub(m *meter, L *lua.LState) int {
	text, expression, replacement := checkText(L, 1), checkText(L, 2), L.Get(3)
	limit := optionalInt(L, 4, len(text)+1)
	if kind := replacement.Type(); kind != lua.LTTable && kind != lua.LTFunction &&
		!lua.LVCanConvToString(replacement) {
		L.ArgError(3, "string/function/table expected")
	}
	if strings.HasPrefix(expression, "^") {
		limit = min(limit, 1)
	}
	var result []byte
	search, copied, count := beginSearch(m, L, text, expression), 0, 0
	for from := 0; count < limit && findNext(m, L, search, from); from = after(search.Whole) {
		result = m.appendString(L, result, text[copied:search.Whole.Start])
		if replacement.Type() != lua.LTString { // Lua runs, and may yield
			L.SetTop(3)
			L.Push(ballast(len(result) + len(expression)*patternBytes))
		}
		result = appendReplacement(m, L, result, search, replacement)
		copied = search.Whole.End
		count++
	}
	return give(L, lua.LString(m.appendString(L, result, text[copied:])), boxInt(count))
}

func appendReplacement(
	m *meter, L *lua.LState, result []byte, search *pattern.Search, replacement lua.LValue,
) []byte {
	if template, ok := asText(replacement); ok {
		return appendTemplate(m, L, result, search, template)
	}
	var value lua.LValue
	if replacement.Type() == lua.LTTable {
		value = index(L, replacement, spanValue(L, search, captured(search)[0]))
	} else {
		L.Push(replacement)
		L.Call(giveSpans(L, search, captured(search)), 1)
		value = L.Get(-1)
		L.Pop(1)
	}
	if lua.LVIsFalse(value) {
		value = spanValue(L, search, search.Whole)
	}
	result, ok := m.appendText(L, result, value)
	if !ok {
		L.RaiseError("invalid replacement value (a %v)", value.Type())
	}
	return result
}

func appendTemplate(m *meter, L *lua.LState, result []byte, search *pattern.Search, template string) []byte {
	for {
		plain, rest, _ := strings.Cut(template, "%")
		result = m.appendString(L, result, plain)
		if rest == "" {
			return result
		}
		m.spend(L, 1)
		switch code, spans := rest[0], captured(search); {
		case code == '0':
			result, _ = m.appendText(L, result, spanValue(L, search, search.Whole))
		case code < '0' || code > '9':
			result = append(result, code)
		case int(code-'1') < len(spans):
			result, _ = m.appendText(L, result, spanValue(L, search, spans[code-'1']))
		default:
			L.RaiseError("invalid capture index")
		}
		template = rest[1:]
	}
}
