package debug_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/assets/source"
	"grimoire/vm"
	"grimoire/vm/debug"
	"grimoire/vm/vmtest"
)

// weather answers differently every tick, so a replayed turn must use its own answers.
type weather struct{ tick int32 }

func (w weather) Self() vm.Self { return vm.Self{X: w.tick, Y: 1, Life: 30} }

func (weather) Log(int, vm.Value) {}

func (w weather) Tile(x, y int32) (vm.Tile, bool) {
	tile := vm.Tile{Terrain: (x ^ y ^ w.tick) & 3, Fog: w.tick%2 == 0}
	if (x+w.tick)%2 == 0 {
		tile.Occupant = &vm.Occupant{Life: w.tick, ID: fmt.Sprint(x)}
	}
	return tile, x >= 0
}

type failer interface{ Fatal(...any) }

// live runs a program for up to some ticks, each through run, as a match would.
func live(t failer, text string, ticks int, run func(tick int, m *vm.Machine, memory vm.Memory)) {
	program, err := vm.Load("test.minion", text)
	if err != nil {
		t.Fatal(err)
	}
	m, memory := vm.NewMachine(program), vm.Memory{}
	for tick := 0; tick < ticks && m.Outcome().Fault == ""; tick++ {
		run(tick, m, memory)
		memory = m.Memory()
	}
}

const gas = 200

func lineOfTest(line int) source.Place { return source.Place{File: "test.minion", Line: line} }

func record(t failer, text string, ticks int, edits ...debug.Edit) *debug.Recording {
	r := &debug.Recording{Edits: edits}
	live(t, text, ticks, func(tick int, m *vm.Machine, memory vm.Memory) {
		r.Record(tick, m, weather{int32(tick)}, memory, gas)
	})
	return r
}

type state interface {
	Register(int) vm.Value
	Line() int
	GasUsed() int
}

func describe(s state) string {
	text := fmt.Sprintf("line %d, gas %d:", s.Line(), s.GasUsed())
	for n := range vm.CompareRegister + 1 {
		text += fmt.Sprintf(" %s %s", s.Register(n).Type(), s.Register(n).Literal())
	}
	return text
}

func TestSteppingRunningAndGoingBackAllAgree(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		text := vmtest.Programs().Draw(r, "program")
		var atFullSpeed, stepped []string
		live(r, text, 3, func(tick int, m *vm.Machine, memory vm.Memory) {
			m.Begin(weather{int32(tick)}, memory, gas)
			m.Run()
			atFullSpeed = append(atFullSpeed, describe(m))
		})
		recording := record(r, text, 3)
		c, end := recording.Cursor(), recording.EndOf(len(atFullSpeed)-1)
		look := func() string { return fmt.Sprint(describe(c), c.Position(), c.Change().Registers, c.Queries()) }
		for ; ; c.Step() {
			stepped = append(stepped, look())
			if c.Done() && describe(c) != atFullSpeed[c.Position().Turn] {
				r.Fatalf("stepping gave %s\nrunning gave %s", describe(c), atFullSpeed[c.Position().Turn])
			}
			if c.Position() == end {
				break
			}
		}
		index := len(stepped) - 1
		for _, distance := range rapid.SliceOfN(rapid.IntRange(-60, 30), 1, 8).Draw(r, "moves") {
			for range max(distance, -distance) {
				if distance < 0 {
					c.StepBack()
				} else {
					c.Step()
				}
			}
			index = min(max(index+distance, 0), len(stepped)-1)
			if look() != stepped[index] {
				r.Fatalf("got  %s\nwant %s", look(), stepped[index])
			}
		}
	})
}

