package minion_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/scripting/minion"
)

// wantAsInLua runs a program for some ticks, optimised and not, and compares what it prints with lua5.1.
func wantAsInLua(t testing.TB, text string, ticks int) {
	t.Helper()
	want := printedByLua(t, text, ticks)
	for _, unoptimised := range []bool{false, true} {
		program := build(t, text, minion.Options{Unoptimised: unoptimised})
		log, m := runTicks(t, program, nil, ticks)
		got, wanted := strings.Split(strings.Join(log, "\n"), "\n"), strings.Split(want, "\n")
		for i := range max(len(got), len(wanted)) {
			if i >= len(got) || i >= len(wanted) || got[i] != wanted[i] {
				t.Fatalf("with unoptimised %v, line %d is %q, not %q. It ended at %v: %v\n%s", unoptimised, i+1,
					got[min(i, len(got)):min(i+1, len(got))], wanted[min(i, len(wanted)):min(i+1, len(wanted))],
					m.Place(), m.Outcome(), text)
			}
		}
	}
}

func TestProgramsPrintWhatLuaPrints(t *testing.T) {
	const ticks = 5
	files, _ := filepath.Glob("testdata/programs/*.lua")
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			wantAsInLua(t, textOf(file), ticks)
		})
	}
}

var generated = flag.Int("generated", 150, "how many generated programs to compare with lua5.1")

func TestGeneratedProgramsPrintWhatLuaPrints(t *testing.T) {
	const ticks = 2
	count := *generated
	if testing.Short() {
		count /= 10
	}
	for seed := range count {
		text := generate(uint64(seed))
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			wantAsInLua(t, text, ticks)
		})
	}
}

func TestMoreLocalsThanRegisters(t *testing.T) {
	var text strings.Builder
	text.WriteString("local x = me()\n")
	makers := []string{"x + %d", "x / %d", `"s" .. x + %d`, "x > %d", "x < %d and x or nil", "x < %d and 1.5"}
	var names []string
	for i := range 120 {
		names = append(names, fmt.Sprint("v", i))
		fmt.Fprintf(&text, "local v%d = "+makers[i%len(makers)]+"\n", i, 1<<(i/len(makers)%6))
	}
	text.WriteString("for round = 1, 2 do\n")
	for i, name := range names {
		fmt.Fprintf(&text, "print(%s) %s = %s\n", name, name, names[(i+len(makers))%len(names)])
	}
	text.WriteString("end")
	wantAsInLua(t, text.String(), 1)
}
