package minion_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/scripting/minion"
	"grimoire/vm"
)

// examples reads a file of programs, each followed by => and what is to be said of it.
func examples(file string) map[string]string {
	all := map[string]string{}
	for _, example := range strings.Split(textOf(file), "\n\n")[1:] {
		text, want, _ := strings.Cut(example, "\n=>")
		all[text] = strings.TrimSpace(want)
	}
	return all
}

func TestProblemsNameTheirLineAndWhatToDo(t *testing.T) {
	for text, want := range examples("testdata/refused.txt") {
		compiled, problems := minion.Compile(file, text, minion.Options{})
		got := strings.TrimPrefix(problems.Error(), file+":")
		if !strings.HasPrefix(got, want) || len(problems) != min(len(want), 1) {
			t.Errorf("%s\n got: %s\nwant: %s", text, got, want)
		}
		if isRefused := want != "" && !strings.Contains(want, "warning"); isRefused != (compiled == nil) {
			t.Errorf("%s\nrefused is not %v", text, isRefused)
		}
	}
}

func TestFaultsNameTheirLineAndVariable(t *testing.T) {
	for text, want := range examples("testdata/faults.txt") {
		if got := printed(t, text, minion.Options{}); !strings.HasPrefix(strings.TrimPrefix(got, file+":"), want) {
			t.Errorf("%s\n got: %s\nwant: %s", text, got, want)
		}
	}
}

func TestModulesRunOnceAndMayRequireOthers(t *testing.T) {
	files := map[string]string{
		"lib/a.minion.lua": `print("a") local M = { count = 0 } function M.next() M.count = M.count + 1 return M.count end
			return M`,
		"b.lua":           `local a = require("lib.a") return function() return a.next() * 10 end`,
		"loop.minion.lua": `require("loop")`,
	}
	options := minion.Options{Read: reader(files)}
	text := `local a, b = require("lib.a"), require("b") print(a.next(), b(), require("bit").band(0xFFFFFFFF, (me())))`
	if got := printed(t, text, options); got != "a\n1\t20\t10" {
		t.Errorf("it printed %q", got)
	}
	if _, problems := minion.Compile(file, `require("loop")`, options); !strings.Contains(problems.Error(), "itself") {
		t.Errorf("a module that requires itself gives %v", problems)
	}
}

func TestBits(t *testing.T) {
	text := `local x = me() print(bit.band(x, 6), bit.bor(x, 5, 16), bit.bxor(x, 3), bit.bnot(x), bit.lshift(x, 28),
		bit.rshift(-x, 28), bit.arshift(-x, 1), bit.tobit(2 ^ 32 + 5), bit.band(-x, 2 ^ 32 - 1))`
	if got, want := printed(t, text, minion.Options{}), "2\t31\t9\t-11\t-1610612736\t15\t-5\t5\t-10"; got != want {
		t.Errorf("it printed %q", got)
	}
}

func TestASummonerFillsMemory(t *testing.T) {
	program := build(t, `if memory.angry then print("angry") end
		if memory.mode == "guard" then print(memory.post + 1, map_size()) end`, minion.Options{})
	contents := vm.Contents{
		"angry": vm.BooleanValue(true), "mode": vm.StringValue("guard"), "post": vm.IntegerValue(4),
		"other": vm.StringValue("ignored"),
	}
	if log, _ := runTicks(t, program, contents, 1); strings.Join(log, " ") != "angry 5\t50\t50" {
		t.Errorf("it printed %q", log)
	}
	layout := program.Compiled.Memory
	if got := layout.Unpack(must(layout.Pack(contents, 9, 8))); len(got) != 5 || got["mode"] != contents["mode"] {
		t.Errorf("memory holds %v", got)
	}
	for name, value := range map[string]vm.Value{
		"post": vm.FloatValue(0.5), "mode": vm.StringValue("flee"), "angry": vm.IntegerValue(2_000_000_000),
	} {
		if _, err := layout.Pack(vm.Contents{name: value}, 9, 9); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s = %v gives %v", name, value, err)
		}
	}
}

func TestAStandaloneProgramNeedsNoMemory(t *testing.T) {
	text := "memory.n = (memory.n or 0) + 1 move_to(memory.n, map_size())"
	program := build(t, text, minion.Options{Standalone: true})
	bytecode := must(vm.Load("contest.json", must(program.Bytecode())))
	for _, p := range []*vm.Program{must(vm.Load("kept.minion", program.Compiled.Assembly)), bytecode} {
		if deeds, _ := live(p, vm.Value{}, 2); deeds[0] != "MoveTo 1, 50" || deeds[1] != "MoveTo 2, 50" {
			t.Errorf("%s does %v", p.File, deeds)
		}
	}
}

