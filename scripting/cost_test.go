package scripting

import (
	"fmt"
	"strings"
	"testing"
)

func numbered(format string, count int) string {
	parts := make([]string, count)
	for i := range parts {
		parts[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(parts, ", ")
}

const (
	longStrings = "local a, b, t = ('x'):rep(1e6), ('x'):rep(1e6), {} for i = 1, 20 do t['k' .. i] = i end t[a] = 1"
	longChain   = "local t = {} for _ = 1, 98 do t = setmetatable({}, {__index = t, __newindex = t}) end"
	sparseList  = "local t = {} t[2e6] = 1"
)

// slowSteps are statements that take long for their few instructions, with what they need and the least that they must
// cost.
var slowSteps = map[string]struct {
	setup, step string
	least       int
}{
	"far index":       {"", "local t = {} t[2e6] = 1", 100_000},
	"far rawset":      {"", "rawset({}, 2e6, 1)", 100_000},
	"far insert":      {"", "table.insert({}, 2e6, 1)", 100_000},
	"regrowing":       {"local t = {}", "t[2e6] = 1 t[2e6] = nil local _ = #t", 100_000},
	"next over a gap": {sparseList, "next(t)", 100_000},
	"maxn over a gap": {sparseList, "table.maxn(t)", 100_000},
	"deleted keys": {"local t = {} for i = 1, 1e4 do t[-i] = 1 end for i = 2, 1e4 do t[-i] = nil end",
		"next(t, -1)", 5000},
	"equality":       {longStrings, "local _ = a == b", 5000},
	"rawequal":       {longStrings, "rawequal(a, b)", 5000},
	"order":          {longStrings, "local _ = a < b", 50_000},
	"sorting":        {longStrings, "table.sort({a, b})", 50_000},
	"long key":       {longStrings, "local _ = t[b]", 5000},
	"new long key":   {longStrings, "local _ = {[a] = 1}", 5000},
	"rawget":         {longStrings, "rawget(t, b)", 5000},
	"next long key":  {longStrings, "next(t, b)", 5000},
	"long key error": {longStrings, "pcall(function() return t.none[a] end)", 5000},
	"substring":      {longStrings, "a:sub(2)", 5000},
	"index chain":    {longChain, "local _ = t.x", 100},
	"newindex chain": {longChain, "t.x = nil", 100},
	"numerals":       {"local s = '0.' .. ('9'):rep(190)", "local _ = s + s", 100},
	"fmod":           {"", "math.fmod(1e308, 3e-308)", 100},
	"varargs": {"local function f(...) for _ = 1, 9 do select(1, ...) end end local t = {}",
		"f(unpack(t, 1, 8000))", 15_000},
	"many pieces": {"local s = ('x'):rep(120)", "local _ = s" + strings.Repeat(" .. s", 150), 100},
	"many upvalues": {"local " + numbered("v%d", 190), "local _ = function() return " + numbered("v%d",
		190) + " end", 1000},
	"nested pcalls": {"local function f(d) if d > 0 then pcall(f, d - 1) end end", "f(190)", 40_000},
	"new tables":    {"", "local _ = {x = 1}", 10},
	"errors":        {"", "pcall(function() return nil + 1 end)", 200},
	"coroutines":    {"", "coroutine.wrap(function() coroutine.yield() end)()", 200},
	"loadstring":    {"local s = ('x=function() y() end '):rep(500)", "loadstring(s)", 100_000},
	"many globals": {"local s = 'return function() ' for i = 1, 2000 do s = s .. 'g' .. i .. '=1 ' end",
		"loadstring(s .. 'end')", 300_000},
	"bad loadstring": {"local s = ('('):rep(2e4) .. '1 1'", "loadstring(s)", 100_000},
}

func TestSlowStepsAreChargedFor(t *testing.T) {
	for name, slow := range slowSteps {
		b := loadBot(t, Config{}, slow.setup+" function tick() "+slow.step+" end")
		for range 2 { // the first may pay for a thread
			if _, err := b.callGlobal("tick"); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		if b.Used() < slow.least {
			t.Errorf("%s cost %d, want at least %d", name, b.Used(), slow.least)
		}
	}
}

func TestCommonHabitsFitInABudget(t *testing.T) {
	for code, want := range map[string]string{
		"local t = {} for i = 1, 5e4 do t[i] = i end while #t > 0 do t[#t] = nil " +
			"end print(#t)": "0",
		"local t, n = {}, 0 for i = 1, 2e4 do t[-i] = i end while next(t) do t[next(t)], n = nil, n + 1 " +
			"end print(n)": "20000",
		"local t = {[-1] = 1} for i = 2, 2e4 do local k = next(t) t[-i], t[k] = i, nil end " +
			"print(next(t))": "-20000\t20000",
		"local t = {a = 1, b = 2} t.a = nil next(t) t.a = 3 " +
			"print(next(t))": "a\t3",
		"local t = {} for x = 0, 99 do for y = 0, 99 do t[x * 1000 + y] = x end end " +
			"print(t[99099])": "99",
		"local t, n = {}, 0 for x = 0, 99 do for y = 0, 99 do t[x * 65536 + y] = x end end for _ in pairs(t) do n = " +
			"n + 1 end print(n)": "10000",
		"local t, n = {1, 2, 3, x = 4}, 0 for k, v in pairs(t) do t[k], t[3], n = nil, nil, n + v + 0 * #t " +
			"end print(n)": "7",
	} {
		expectOutput(t, code, want)
	}
}

// BenchmarkSlowSteps times a whole budget spent on each.
func BenchmarkSlowSteps(b *testing.B) {
	for name, slow := range slowSteps {
		b.Run(name, func(b *testing.B) {
			bot := loadBot(b, Config{}, slow.setup+" function tick() while true do "+slow.step+" end end")
			for b.Loop() {
				if _, err := bot.callGlobal("tick"); !strings.Contains(err.Error(), errBudget.Error()) {
					b.Fatal(err)
				}
			}
		})
	}
}
