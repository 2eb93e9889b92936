package minion_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/assets/source"
	"grimoire/scripting/minion"
	"grimoire/scripting/minion/expression"
	"grimoire/vm"
	"grimoire/vm/debug"
)

// recordTicks returns what a debugger needs, and what the program printed on each line.
func recordTicks(t testing.TB, program *vm.Program, ticks int) (*debug.Recording, map[int][]string) {
	t.Helper()
	r0, err := program.Compiled.Memory.Pack(nil, 50, 50)
	if err != nil {
		t.Fatal(err)
	}
	recording, m, memory := &debug.Recording{}, vm.NewMachine(program), vm.Memory{R0: r0}
	world := &printsByLine{lines: map[int][]string{}}
	for tick := range ticks {
		recording.Record(tick, m, world, memory, plentyGas)
		memory = m.Memory()
	}
	return recording, world.lines
}

type printsByLine struct {
	field
	lines map[int][]string
}

func (p *printsByLine) Log(line int, value vm.Value) {
	p.lines[line] = append(p.lines[line], value.String())
}

// eachStop visits every stop in order, and then checks that running backward finds the same.
func eachStop(t testing.TB, r *debug.Recording, stops debug.Stops, visit func(*debug.Cursor, debug.Stop)) {
	t.Helper()
	c := r.Cursor()
	var visited []debug.Position
	stop, _ := r.FirstStop(t.Context(), stops)
	for ; stop.Reason != debug.AtEnd; stop, _ = r.Run(t.Context(), stop.At, stops) {
		c.Seek(stop.At)
		visit(c, stop)
		visited = append(visited, stop.At)
		if stop.Reason == debug.AtFault {
			break
		}
	}
	for i := len(visited) - 1; i > max(len(visited)-20, 0); i-- {
		if back, _ := r.RunBack(t.Context(), visited[i], stops); back.At != visited[i-1] {
			t.Fatalf("back from %v gave %v, not %v", visited[i], back.At, visited[i-1])
		}
	}
}

var (
	statementEnd = regexp.MustCompile(`(?m);$`)
	plainLocal   = regexp.MustCompile(`(?m)^local ((?:whole|fraction|counter)\d+) = .*$`)
	plainPrint   = regexp.MustCompile(`^ *print\(([\w.]+)\);?$`)
)

// withPrints has a generated program print a variable after most statements, and a few more within its functions.
func withPrints(text string) string {
	names := strings.Fields("x y big share maybe any test text record.a memory.mood memory.seen")
	count := 0
	text = statementEnd.ReplaceAllStringFunc(text, func(string) string {
		count++
		return fmt.Sprintf(";\nprint(%s);", names[count%len(names)])
	})
	text = plainLocal.ReplaceAllString(text, "$0\nprint($1);")
	text = regexp.MustCompile(`(?m)^for (?:_, )?(\w+) .* do$`).ReplaceAllString(text, "$0\nprint($1);")
	return strings.Replace(text, "  return (descend", "  print(n)\n  print(kept)\n  print(a)\n  return (descend", 1)
}

func TestTheDebuggerStopsOnceForEachPrintAndShowsWhatIsPrinted(t *testing.T) {
	count, shown, gone := *generated/3, 0, 0
	if testing.Short() {
		count /= 5
	}
	for seed := range count {
		text := withPrints(generate(uint64(seed)))
		recording, printed := recordTicks(t, build(t, text, minion.Options{}), 2)
		names, stops := map[int]string{}, debug.Stops{}
		for i, line := range strings.Split(text, "\n") {
			place := source.Place{File: file, Line: i + 1}
			if resolved, _ := recording.Lines().Resolve(place); resolved == place && plainPrint.MatchString(line) {
				names[i+1] = plainPrint.FindStringSubmatch(line)[1]
				stops.Breakpoints = append(stops.Breakpoints, debug.Breakpoint{Place: place})
			}
		}
		eachStop(t, recording, stops, func(c *debug.Cursor, _ debug.Stop) {
			line := c.Line()
			if len(printed[line]) == 0 {
				t.Fatalf("seed %d: it stops too often on line %d\n%s", seed, line, text)
			}
			value, found := debug.Find(append(c.Variables(c.Stack()[0]), c.Memory()), names[line])
			switch want := printed[line][0]; {
			case value.IsGone:
				gone++
			case !found || value.String() != want && value.String() != strconv.Quote(want):
				t.Fatalf("seed %d: on line %d, %s is shown as %s but printed as %s\n%s", seed, line, names[line], value,
					want, text)
			default:
				shown++
			}
			printed[line] = printed[line][1:]
		})
		for line := range names {
			if len(printed[line]) > 0 {
				t.Fatalf("seed %d: it stops too seldom on line %d\n%s", seed, line, text)
			}
		}
	}
	t.Logf("%d values were shown, and %d optimised away", shown, gone)
	if shown < 10*gone || shown == 0 {
		t.Error("too few were shown")
	}
}

