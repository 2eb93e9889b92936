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

func stringSub(m *meter, L *lua.LState) int {
	text := checkText(L, 1)
	return give(L, m.substring(L, text, slice(text, checkInt(L, 2), optionalInt(L, 3, -1))))
}

func stringLen(_ *meter, L *lua.LState) int { return give(L, boxInt(len(checkText(L, 1)))) }

func stringByte(m *meter, L *lua.LState) int {
	text, first := checkText(L, 1), optionalInt(L, 2, 1)
	text = slice(text, first, optionalInt(L, 3, first))
	for i := range m.chargeResults(L, len(text), "string slice too long") {
		L.Push(boxInt(int(text[i])))
	}
	return len(text)
}

func stringChar(m *meter, L *lua.LState) int {
	m.spend(L, L.GetTop()/valuesMovedPerInstruction)
	m.allocate(L, L.GetTop())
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

func stringRep(m *meter, L *lua.LState) int {
	text, count := checkText(L, 1), min(max(checkInt(L, 2), 0), MaxStringBytes+1)
	m.chargeString(L, len(text)*count)
	return giveText(L, strings.Repeat(text, count))
}

// editBytes returns a changed copy of the first argument.
func editBytes(m *meter, L *lua.LState, edit func([]byte)) int {
	text := checkText(L, 1)
	m.chargeScan(L, text)
	m.allocate(L, len(text))
	m.buffer = append(m.buffer[:0], text...)
	edit(m.buffer)
	return giveText(L, string(m.buffer))
}

func stringReverse(m *meter, L *lua.LState) int { return editBytes(m, L, slices.Reverse) }

func stringUpper(m *meter, L *lua.LState) int {
	return editBytes(m, L, func(text []byte) { changeCase(text, 'a', 'A') })
}

func stringLower(m *meter, L *lua.LState) int {
	return editBytes(m, L, func(text []byte) { changeCase(text, 'A', 'a') })
}

// changeCase touches only ASCII letters, since a Lua string is bytes.
func changeCase(text []byte, fromA, toA byte) {
	for i, c := range text {
		if letter := c - fromA; letter <= 'z'-'a' {
			text[i] = toA + letter
		}
	}
}
