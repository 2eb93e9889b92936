package scripting

import (
	"runtime"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

const (
	smallMemory = 4 << 20
	outOfMemory = "bot.lua:3: out of memory: more than the limit of 4 MiB is in use"
)

// repeating loads a bot whose tick runs a statement 50 times, on line 3.
func repeating(t *testing.T, memory *Memory, statement string) *bot {
	t.Helper()
	return loadBot(t, Config{Memory: memory, Budget: 10 * DefaultBudget},
		`hoard, n = {}, 0 function block() return ("x"):rep(2e4) end
		function keep(value) hoard[#hoard + 1] = value end function tick() for _ = 1, 50 do n = n + 1
		`+statement+"\nend end")
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc + stats.StackInuse)
}

func TestEveryWayOfHoardingEndsAtTheLimit(t *testing.T) {
	const block = "('x'):rep(2e4)"
	for name, statement := range map[string]string{
		"strings":            "hoard[n] = " + block,
		"joined strings":     "s = s or " + block + " hoard[n] = s .. n",
		"substrings":         "hoard[n] = " + block + ":sub(1, 900)",
		"captures":           "hoard[n] = ('x'):rep(900):match('(.*)x')",
		"short strings":      "hoard[n] = tostring(n)",
		"numbers":            "hoard[n] = n",
		"far indices":        "hoard[n] = {[5000] = 1}",
		"insert":             "table.insert(hoard, n)",
		"rawset":             "rawset(hoard, -n, n)",
		"keys":               "hoard[n + 0.5] = true",
		"deleted keys":       "local t, k = {}, " + block + " t[k] = 1 t[k] = nil hoard[n] = t",
		"lists":              "hoard = {hoard, 1, 2}",
		"records":            "hoard = {older = hoard, x = n}",
		"metatables":         "hoard = setmetatable({}, hoard)",
		"strings' metatable": "getmetatable('')[n] = " + block,
		"closures":           "local older = hoard hoard = function() return older end",
		"environments":       "hoard = setfenv(function() end, {hoard})",
		"arg":                "hoard = (function(...) return arg end)(hoard)",
		"loadstring":         "hoard[n] = loadstring('return x, y')",
		"coroutines": "hoard[n] = coroutine.create(function() coroutine.yield() end) " +
			"coroutine.resume(hoard[n])",
		"wrap, in pcall": "hoard[n] = coroutine.wrap(function() pcall(function() local s = " + block +
			":rep(9) coroutine.yield() end) end) hoard[n]()",
		"deep stacks": "local function f(d) if d == 0 then coroutine.yield() else f(d - 1) end end hoard[n] = " +
			"coroutine.wrap(f) hoard[n](500)",
		"gmatch": "hoard[n] = " + block + ":gmatch('x')",
		"unfinished gsub": "s = s or " + block +
			":rep(9) .. 'y' hoard[n] = coroutine.wrap(function() s:gsub('y', coroutine.yield) end) hoard[n]()",
		"unfinished load": "hoard[n] = coroutine.wrap(function() load(coroutine.yield) end) hoard[n]() hoard[n](" +
			block + ":rep(9)) hoard[n](' ')",
		"errors":       "hoard[n] = select(2, pcall(assert, false, " + block + "))",
		"inside pcall": "pcall(function() while true do hoard = {hoard} end end)",
	} {
		t.Run(name, func(t *testing.T) {
			before, b := liveHeap(), repeating(t, NewMemory(smallMemory), statement)
			var err error
			for calls := 0; err == nil && calls < 20_000; calls++ {
				_, err = b.callGlobal("tick")
			}
			if got := diagnostic(t, err).Error(); got != outOfMemory {
				t.Errorf("got %s", got)
			}
			if held := liveHeap() - before; held > 2*smallMemory {
				t.Errorf("it really held %d MiB", held>>20)
			}
			if _, err := b.callGlobal("block"); err == nil || b.BlownBudgets() != 0 {
				t.Errorf("afterwards: %v, with %d blown budgets", err, b.BlownBudgets())
			}
		})
	}
}

