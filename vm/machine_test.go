package vm_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"grimoire/vm"
)

func run(program *vm.Program) (*vm.Machine, *field) {
	machine, world := vm.NewMachine(program), &field{}
	machine.Begin(world, vm.Memory{}, vm.DefaultGas)
	machine.Run()
	return machine, world
}

var expectation = regexp.MustCompile(`; (logs|faults|error|warning): (.*)$`)

// expectations returns the text after each "; kind:" comment, by line.
func expectations(script, kind string) (lines []int, texts []string) {
	for i, line := range strings.Split(script, "\n") {
		if found := expectation.FindStringSubmatch(line); found != nil && found[1] == kind {
			lines = append(lines, i+1)
			texts = append(texts, found[2])
		}
	}
	return lines, texts
}

// eachScript runs a test on each part of the files in testdata. A line "--- name" starts a part.
func eachScript(t *testing.T, pattern string, test func(t *testing.T, script string)) {
	files, _ := filepath.Glob(filepath.Join("testdata", pattern))
	if len(files) == 0 {
		t.Fatal("no scripts match", pattern)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, part := range strings.Split(string(text), "--- ")[1:] {
			name, script, _ := strings.Cut(part, "\n")
			t.Run(name, func(t *testing.T) { test(t, script) })
		}
	}
}

func TestScriptsLogAndFaultAsTheySay(t *testing.T) {
	eachScript(t, "run*.txt", func(t *testing.T, script string) {
		machine, world := run(load(t, script))
		if _, want := expectations(script, "logs"); !slices.Equal(world.log, want) {
			t.Errorf("logged %q, want %q", world.log, want)
		}
		outcome := machine.Outcome()
		lines, causes := expectations(script, "faults")
		switch {
		case len(lines) == 0 && outcome.Fault != "":
			t.Errorf("line %d: %s", outcome.Line, outcome.Fault)
		case len(lines) > 0 && (outcome.Line != lines[0] || !strings.Contains(outcome.Fault, causes[0])):
			t.Errorf("ended with %+v, want %q on line %d", outcome, causes[0], lines[0])
		}
	})
}

func TestScriptsGetExactlyTheirDiagnostics(t *testing.T) {
	eachScript(t, "check*.txt", func(t *testing.T, script string) {
		_, found := vm.Check("test.minion", script)
		lines, texts := expectations(script, "error")
		isWarning := len(lines) == 0
		if isWarning {
			lines, texts = expectations(script, "warning")
		}
		if len(found) != len(lines) {
			t.Fatalf("got:\n%v\nwant %q", found, texts)
		}
		for i, d := range found {
			if d.Line != lines[i] || d.Column == 0 || d.Warning != isWarning || !strings.Contains(d.Message, texts[i]) {
				t.Errorf("got %v, want %q on line %d", d, texts[i], lines[i])
			}
		}
	})
}

func TestTheScriptsRunEveryInstruction(t *testing.T) {
	text, err := os.ReadFile("testdata/run.txt")
	if err != nil {
		t.Fatal(err)
	}
	if len(vm.Instructions) != 51 {
		t.Errorf("%d instructions", len(vm.Instructions))
	}
	for _, instruction := range vm.Instructions {
		if !regexp.MustCompile(`(?m)^` + instruction.Name + `\b`).Match(text) {
			t.Errorf("no script runs %s", instruction.Name)
		}
	}
}

func TestGasIsChargedPerInstruction(t *testing.T) {
	machine, _ := run(
		load(t, "InitInteger r1, 2\nMul r1, 2, r1\nPow r1, 2, r1\nSqrt r1, r2\nGetOwnInformation r3, r4, r5, r6\nCMP "+
			"r1, 0\nJMPL0 0\nMoveTo 3, 4.9"))
	if gas, action := machine.GasUsed(), machine.Outcome().String(); gas != 1+5+20+10+4+1+3 || action != "MoveTo 3, 4" {
		t.Errorf("%d gas, %s", gas, action)
	}
}

func TestOnlyR0SurvivesATick(t *testing.T) {
	program := load(t, "Log r0\nLog r1\nJMPEQ0 0\nInitInteger r0, 7\nInitInteger r1, 8\nCMP r0, 7\nDoNothing")
	machine, world := run(program)
	machine.Begin(world, machine.Memory(), vm.DefaultGas)
	machine.Run()
	if want := []string{"null", "null", "7", "null"}; !slices.Equal(world.log, want) {
		t.Errorf("logged %q", world.log)
	}
}

func TestRndCoversItsBoundsByDialect(t *testing.T) {
	loop := "InitInteger r2, 0\nagain:\nRnd 3, 1, r1\nLog r1\nAdd r2, 1, r2\nCMP r2, 200\nJMPL0 again\nDoNothing\n"
	for file, want := range map[string][]string{"a.minion": {"1", "2", "3"}, "a.TXT": {"1", "2"}} {
		program, err := vm.Load(file, loop)
		if err != nil {
			t.Fatal(err)
		}
		_, world := run(program)
		if got := slices.Compact(slices.Sorted(slices.Values(world.log))); !slices.Equal(got, want) {
			t.Errorf("%s drew %q", file, got)
		}
	}
}
