package compile

import (
	"fmt"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestMistakes(t *testing.T) {
	for _, test := range []struct{ code, want string }{
		{"function tick()\n  if x then\n    y()\nend\n",
			"1:1: this 'function' is not closed; expected 'end' before the end of the file"},
		{"for i = 1, 2 do\n  while x do end",
			"1:1: this 'for' is not closed; expected 'end' before the end of the file"},
		{"x = {1, 2 -- more", "1:5: this '{' is not closed; expected '}' before the end of the file"},
		{"if x\n  y()\nend", "2:3: expected 'then' before 'y'"},
		{"while x y() end", "1:9: expected 'do' before 'y'"},
		{"for k, v pairs(t) do end", "1:10: expected 'in' before 'pairs'"},
		{"x = {a = 1\n b = 2}", "2:2: expected ',', or '}' to close the '{' on line 1, before 'b'"},
		{"f(1, 2\ng()", "2:1: expected ',', or ')' to close the '(' on line 1, before 'g'"},
		{"function f() return 1 x = 2 end", "1:23: expected 'end' to close the 'function' on line 1 before 'x'"},
		{"return 1 x = 2", "1:10: expected the end of the file before 'x'"},
		{"x = 1 +", "1:7: expected a value before the end of the file"},
		{"local end = 1", "1:7: expected a name before 'end'"},
		{"f() end", "1:5: unexpected 'end'"},
		{"x == 1", "1:1: expected '=' or a call after 'x'"},
		{"if x = 1 then end", "1:6: write '==' to compare; '=' assigns"},
		{"if 'é' != x then end", `1:8: write '~=' for "not equal"`},
		{"x += 1", "1:3: Lua has no '+='; write x = x + y"},
		{"x = a && b", "1:7: write 'and' instead of '&&'"},
		{"x = a // b", "1:7: Lua 5.1 has no '//'; comments start with '--', and math.floor(a / b) divides"},
		{"while x do continue end", "1:12: Lua has no 'continue'; put the rest of the loop in an 'if'"},
		{"x = 'abc\ny = 1", "1:5: this string is not closed"},
		{"x = 1\n--[[ note", "2:1: this long comment is not closed"},
		{"x = “a”", "1:5: unexpected character U+201C '“'"},
		{"x =\u00a01", "1:4: unexpected character U+00A0"},
		{"x = 0x", "1:5: malformed number '0x'"},
		{"x = 1\n  y = 1e+z", `2:3: malformed number "1e+z"`},
		{"\n  break", "2:3: 'break' is not inside a loop"},
		{"goto done ::done::", "1:1: Lua 5.1 has no goto or labels"},
		{"t.goto = 1 goto.x goto", "1:17: expected '=' or a call after 'x'"},
		{"--[= note\nlocal goto = f(goto goto)",
			"2:21: expected ',', or ')' to close the '(' on line 2, before 'goto'"},
		{"function f() return ... end", "1:1: cannot use '...' outside a function that takes '...'"},
		{numbered("local v%d\n", MaxLocals+1), "201:1: a function can have only 200 local variables"},
		{"f(" + numbered("%d,", 300) + "0)", "1:1: this expression needs too many values at once"},
		{numbered("g%d = 1 ", 2*MaxGlobals), "1:1: a function can name only 4000 globals"},
		{strings.Repeat("do ", 5000) + strings.Repeat("end ", 5000), "1:1: code is nested more than 1000 levels deep"},
		{"if x then " + strings.Repeat("f() ", 70000) + "end", "1:1: this block is too long; split it into functions"},
		{strings.Repeat(" ", source.MaxCodeBytes+1), "1: larger than the limit of 1 MiB"},
	} {
		if _, mistake := Chunk("f", test.code, Operators{}); mistake == nil || mistake.Error() != "f:"+test.want {
			t.Errorf("%q:\n got %v\nwant f:%s", wording.Clip(test.code, 60), mistake, test.want)
		}
	}
}

func TestLargeFunctionsRun(t *testing.T) {
	for code, want := range map[string]lua.LNumber{
		"local t = {" + numbered("k%[1]d = %[1]d.5,",
			9000) + "} function t:m() return self.k8999 end g = t return g:m() + 0.25": 8999.75,
		"local x = 1 return x" + strings.Repeat(" + x",
			900): 901,
		"local x = 1999 if x < 0 then " + numbered("elseif x == %[1]d then return %[1]d ",
			2000) + "end": 1999,
		numbered("local v%[1]d = %[1]d ",
			MaxLocals) + "return (function() return v0 + v199 end)()": 199,
		"#!/usr/bin/env lua\nreturn 1": 1,
	} {
		proto, mistake := Chunk("f", code, Operators{})
		if mistake != nil {
			t.Fatal(mistake)
		}
		L := lua.NewState(lua.Options{SkipOpenLibs: true})
		L.Push(L.NewFunctionFromProto(proto))
		if err := L.PCall(0, 1, nil); err != nil || L.Get(1) != want {
			t.Errorf("%q: got %v, %v, want %v", wording.Clip(code, 60), L.Get(1), err, want)
		}
	}
}

func TestAnyTextCompilesOrHasAPlacedMistake(t *testing.T) {
	words := append(
		strings.Fields(`x y 1 1e 0x 'a' " ' [[ ]] [= --[[ -- ( ) { } [ ] , ; : :: . .. ... = == + - % ^ # ~ ! é
		and or not nil if then else elseif end for in while do repeat until function local return break goto`),
		"\n", "\r", "\xff")
	rapid.Check(t, func(t *rapid.T) {
		code := strings.Join(rapid.SliceOf(rapid.SampledFrom(words)).Draw(t, "words"),
			rapid.SampledFrom([]string{" ", ""}).Draw(t, "gap"))
		proto, mistake := Chunk("f", code, Operators{})
		if proto == nil && (mistake.Line < 1 || mistake.Column < 1 || mistake.Message == "") {
			t.Fatalf("%q: %#v", code, mistake)
		}
	})
}