// hostile are programs that would take a compiler with no limits for ever, and what is said of each.
func hostile() map[string]string {
	doubling := "local function f0() print(1) end\n"
	for i := range 60 {
		doubling += fmt.Sprintf("local function f%d() f%d() f%d() end\n", i+1, i, i)
	}
	idle := strings.Replace(doubling, "print(1)", "", 1)
	tables := "local x = me()\n"
	for i := range 40 {
		tables += fmt.Sprintf("local t%d = { x }\n", i)
	}
	for i := range 40 {
		tables += fmt.Sprintf("print(t%d[x])\n", i)
	}
	return map[string]string{
		strings.Repeat("print(1)\n", 100_000):                                       "at most 256 KiB",
		strings.Repeat("print(1)\n", 20_000):                                        "operations",
		"print(" + strings.Repeat("-(", 50_000) + "1" + strings.Repeat(")", 50_001): "nested",
		strings.Repeat("do ", 30_000) + strings.Repeat("end ", 30_000):              "nested",
		"print(1" + strings.Repeat("+1", 100_000) + ")":                             "nested",
		doubling + "f60()": "operations",
		idle + "f60()":     "operations",
		"local function f() local function g() f() end (function() g() end)() end f()": "",
		"local function f(g) g(function() f(g) end) end f(function(h) f(h) end)":       "same functions",
		"local s = 'ab'" + strings.Repeat(" local s = s .. s", 60):                     "4096 bytes",
		tables: "too many tables",
	}
}

func TestHugeAndDeepProgramsAreRefused(t *testing.T) {
	for text, want := range hostile() {
		if _, problems := minion.Compile(file, text, minion.Options{}); !strings.Contains(problems.Error(), want) {
			t.Errorf("%.60q gives %.200v, not %q", text, problems, want)
		}
	}
}

func BenchmarkHostile(b *testing.B) {
	for text, want := range hostile() {
		b.Run(want, func(b *testing.B) {
			for b.Loop() {
				_, _ = minion.Compile(file, text, minion.Options{})
			}
		})
	}
}

// FuzzCompile wants any text either refused, or made into a program that assembles and faults only as Lua would.
func FuzzCompile(f *testing.F) {
	files, _ := filepath.Glob("testdata/*/*.lua")
	for _, name := range files {
		f.Add(textOf(name))
	}
	for text := range examples("testdata/refused.txt") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, unoptimised := range []bool{false, true} {
			compiled, problems := minion.Compile(file, text, minion.Options{Unoptimised: unoptimised})
			if compiled == nil {
				if len(problems) != 1 || problems[0].Line < 1 {
					t.Fatalf("it is refused with %v", problems)
				}
				continue
			}
			m := vm.NewMachine(must(compiled.Program(file, text)))
			m.Begin(&field{}, vm.Memory{R0: must(compiled.Memory.Pack(nil, 50, 50))}, vm.DefaultGas)
			if fault := m.Run().Fault; strings.Contains(fault, " needs ") || strings.Contains(fault, "the program") {
				t.Fatalf("it faults in the machine's words: %s\n%s", fault, compiled.Assembly)
			}
		}
	})
}

func TestContestBytecodePrintsTheSame(t *testing.T) {
	texts := []string{"local x = me()" + strings.Repeat(" local x = x + math.random(x, x) % 3 print(x)", 40)}
	for _, name := range must(filepath.Glob("testdata/programs/*.lua")) {
		texts = append(texts, textOf(name))
	}
	for _, text := range texts {
		program := build(t, text, minion.Options{Standalone: true})
		world, m := hills(), vm.NewMachine(must(vm.Load("contest.json", must(program.Bytecode()))))
		m.Begin(world, vm.Memory{}, plentyGas)
		m.Run()
		if got, want := strings.Join(world.log, "\n"), printed(t, text, minion.Options{}); got != want {
			t.Errorf("%s\n got: %s\nwant: %s", text, got, want)
		}
	}
}

func TestASummonerMayPassWhatACopyIsComparedWith(t *testing.T) {
	program := build(t, `local mode = memory.mode or "idle" if mode == "hunt" then print("go") end`, minion.Options{})
	if log, _ := runTicks(t, program, vm.Contents{"mode": vm.StringValue("hunt")}, 1); len(log) != 1 {
		t.Errorf("it printed %q", log)
	}
}
