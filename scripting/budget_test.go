package scripting

import (
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

const spinner = "local function spin() while true do end end "

func TestEndlessWorkEndsAndCannotBeCaught(t *testing.T) {
	for name, body := range map[string]string{
		"loop":                 "spin()",
		"tail calls":           "local function f() return f() end f()",
		"pcall":                "pcall(spin)",
		"pcall in tail":        "return pcall(spin)",
		"pcall of pcall":       "return pcall(pcall, pcall, spin)",
		"xpcall":               "return xpcall(spin, print)",
		"xpcall's handler":     "return xpcall(error, spin)",
		"resume":               "return coroutine.resume(coroutine.create(spin))",
		"wrap":                 "return pcall(coroutine.wrap(spin))",
		"index":                "return setmetatable({}, {__index = spin}).x",
		"concat metamethod":    "return setmetatable({}, {__concat = spin}) .. 1",
		"tostring":             "return pcall(print, setmetatable({}, {__tostring = spin}))",
		"comparator":           "return pcall(table.sort, {1, 2, 3}, spin)",
		"gsub callback":        "return pcall(string.gsub, 'a', 'a', spin)",
		"loadstring":           "return pcall(loadstring('while true do end'))",
		"backtracking":         "return pcall(string.find, ('a'):rep(40), ('a*'):rep(40) .. 'b')",
		"lazy backtracking":    "return pcall(string.match, ('a'):rep(1e5), '.-.-.-b')",
		"unbalanced":           "return pcall(string.find, ('('):rep(1e5), '%b()')",
		"gsub":                 "return pcall(string.gsub, ('a'):rep(4e6), '', '')",
		"huge loadstring":      "return pcall(loadstring, ('x=1 '):rep(1e5))",
		"far insert":           "return pcall(table.insert, {}, -2e9, 1)",
		"large copies":         "for _ = 1, 1000 do local _ = ('a'):rep(1e6) end",
		"large joins":          "local s = ('a'):rep(1e6) for _ = 1, 1000 do local _ = s .. s end",
		"shifting a long list": "local t = {} for i = 1, 5e4 do table.insert(t, 1, i) end",
		"many coroutines":      "for _ = 1, 1e4 do coroutine.create(spin) end",
		"game's own pcall":     "return hide(spin)",
	} {
		t.Run(name, func(t *testing.T) {
			b := loadBot(t, Config{}, spinner+"function tick() "+body+" end function ok() return 1 end")
			b.register("hide", func(L *lua.LState) int {
				_ = L.PCall(0, 0, nil)
				return 0
			})
			_, err := b.callGlobal("tick")
			if want := "bot.lua:1: out of instructions: one call may run only 1000000"; diagnostic(t,
				err).Error() != want {
				t.Errorf("got %v, want %s", err, want)
			}
			if result, err := b.callGlobal("ok"); err != nil || result != lua.LNumber(1) || len(b.printed) > 0 {
				t.Errorf("afterwards: %v, %v, printed %q", result, err, b.printed)
			}
		})
	}
}

func TestLimits(t *testing.T) {
	for code, want := range map[string]string{
		"string.rep('a', 1e10)":                                             "string is longer than",
		"local s = 'a' while true do s = s .. s end":                        "string is longer than",
		"local s = ('a'):rep(3e6) table.concat({s, s})":                     "string is longer than",
		"local s = ('a'):rep(3e6) s = ('%s%s'):format(s, s)":                "string is longer than",
		"string.gsub(('a'):rep(3000), '.', ('b'):rep(3000))":                "string is longer than",
		"string.format('%999999999d', 1)":                                   "width or precision too long",
		"string.match('a', ('.?'):rep(3000))":                               "pattern is longer than",
		"string.byte(('a'):rep(1e5), 1, -1)":                                "string slice too long",
		"local function f() return 1 + f() end f()":                         "stack overflow",
		"local function f(...) return 1 + f(1, ...) end f()":                "stack overflow",
		"local function f() assert(pcall(f)) end f()":                       "nested pcalls and coroutines",
		"local function f() coroutine.wrap(f)() end f()":                    "nested pcalls and coroutines",
		"print(setmetatable({}, {__index = function(t) return t.x end}).x)": "stack overflow",
		"print(setmetatable({}, {__tostring = tostring}))":                  "stack overflow",
		"assert(loadstring('return ' .. ('{'):rep(1e4) .. ('}'):rep(1e4)))": "too many values",
		"assert(loadstring('return x' .. ('+x'):rep(1e4)))":                 "nested more than",
		"local function f() return ('a'):gsub('a', f) end f()":              "stack overflow",
	} {
		err := newBot(t, Config{}, files{"bot.lua": code}).Load("bot.lua")
		if d := diagnostic(t, err); !strings.Contains(d.Message, want) || d.Line != 1 {
			t.Errorf("%s: got %v, want %q", code, err, want)
		}
	}
}

func TestEachCallHasTheWholeBudget(t *testing.T) {
	b := loadBot(t, Config{Budget: 1000}, "function count(n) for _ = 1, n do end end")
	for range 3 {
		if _, err := b.callGlobal("count", lua.LNumber(990)); err != nil {
			t.Error(err)
		}
		if _, err := b.callGlobal("count", lua.LNumber(1000)); err == nil {
			t.Error("1000 turns of a loop fit in 1000 instructions")
		}
	}
}

func TestCharge(t *testing.T) {
	b := loadBot(t, Config{Budget: 1000 + threadCost},
		"done = 0\nfunction tick() while pcall(work) do done = done + 1 end end")
	b.register("work", func(L *lua.LState) int {
		b.spend(L, 300)
		return 0
	})
	_, err := b.callGlobal("tick")
	if done := b.Globals().Get("done").open(); diagnostic(t, err).Line != 2 || done != lua.LNumber(3) {
		t.Errorf("%v after %v rounds, want line 2 after 3", err, done)
	}
}

func TestLongLinesAreCut(t *testing.T) {
	b := newBot(t, Config{}, files{"bot.lua": "local s = ('é'):rep(1e5) print(s, s) error(s)"})
	message := diagnostic(t, b.Load("bot.lua")).Message
	if want := strings.Repeat("é", MaxLineBytes/2) + "…"; b.output() != want || message != want {
		t.Errorf("printed %d bytes and raised %d, want %d", len(b.output()), len(message), len(want))
	}
}