func TestRunningBackVisitsTheSameStops(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		recording := record(r, vmtest.Programs().Draw(r, "program"), 3)
		stops := debug.Stops{
			Breakpoints: []debug.Breakpoint{{Place: lineOfTest(rapid.IntRange(2, 25).Draw(r, "line"))}},
			Watched: debug.RegisterSet(rapid.SampledFrom([]uint64{0, 1, 1 << 10, 1 << vm.CompareRegister}).
				Draw(r, "watched")),
		}
		visited := []debug.Position{{}}
		for visited[len(visited)-1] != recording.EndOf(len(recording.Turns)-1) {
			next, _ := recording.Run(t.Context(), visited[len(visited)-1], stops)
			visited = append(visited, next.At)
		}
		for i := len(visited) - 1; i > 0; i-- {
			if got, _ := recording.RunBack(t.Context(), visited[i], stops); got.At != visited[i-1] {
				r.Fatalf("back from %v gave %v, not %v", visited[i], got, visited[i-1])
			}
		}
	})
}

const counter = `.alias i r1
IsNull r0
JMPEQ0 ready
InitIntegerArray r0
ready:
InitInteger i, 0
again:
AddIntegerToArray r0, i
Add i, 1, i
CMP i, 3
JMPL0 again
MoveTo i, 2.5`

func TestBackOverAJumpAndAnAppendRestoresEverything(t *testing.T) {
	c := record(t, counter, 1).Cursor()
	c.Seek(debug.Position{Step: 7})
	before := describe(c)
	c.Step()
	c.Step()
	if change := c.Change(); c.Line() != 9 || c.Register(0).String() != "{0=0, 1=1}" || change.Registers != 1 ||
		change.Index != 1 {
		t.Errorf("%s, %+v", describe(c), change)
	}
	c.StepBack()
	c.StepBack()
	if describe(c) != before || c.Line() != 11 || c.Register(0).String() != "{0=0}" {
		t.Errorf("got  %s\nwant %s", describe(c), before)
	}
}