func TestGarbageAndSharedValuesAreNotHeldAgainstABot(t *testing.T) {
	for name, statement := range map[string]string{
		"garbage":          "block()",
		"one long string":  "s = s or block() keep(s) block()",
		"small substrings": "keep(block():sub(1, 40))",
		"removed items":    "local t = {block()} table.remove(t) keep(t)",
		"shown objects":    "tostring({block()})",
		"a queue of keys":  "hoard[block() .. n], hoard[block() .. n - 1] = true, nil",
		"lost coroutines":  "coroutine.wrap(function() local s = block() coroutine.yield() end)()",
		"ended coroutines": "local co = coroutine.wrap(function() local s, i = block(), n keep(function() return i " +
			"end) end) co() keep(co)",
	} {
		t.Run(name, func(t *testing.T) {
			before, b := liveHeap(), repeating(t, NewMemory(smallMemory), statement)
			for range 30 {
				if _, err := b.callGlobal("tick"); err != nil {
					t.Fatal(err)
				}
			}
			if held := liveHeap() - before; held > 2*smallMemory {
				t.Errorf("it really held %d MiB", held>>20)
			}
			runtime.KeepAlive(b)
		})
	}
}

func TestACensusSparesWhatIsInUse(t *testing.T) {
	b := loadBot(t, Config{Memory: NewMemory(smallMemory)}, `
		local function litter() for _ = 1, 40 do local _ = ("x"):rep(1e5) end end
		local function counter() return coroutine.wrap(function() for i = 1, 9 do pcall(coroutine.yield, i) end end) end
		local shown, outer = {}, coroutine.wrap(function()
			local inner = counter()
			pcall(function() local deep = counter() while true do coroutine.yield(inner() + deep()) litter() end end)
		end)
		print(tostring({}), shown, outer())
		litter()
		print(shown, {}, outer(), outer())`)
	if want := "table: 00000001\ttable: 00000002\t2\ntable: 00000002\ttable: 00000003\t4\t6"; b.output() != want {
		t.Errorf("got %q, want %q", b.output(), want)
	}
}

func TestSandboxesShareAMemoryUntilTheyClose(t *testing.T) {
	memory := NewMemory(smallMemory)
	fill := func() (*bot, error) {
		b := repeating(t, memory, "hoard[n] = ('x'):rep(5e4)")
		_, err := b.callGlobal("tick")
		return b, err
	}
	first, _ := fill()
	first.Close()
	if _, err := fill(); err != nil {
		t.Fatal(err)
	}
	if _, err := fill(); diagnostic(t, err).Error() != outOfMemory || !memory.Exhausted() {
		t.Errorf("got %v", err)
	}
}

func TestProbesAndCollectionsDoNotMoveTheMomentOfRunningOut(t *testing.T) {
	runOut := func(meddle func(*bot)) (rounds lua.LValue, used int) {
		b := repeating(t, NewMemory(smallMemory),
			`hoard[n], hoard[n + 9] = {loadstring("return 1"), ("x"):rep(9000), [tostring({})] = n}, 1
			hoard[n + 9] = nil string.find("a", "." .. n) coroutine.wrap(function() pcall(coroutine.yield) end)()`)
		for {
			if _, err := b.callGlobal("tick"); err != nil {
				return b.Globals().Get("n").open(), used
			}
			used += b.Used()
			meddle(b)
		}
	}
	rounds, used := runOut(func(*bot) {})
	again, usedAgain := runOut(func(b *bot) {
		runtime.GC()
		err := b.Probe("#hoard, pcall(pcall, block), next(hoard, #hoard), ('a'):find('.' .. n + 50)",
			Scope{Globals: b.Globals().Value()}, func([]Value) {})
		if err != nil {
			t.Error(err)
		}
	})
	if rounds != again || used != usedAgain {
		t.Errorf("%v rounds for %d instructions, then %v for %d", rounds, used, again, usedAgain)
	}
}

func TestAProbeCannotHoard(t *testing.T) {
	b := loadBot(t, Config{}, "function hoard() local t = {} for i = 1, 99 do t[i] = ('x'):rep(1e6) end end")
	err := b.Probe("hoard()", Scope{Globals: b.Globals().Value()}, func([]Value) {})
	if err == nil || !strings.Contains(err.Error(), "out of memory") || b.memory.Exhausted() {
		t.Errorf("got %v", err)
	}
}