// A variable that is printed is kept for that. This also covers those that the optimiser is free to drop.
func TestOptimisedVariablesAreGoneOrAsWithoutOptimising(t *testing.T) {
	count := *generated / 3
	if testing.Short() {
		count /= 5
	}
	for seed := range count {
		text := strings.ReplaceAll(generate(uint64(seed)), ";\n", ";\nprint(0);\n")
		var seen [2][]map[string]string
		for i := range seen {
			recording, _ := recordTicks(t, build(t, text, minion.Options{Unoptimised: i == 0}), 2)
			for c := recording.Cursor(); c.Position() != recording.EndOf(1); c.Step() {
				if recording.Program.Statements[c.Instruction()].Opcode == vm.Log {
					seen[i] = append(seen[i], keptValues(c))
				}
			}
		}
		for i, plain := range seen[0] {
			for name, value := range seen[1][i] {
				if want, isKept := plain[name]; isKept && value != want {
					t.Fatalf("seed %d, print %d: %s is %s, not %s\n%s", seed, i, name, value, want, text)
				}
			}
		}
	}
}

func keptValues(c *debug.Cursor) map[string]string {
	values := map[string]string{}
	for depth, call := range c.Stack() {
		for _, v := range c.Variables(call) {
			if text := v.String(); !strings.Contains(text, debug.GoneText) {
				values[fmt.Sprint(depth, " ", v.Name)] = text
			}
		}
	}
	return values
}

const stepped = `local x, y = me()
local function twice(n)
  print(n)
  return n * 2
end
local function down(n)
  if n == 0 then return y end
  local below = down(n - 1)
  return below + n
end
for i = 1, 2 do
  -- both calls
  print(twice(i))
end
print(x + 1,
  y + 1)
for i = 1, 3 do print(i) end
memory.sum = down(x - 8)
local best, list = { x = x, mood = "calm" }, { x, y / 8 }
print(best.x, best.mood, list[1])`

func lineOf(n int) source.Place { return source.Place{File: file, Line: n} }

func stackOf(c *debug.Cursor) string {
	var calls []string
	for _, call := range c.Stack() {
		calls = append(calls, call.Function+strconv.Itoa(call.Line))
	}
	return strings.Join(calls, "<")
}

func TestStepsGoInAndOverCallsAndRecursion(t *testing.T) {
	recording, _ := recordTicks(t, build(t, stepped, minion.Options{}), 1)
	for depth, want := range map[int]string{
		1: "1 11 13 11 13 11 15 16 17 17 17 18 19 20 20",
		debug.Innermost: "1 11 13 twice3<13 twice4<13 11 13 twice3<13 twice4<13 11 15 16 17 17 17 18 " +
			"down7<18 down8<18 down7<down8<18 down8<down8<18 down7<down8<down8<18 down10<down8<down8<18 " +
			"down9<down8<18 down10<down8<18 down9<18 down10<18 19 20 20",
	} {
		var got []string
		eachStop(t, recording, debug.Stops{Depth: depth}, func(c *debug.Cursor, _ debug.Stop) {
			got = append(got, stackOf(c))
			if c.Depth() != len(c.Stack()) {
				t.Errorf("%s is %d deep", stackOf(c), c.Depth())
			}
		})
		if strings.Join(got, " ") != want {
			t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
		}
	}
}

func TestEachCallOfARecursionHasItsOwnVariables(t *testing.T) {
	recording, _ := recordTicks(t, build(t, stepped, minion.Options{}), 1)
	test, _ := expression.Condition("n == 0", recording.Lines(), lineOf(7))
	stop, _ := recording.FirstStop(t.Context(),
		debug.Stops{Breakpoints: []debug.Breakpoint{{Place: lineOf(7), Condition: test}}})
	c := recording.Cursor()
	c.Seek(stop.At)
	var got []string
	for _, call := range c.Stack()[:3] {
		locals := c.Variables(call)
		got = append(got, locals[len(locals)-1].String())
	}
	if !slices.Equal(got, []string{"0", "1", "2"}) {
		t.Errorf("n is %v", got)
	}
}

