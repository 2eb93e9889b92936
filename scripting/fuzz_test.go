package scripting

import (
	"fmt"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// The sandbox reports a panic of Go's as an internal error, or as an overflow, which no code here can reach.
func FuzzStringFunctionsFailOnlyAsLuaWould(f *testing.F) {
	f.Add("%5.2f %-8q %c%%", "a\n", "", 1.5)
	f.Add("%#x %+.3d %e", "12", "7", -1e308)
	f.Add("(%a+)()%s*%f[%w]", "one two", "%2%1%%%0", -2.0)
	f.Fuzz(func(t *testing.T, template, text, replacement string, number float64) {
		b := loadBot(t, Config{Budget: 100_000}, `
			function format() return p:format(n, s, r, n), p:format(s, n, r) end
			function numbers() return p:format(n, n, n, n) end
			function find() return s:find(p, n), s:find(p, n, true), s:match(p, n) end
			function gmatch() for _ in s:gmatch(p) do end end
			function gsub() return s:gsub(p, r), s:gsub(p, r, n), s:gsub(p, {[r] = s}), s:gsub(p, tostring) end
			function convert() return tonumber(s), s:sub(n, -n), s:byte(-n, n), tonumber(s, n) end`)
		for name, value := range map[string]lua.LValue{
			"p": lua.LString(template), "s": lua.LString(text), "r": lua.LString(replacement), "n": lua.LNumber(number),
		} {
			b.Globals().Set(name, seal(value))
		}
		for _, function := range []string{"format", "numbers", "find", "gmatch", "gsub", "convert"} {
			if _, err := b.callGlobal(function); strings.Contains(fmt.Sprint(err), "internal error") ||
				strings.Contains(fmt.Sprint(err), stackOverflow) {
				t.Errorf("%s: %v", function, err)
			}
		}
	})
}

func FuzzAnyTextCompilesOrIsRefusedWithItsPlace(f *testing.F) {
	f.Add("local a, b = ..., {1, x = 0x1p2, [[s]]} for i = 1, 2 do a, b = b, a and -#a or not i end return " +
		"f(a):g 'x\\10'")
	f.Add("repeat local function f(...) while x do break end end until f --[==[ c ]==] if a.b < 1e3 then elseif c " +
		"then else end")
	f.Fuzz(func(t *testing.T, text string) {
		for _, problem := range Check("a.lua", text) {
			if problem.File != "a.lua" || strings.Contains(problem.Message, "runtime error") {
				t.Error(problem)
			}
		}
	})
}
