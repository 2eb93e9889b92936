package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// fromStart turns an index that counts from the end, as -1 does, into one that counts from the start.
func fromStart(index int, text string) int {
	if index < 0 {
		return max(len(text)+index+1, 0)
	}
	return index
}

func slice(text string, first, last int) string {
	first = max(fromStart(first, text), 1)
	last = min(fromStart(last, text), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func (s *Sandbox) sub(L *lua.LState) int {
	text := checkText(L, 1)
	return give(L, s.substring(L, text, slice(text, checkInt(L, 2), optionalInt(L, 3, -1))))
}

func (*Sandbox) length(L *lua.LState) int { return give(L, Int(len(checkText(L, 1)))) }

func (s *Sandbox) bytes(L *lua.LState) int {
	text, first := checkText(L, 1), optionalInt(L, 2, 1)
	text = slice(text, first, optionalInt(L, 3, first))
	for i := range s.chargeResults(L, len(text), "string slice too long") {
		L.Push(Int(int(text[i])))
	}
	return len(text)
}

func (s *Sandbox) char(L *lua.LState) int {
	s.Charge(L, L.GetTop()/valuesMovedPerInstruction)
	s.Allocate(L, L.GetTop())
	text := make([]byte, L.GetTop())
	for i := range text {
		code := checkInt(L, i+1)
		text[i] = byte(code)
		if int(text[i]) != code {
			L.ArgError(i+1, "invalid value")
		}
	}
	return giveText(L, string(text))
}

func (s *Sandbox) rep(L *lua.LState) int {
	text, count := checkText(L, 1), min(max(checkInt(L, 2), 0), MaxStringBytes+1)
	s.chargeString(L, len(text)*count)
	return giveText(L, strings.Repeat(text, count))
}

// editBytes returns a changed copy of the first argument.
func (s *Sandbox) editBytes(L *lua.LState, edit func([]byte)) int {
	text := checkText(L, 1)
	s.chargeScan(L, text)
	s.Allocate(L, len(text))
	s.buffer = append(s.buffer[:0], text...)
	edit(s.buffer)
	return giveText(L, string(s.buffer))
}

func (s *Sandbox) reverse(L *lua.LState) int { return s.editBytes(L, slices.Reverse) }

func (s *Sandbox) upper(L *lua.LState) int {
	return s.editBytes(L, func(text []byte) { changeCase(text, 'a', 'A') })
}

func (s *Sandbox) lower(L *lua.LState) int {
	return s.editBytes(L, func(text []byte) { changeCase(text, 'A', 'a') })
}

// changeCase touches only ASCII letters, since a Lua string is bytes.
func changeCase(text []byte, fromA, toA byte) {
	for i, c := range text {
		if letter := c - fromA; letter <= 'z'-'a' {
			text[i] = toA + letter
		}
	}
}