func TestConditionsAreLua(t *testing.T) {
	recording, _ := recordTicks(t, build(t, stepped, minion.Options{}), 2)
	for _, c := range []struct {
		line       int
		text, want string
	}{
		{12, "", "13 13 13 13"},
		{3, "n == 2 and tick == 1", "twice3<13"},
		{13, "i % 2 == 1 and not memory.sum", "13"},
		{13, "r0[0] == 23 and TICK > 0 and i ~= 1", "13"},
		{20, `best.mood == "calm" and #list == 2 and list[2] == 2.5 and math.abs(-best.x) < math.huge`, "20 20"},
		{20, "best.z or list[3] or x == WOLF", ""},
		{20, "0", "20 20"},
		{13, "memory.sum > 3", `memory.sum is nil, but must be a number; put "memory.sum and" before it`},
		{13, "memory.sun", "the program keeps no memory.sun; did you mean"},
		{13, "best", "nothing is called best as this line begins"},
		{20, "lisst[1]", "did you mean"},
		{20, "x[1]", "x is 10, but must be a table"},
		{20, "x != 1", "~="},
		{20, "x, y", "one expression"},
		{20, "twice(1)", "can call only"},
		{20, strings.Repeat("(", 2000), "at most 1000 bytes"},
	} {
		var got []string
		test, err := expression.Condition(c.text, recording.Lines(), lineOf(c.line))
		if err == nil {
			stops := debug.Stops{Breakpoints: []debug.Breakpoint{{Place: lineOf(c.line), Condition: test}}}
			eachStop(t, recording, stops, func(cursor *debug.Cursor, stop debug.Stop) {
				got = append(got, stackOf(cursor))
				if stop.Failure != nil {
					err = stop.Failure
				}
			})
		}
		if err != nil && (c.want == "" || !strings.Contains(err.Error(), c.want)) ||
			err == nil && strings.Join(got, " ") != c.want {
			t.Errorf("%.40s: got %v and %v, want %s", c.text, got, err, c.want)
		}
	}
}

func TestTheLibraryIsSteppedAndItsGasCountsForTheCallingLine(t *testing.T) {
	text := "local tactics = require(\"tactics\")\nprint(tactics.nearest_enemy(2))"
	recording, _ := recordTicks(t, build(t, text, minion.Options{}), 1)
	if gas := recording.Profile(0, file); gas[1]+gas[2] != recording.Turns[0].Gas || gas[2] < 100 {
		t.Errorf("%v of %d gas", gas, recording.Turns[0].Gas)
	}
	inLibrary := 0
	eachStop(t, recording, debug.Stops{Depth: debug.Innermost}, func(c *debug.Cursor, _ debug.Stop) {
		if c.Place().File == "tactics"+minion.Extension {
			inLibrary++
		}
		if module, found := c.Lookup("tactics"); found {
			t.Fatalf("a table of functions is shown as %v", module)
		}
	})
	if inLibrary < 25 {
		t.Errorf("%d lines ran in the library", inLibrary)
	}
}

// A replay's tables may come from anyone.
func TestAnyTablesThatLoadCanBeStepped(t *testing.T) {
	sound := build(t, stepped, minion.Options{}).Compiled
	rapid.Check(t, func(r *rapid.T) {
		compiled := *sound
		compiled.Origins = slices.Clone(sound.Origins)
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(sound.Origins)-1), 1, 30).Draw(r, "damaged") {
			compiled.Origins[i] = vm.Origin{
				File: file, Line: rapid.IntRange(0, 30).Draw(r, "line"), Resumes: rapid.Bool().Draw(r, "resumes"),
				Frame:    rapid.IntRange(0, len(sound.Frames)).Draw(r, "frame"),
				Scope:    rapid.IntRange(0, len(sound.Variables)).Draw(r, "scope"),
				Reenters: rapid.IntRange(-1, len(sound.Frames)+1).Draw(r, "reenters"),
			}
		}
		recording, _ := recordTicks(t, must(compiled.Program(file, stepped)), 1)
		eachStop(t, recording, debug.Stops{Depth: debug.Innermost}, func(c *debug.Cursor, _ debug.Stop) {
			keptValues(c)
			if c.Depth() != len(c.Stack()) {
				r.Fatalf("%s is %d deep", stackOf(c), c.Depth())
			}
		})
	})
}

// BenchmarkStepBackALine is the worst case: from the end of a turn that uses all its gas.
func BenchmarkStepBackALine(b *testing.B) {
	program := build(b, "local function more(n) return n + 1 end\nlocal n = me()\nwhile n > 0 do\nn = more(n)\nend",
		minion.Options{})
	recording := &debug.Recording{}
	recording.Record(0, vm.NewMachine(program), &field{}, vm.Memory{}, vm.DefaultGas)
	for c := recording.Cursor(); b.Loop(); {
		c.Seek(recording.EndOf(0))
		stop, _ := recording.RunBack(b.Context(), c.Position(), debug.Stops{Depth: 1})
		c.Seek(stop.At)
	}
}
