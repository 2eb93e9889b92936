package scripting

import (
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
)

func TestTheFirstEditionListsExactlyItsGlobalsInOrder(t *testing.T) {
	var names []string
	for i, entry := range Library {
		if i < len(builtins) {
			names = append(names, entry.Name)
		}
		if !strings.HasPrefix(entry.Signature, entry.Name) || !strings.HasSuffix(entry.Doc, ".") {
			t.Errorf("ill-formed entry %v", entry)
		}
	}
	expectOutput(t, `for name, value in pairs(_G) do
		if type(value) == "table" and value ~= _G then
			for field in pairs(value) do print(name .. "." .. field) end
		else print(name) end
	end`, strings.Join(names, "\n"))
}

func TestTheFirstEditionHasNoLaterName(t *testing.T) {
	for _, name := range strings.Fields(
		"bit io os debug package dofile loadfile channel module newproxy _printregs string.dump") {
		expectOutput(t, "print("+name+")", "nil")
	}
	expectOutput(t, "print((pcall(require, 'os')))", "false")
}

func TestSandboxesShareNothing(t *testing.T) {
	const code = `
		print(leak, ("").leak, string.leak, getfenv(print).leak, ("a"):upper(), 7 % 4, tostring({}))
		leak, string.leak, string.upper = 1, 1, nil
		getmetatable("").__index = {leak = 2}
		assert(not pcall(setfenv, print, {}))
		assert(not pcall(setmetatable, print, {}))
		local _ = setmetatable({}, {__mod = function() assert(not pcall(function() setfenv(2, {}) end)) end}) % 1`
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for range 2 {
				b := newBot(t, Config{}, files{"bot.lua": code})
				if err := b.Load("bot.lua"); err != nil || b.output() != "nil\tnil\tnil\tnil\tA\t3\ttable: 00000001" {
					t.Errorf("printed %q, error %v", b.output(), err)
				}
			}
		})
	}
	group.Wait()
}

func TestObjectsAreNumberedAsShown(t *testing.T) {
	expectOutput(t, "local t = {} print(t, print, coroutine.create(function() end), t, 0/0)",
		"table: 00000001\tfunction: 00000002\tthread: 00000003\ttable: 00000001\tnan")
}

func TestRandomFollowsTheSeed(t *testing.T) {
	const code = "print(math.random(1000), math.random(-5, 5), math.random()) math.randomseed(7) " +
		"print(math.random(1000))"
	first, other := loadBot(t, Config{Seed: [2]uint64{1, 2}}, code), loadBot(t, Config{Seed: [2]uint64{1, 3}}, code)
	// Replays depend on these very numbers.
	if want := "770\t1\t0.78442800165902\n854"; first.output() != want {
		t.Errorf("got %q, want %q", first.output(), want)
	}
	if first.printed[0] == other.printed[0] || first.printed[1] != other.printed[1] {
		t.Errorf("seeds gave %q and %q", first.printed, other.printed)
	}
}

func TestRandomCoversItsRange(t *testing.T) {
	seen := map[string]bool{}
	for _, line := range loadBot(t, Config{}, "for _ = 1, 200 do print(math.random(-1, 2)) end").printed {
		seen[line] = true
	}
	if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, []string{"-1", "0", "1", "2"}) {
		t.Errorf("drew %v", got)
	}
}

func TestWhereNamesTheCallingLine(t *testing.T) {
	var lines []int
	loadBot(t, Config{Print: func(_ string, at source.Place) { lines = append(lines, at.Line) }}, `print()
		pcall(print)
		local function tail() return print() end tail()
		coroutine.wrap(function()
			print() end)()
		loadstring("print()")()`)
	if want := []int{1, 2, 3, 5, 6}; !slices.Equal(lines, want) {
		t.Errorf("got %v, want %v", lines, want)
	}
}

func TestCoroutinesYieldFromAnywhereAndLastBetweenCalls(t *testing.T) {
	// The window's library locks the main goroutine, which makes switching coroutines stricter.
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	b := loadBot(t, Config{}, `tick = coroutine.wrap(function()
		print(pcall(function() error(coroutine.yield(1), 0) end))
		print(setmetatable({}, {__index = function() return coroutine.yield(2) end}).x)
		for v in coroutine.yield, 3 do print(v) break end
		return coroutine.wrap(function() coroutine.yield(4) end)()
	end)`)
	for turn := range 4 {
		if result, err := b.callGlobal("tick", lua.LNumber(turn*10)); result != lua.LNumber(turn+1) {
			t.Fatalf("turn %d gave %v, %v", turn, result, err)
		}
	}
	if want := "false\t10\n20\n30"; b.output() != want {
		t.Errorf("got %q, want %q", b.output(), want)
	}
}

func TestUnreachableCoroutinesAreEnded(t *testing.T) {
	const perCall = 100
	before := runtime.NumGoroutine()
	b := loadBot(t, Config{Memory: NewMemory(8 << 20)}, `function tick(n) for i = 1, n do
		coroutine.wrap(function()
			local mine = i
			first = first or function() return mine end
			while true do pcall(coroutine.yield) end
		end)()
	end return first() end`)
	for range 20 {
		if result, err := b.callGlobal("tick", lua.LNumber(perCall)); result != lua.LNumber(1) {
			t.Fatalf("got %v, %v", result, err)
		}
	}
	if waiting := len(b.coroutines.started); waiting > 3*perCall {
		t.Errorf("%d coroutines are still waiting", waiting)
	}
	b.Close()
	if runtime.NumGoroutine() > before {
		t.Errorf("%d goroutines outlive Close", runtime.NumGoroutine()-before)
	}
}
