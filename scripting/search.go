package scripting

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/pattern"
)

type patternCache map[string]*pattern.Pattern

const maxCachedPatterns = 64

func (s *Sandbox) search(L *lua.LState, text, expression string) *pattern.Search {
	s.Charge(L, len(expression)/bytesHashedPerInstruction)
	compiled := s.meter.patterns[expression]
	if compiled == nil {
		var err error
		s.Charge(L, min(len(expression), pattern.MaxBytes))
		s.Allocate(L, min(len(expression), pattern.MaxBytes)*patternBytes)
		if compiled, err = pattern.Compile(expression); err != nil {
			L.RaiseError("%v", err)
		}
		if len(s.meter.patterns) == maxCachedPatterns {
			clear(s.meter.patterns)
		}
		s.meter.patterns[expression] = compiled
	}
	return compiled.Search(text)
}

// findNext lets a search run for as long as the budget lasts.
func (s *Sandbox) findNext(L *lua.LState, search *pattern.Search, from int) bool {
	allowed := min(s.meter.left, math.MaxInt/patternStepsPerInstruction) * patternStepsPerInstruction
	found, steps := search.Find(from, allowed)
	s.Charge(L, steps/patternStepsPerInstruction+1)
	return found
}

// after is where to look for the next match, which must not be the same empty one.
func after(match pattern.Span) int { return max(match.End, match.Start+1) }

func spanValue(L *lua.LState, search *pattern.Search, span pattern.Span) lua.LValue {
	if span.IsPosition {
		return Int(span.Start + 1)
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

func (s *Sandbox) find(L *lua.LState) int {
	text, expression := checkText(L, 1), checkText(L, 2)
	from := startOffset(L, text)
	s.chargeScan(L, expression)
	if lua.LVAsBool(L.Get(4)) || pattern.IsPlain(expression) {
		skipped, _, found := strings.Cut(text[from:], expression)
		s.chargeScan(L, skipped)
		if found {
			start := from + len(skipped)
			return give(L, Int(start+1), Int(start+len(expression)))
		}
	} else if search := s.search(L, text, expression); s.findNext(L, search, from) {
		return give(L, Int(search.Whole.Start+1), Int(search.Whole.End)) + giveSpans(L, search, search.Captures)
	}
	return give(L, lua.LNil)
}

func (s *Sandbox) match(L *lua.LState) int {
	text := checkText(L, 1)
	if search := s.search(L, text, checkText(L, 2)); s.findNext(L, search, startOffset(L, text)) {
		return giveSpans(L, search, captured(search))
	}
	return give(L, lua.LNil)
}

func (s *Sandbox) gmatch(L *lua.LState) int {
	text, expression := checkText(L, 1), checkText(L, 2)
	if strings.HasPrefix(expression, "^") {
		expression = "%" + expression // here it is no anchor
	}
	search, from, madeDuring := s.search(L, text, expression), 0, s.journal
	ballast := Ballast(len(expression) * patternBytes)
	s.Allocate(L, functionBytes+int(ballast))
	return give(L, Holding(goFunction(func(s *Sandbox, L *lua.LState) int {
		if s.journal != madeDuring {
			s.refuseInProbe(L, "advance the bot's gmatch")
		}
		if !s.findNext(L, search, from) {
			return 0
		}
		from = after(search.Whole)
		return giveSpans(L, search, captured(search))
	}), lua.LString(text), ballast))
}

func (s *Sandbox) gsub(L *lua.LState) int {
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
	search, copied, count := s.search(L, text, expression), 0, 0
	for from := 0; count < limit && s.findNext(L, search, from); from = after(search.Whole) {
		result = s.appendString(L, result, text[copied:search.Whole.Start])
		if replacement.Type() != lua.LTString { // Lua runs, and may yield
			L.SetTop(3)
			L.Push(Ballast(len(result) + len(expression)*patternBytes))
		}
		result = s.appendReplacement(L, result, search, replacement)
		copied = search.Whole.End
		count++
	}
	return give(L, lua.LString(s.appendString(L, result, text[copied:])), Int(count))
}

func (s *Sandbox) appendReplacement(
	L *lua.LState, result []byte, search *pattern.Search, replacement lua.LValue,
) []byte {
	if template, ok := asText(replacement); ok {
		return s.appendTemplate(L, result, search, template)
	}
	var value lua.LValue
	if replacement.Type() == lua.LTTable {
		value = L.GetTable(replacement, spanValue(L, search, captured(search)[0]))
	} else {
		L.Push(replacement)
		L.Call(giveSpans(L, search, captured(search)), 1)
		value = L.Get(-1)
		L.Pop(1)
	}
	if lua.LVIsFalse(value) {
		value = spanValue(L, search, search.Whole)
	}
	result, ok := s.appendText(L, result, value)
	if !ok {
		L.RaiseError("invalid replacement value (a %v)", value.Type())
	}
	return result
}

func (s *Sandbox) appendTemplate(L *lua.LState, result []byte, search *pattern.Search, template string) []byte {
	for {
		plain, rest, _ := strings.Cut(template, "%")
		result = s.appendString(L, result, plain)
		if rest == "" {
			return result
		}
		s.Charge(L, 1)
		switch code, spans := rest[0], captured(search); {
		case code == '0':
			result, _ = s.appendText(L, result, spanValue(L, search, search.Whole))
		case code < '0' || code > '9':
			result = append(result, code)
		case int(code-'1') < len(spans):
			result, _ = s.appendText(L, result, spanValue(L, search, spans[code-'1']))
		default:
			L.RaiseError("invalid capture index")
		}
		template = rest[1:]
	}
}
