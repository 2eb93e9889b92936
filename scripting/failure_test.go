package scripting

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestErrorsHaveAPlaceAndLeaveTheSandboxUsable(t *testing.T) {
	const budget = "out of instructions: one call may run only 1000000"
	for body, want := range map[string]string{
		"error('plain')":                         "bot.lua:4: plain",
		"error('bare', 0)":                       "bot.lua:4: bare",
		"lib.blame()":                            "bot.lua:4: caller",
		"error('far', 50)":                       "bot.lua:4: far",
		"error('at 12:30: noon', 0)":             "bot.lua:4: at 12:30: noon",
		"error({})":                              "bot.lua:4: error object is a table value",
		"error({message = 'inside'})":            "bot.lua:4: inside",
		"error()":                                "bot.lua:4: error object is a nil value",
		"return error('tail')":                   "bot.lua:4: tail",
		"lib.fail()":                             "lib.lua:2: in lib",
		"lib.spin()":                             "lib.lua:4: " + budget,
		"pcall(lib.spin)":                        "lib.lua:4: " + budget,
		"lib.recurse()":                          "lib.lua:5: stack overflow",
		"error(select(2, pcall(lib.fail)))":      "lib.lua:2: in lib",
		"coroutine.wrap(lib.fail)()":             "lib.lua:2: in lib",
		"loadstring('error(1)')()":               `bot.lua:4: [string "error(1)"]:1: 1`,
		"local _ = nothing[{}]":                  "bot.lua:4: attempt to index global 'nothing' (a nil value)",
		"setmetatable({}, {__index = 1})[lib]()": "bot.lua:4: attempt to index a non-table object(number)",
		"coroutine.yield()":                      "bot.lua:4: attempt to yield from outside a coroutine",
		"move({})":                               "bot.lua:4: bad argument #1 to 'move' (string expected, got table)",
		"move('bug')":                            "bot.lua:4: internal error: bug",
	} {
		b := newBot(t, Config{}, files{
			"bot.lua": "local lib, calls = require 'lib', 0\nfunction tick()\ncalls = calls + 1\n" + body +
				"\nend\nfunction count() return calls end",
			"lib.lua": `return {
				fail = function() error('in lib') end,
				blame = function() error('caller', 2) end,
				spin = function() repeat until false end,
				recurse = function() local function f() f() end f() end }`,
		})
		b.register("move", func(L *lua.LState) int { panic(L.CheckString(1)) })
		if err := b.Load("bot.lua"); err != nil {
			t.Fatal(err)
		}
		for range 2 {
			if _, err := b.callGlobal("tick"); diagnostic(t, err).Error() != want {
				t.Errorf("%s: got %q, want %q", body, err, want)
			}
		}
		if calls, err := b.callGlobal("count"); calls != lua.LNumber(2) {
			t.Errorf("%s: afterwards count gives %v, %v", body, calls, err)
		}
	}
}

func TestCallNeedsAFunction(t *testing.T) {
	b := loadBot(t, Config{}, "number = 1 setmetatable(_G, {__index = error})")
	for name, want := range map[string]string{
		"tick":   `bot.lua:1: no global function "tick" is defined`,
		"number": `bot.lua:1: global "number" is a number, not a function`,
	} {
		if _, err := b.callGlobal(name); diagnostic(t, err).Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}