func TestConditions(t *testing.T) {
	recording := record(t, counter, 4)
	for text, want := range map[string]string{
		"":                              "tick 0, i 0",
		"r1 > 1":                        "tick 0, i 2",
		"I>=1 && tick==2":               "unknown name",
		"i>=1 && TICK==2":               "tick 2, i 1",
		"r0[4] != null":                 "tick 1, i 2",
		"r0[i] == 2.0 or gas > 9999":    "tick 1, i 2",
		`r5 < 1 || r5 == "x" or cmp=-1`: "tick 0, i 2",
		"i":                             "tick 0, i 1",
		"r9":                            "end",
		"r1 >":                          "missing at the end",
		"r1 => 2":                       "=> is not a comparison",
		"r40 > 1":                       "there is no r40",
		"r0[1 > 1":                      "closing ]",
		"r1 + 1 > 2":                    "expected a comparison",
	} {
		got := "end"
		condition, err := debug.ParseCondition(text, recording.Program)
		if err != nil {
			got = err.Error()
		} else if stop, _ := recording.Run(t.Context(), debug.Position{}, debug.Stops{
			Breakpoints: []debug.Breakpoint{{Place: lineOfTest(7), Condition: condition}},
		}); stop.Reason == debug.AtBreakpoint {
			c := recording.Cursor()
			c.Seek(stop.At)
			got = fmt.Sprintf("tick %d, i %v", c.Turn().Tick, c.Register(1))
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestRunningBackFromANullFaultFindsTheWriteOfTheNull(t *testing.T) {
	recording := record(t, "InitIntegerArray r0\nGetFromArray r0, 5, r6\nLog 1\nMoveTo r6, 0", 1)
	stop, _ := recording.RunBack(t.Context(), recording.EndOf(0), debug.Stops{Watched: 1 << 6})
	if stop.Reason != debug.AtChange || stop.At.Step != 2 {
		t.Errorf("%+v", stop)
	}
}

func TestAnEditChangesTheFutureAndSurvivesGoingBack(t *testing.T) {
	first := record(t, counter, 2, debug.Edit{Tick: 1, Step: 2, Register: 5, Value: vm.IntegerValue(1)})
	edits := first.WithEdit(debug.Edit{Step: 4, Register: 1, Value: vm.IntegerValue(7)})
	recording := record(t, counter, 2,
		append(edits, debug.Edit{Tick: 1, Element: true, Index: -1, Value: vm.IntegerValue(5)})...)
	c := recording.Cursor()
	for range 2 {
		c.Seek(recording.EndOf(1))
		if got := c.Register(0).String(); len(edits) != 1 || got != "{-1=5, 0=7, 2=0, 3=1, 4=2}" ||
			recording.Turns[0].Outcome.String() != "MoveTo 8, 2" {
			t.Errorf("%s, %v", got, recording.Turns[0].Outcome)
		}
		c.Seek(debug.Position{})
	}
}

func TestTheProfileAddsUpToTheGasUsed(t *testing.T) {
	recording := record(t, counter, 1)
	want := map[int]int{2: 1, 3: 3, 4: 1, 6: 1, 8: 6, 9: 3, 10: 3, 11: 9}
	if got := recording.Profile(0, "test.minion"); !maps.Equal(got, want) || recording.Turns[0].Gas != 27 {
		t.Errorf("%v, %d gas", got, recording.Turns[0].Gas)
	}
}

func TestARunStopsAtAFaultAndCanBeCancelled(t *testing.T) {
	recording := record(t, "GetOwnInformation r1, r2, r3, r4\nSub r2, r1, r1\nGetTileInformation r1, 0, r5, r6, r7, "+
		"r8, r9, r10\nDoNothing", 9)
	stop, _ := recording.Run(t.Context(), debug.Position{}, debug.Stops{})
	at, why := stop.At, stop.Reason
	c := recording.Cursor()
	c.Seek(at)
	if why != debug.AtFault || at.Turn != 2 || c.Line() != 3 || !slices.Equal(c.Queries(), []debug.Query{{X: -1}}) {
		t.Errorf("%v at %v, asked %v", why, at, c.Queries())
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := recording.RunBack(ctx, at, debug.Stops{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkStepBack is the worst case: the last step of a turn that uses all its gas.
func BenchmarkStepBack(b *testing.B) {
	r := &debug.Recording{}
	live(b, "InitInteger r1, 0\nagain: Add r1, 1, r1\nJMP again", 1, func(_ int, m *vm.Machine, memory vm.Memory) {
		r.Record(0, m, weather{}, memory, vm.DefaultGas)
	})
	for c := r.Cursor(); b.Loop(); c.StepBack() {
		c.Seek(r.EndOf(0))
	}
}

func TestIncludedFilesAreSteppedThroughAndMacrosOverOrInto(t *testing.T) {
	read := func(string) (string, error) { return "Log 1\nLog 2", nil }
	program, err := vm.Options{Read: read}.Load("a.minion",
		".macro twice\nLog 3\nLog 4\n.endmacro\n.include \"b.minion\"\ntwice\ntwice\nDoNothing")
	if err != nil {
		t.Fatal(err)
	}
	r := &debug.Recording{}
	r.Record(0, vm.NewMachine(program), weather{}, vm.Memory{}, gas)
	third := source.Place{File: "a.minion", Line: 3}
	for want, stops := range map[string]debug.Stops{
		"b1 b2 a6 a7 a8 a8":             {Depth: 1},
		"b1 b2 a6 a2 a3 a7 a2 a3 a8 a8": {Depth: debug.Innermost},
		"a3 a3":                         {Breakpoints: []debug.Breakpoint{{Place: third}}},
	} {
		var got []string
		c := r.Cursor()
		stop, _ := r.FirstStop(t.Context(), stops)
		for ; stop.Reason != debug.AtEnd; stop, _ = r.Run(t.Context(), stop.At, stops) {
			c.Seek(stop.At)
			got = append(got, fmt.Sprint(c.Place().File[:1], c.Line()))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
