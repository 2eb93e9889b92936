package scripting

import (
	"fmt"
	"hash/fnv"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
)

// idleObserver changes nothing, except that an observed sandbox takes no shortcuts.
type idleObserver struct{}

func (idleObserver) Instruction(*Sandbox, Thread)                     {}
func (idleObserver) Raised(*Sandbox, Thread, source.Diagnostic, bool) {}

// accounts runs code, and lists all that the sandbox has counted at each print and at the end.
func accounts(t *testing.T, code string, budget int, observer Observer) (entries []string) {
	var b *bot
	note := func(text string, at source.Place) {
		stack := fnv.New64()
		for _, thread := range b.calls {
			registers := runnerOf(thread).registers
			fmt.Fprint(stack, registers.Top)
			for _, value := range registers.Array[:initialSlots] {
				if number, isNumber := value.(lua.LNumber); isNumber {
					fmt.Fprint(stack, float64(number), " ")
				} else {
					fmt.Fprintf(stack, "%T ", value)
				}
			}
		}
		entries = append(entries, fmt.Sprintln(text, at, b.left, b.memory.credit, stack.Sum64()))
	}
	b = newBot(t, Config{Budget: budget, Observer: observer, Print: note}, files{"bot.lua": code})
	err := b.Load("bot.lua")
	held, work := b.memory.count()
	note(fmt.Sprint(err, held, work), source.Place{})
	return entries
}

func expectNoTraceOfShortcuts(t *testing.T, code string, budget int) {
	t.Helper()
	quick, slow := accounts(t, code, budget, nil), accounts(t, code, budget, idleObserver{})
	for i := range min(len(quick), len(slow)) {
		if quick[i] != slow[i] {
			t.Fatalf("with a budget of %d, entry %d is\n%swith shortcuts, and\n%swithout", budget, i, quick[i], slow[i])
		}
	}
}

func TestShortcutsLeaveNoTraceInTheConformanceScripts(t *testing.T) {
	forEachScript(t, func(t *testing.T, _, code, _ string) { expectNoTraceOfShortcuts(t, code, ampleBudget) })
}

func TestShortcutsLeaveNoTraceWhereverTheBudgetEnds(t *testing.T) {
	const code = `
		local list, long, zero = { 5, 2000.5, false, "x", [6] = 1 }, ("k"):rep(128), 0
		local heir = setmetatable({ 1 }, { __index = { 7, 8, name = 9 } })
		for i, v in ipairs(list) do
			list[i] = v and not (v == "x") and v * -zero or nil
			print(i, v, list[i], list[i + 0.5], heir[i], heir.name, heir.other, heir[v], list[long], missing,
				long == long)
		end
		for i, v in ipairs(list) do local _ = v end
		for i = 2, 0.5, -0.75 do print(i < 1, i <= 1.25, zero / zero <= i, 1 / (zero * -i), 1030 - i) end`
	for budget := 1; budget < 2500; budget += 7 {
		expectNoTraceOfShortcuts(t, code, budget)
	}
}

func TestShortcutsLeaveNoTraceInOperatorsMetamethods(t *testing.T) {
	const code = `
		local meta = { __mul = rawequal, __sub = function(...) print(select("#", ...)) end }
		function meta.__add(a, b) print(type(a), type(b)) return b, a end
		function meta.__div(a, n) if n > 0 then return a / (n - 1) end error("deep") end
		local v, bare = setmetatable({}, meta), {}
		print(v + 1.5, 2 + v == v, bare + v == v, v - v, v * v, v + "x")
		print(pcall(function() return v / 12 end))
		meta.__add = nil
		print(pcall(function() return v + 1 end))`
	for budget := 1; budget < 2500; budget += 7 {
		expectNoTraceOfShortcuts(t, code, budget)
	}
}
