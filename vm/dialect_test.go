package vm_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/vm"
	"grimoire/vm/vmtest"
)

// sameAsBytecode runs a program and its bytecode for some ticks. Gas is all that may differ.
func sameAsBytecode(r *rapid.T, text string) {
	program, err := vm.Load("test.minion", text)
	if err != nil {
		r.Fatal(err)
	}
	bytecode, err := program.Bytecode()
	if err != nil {
		r.Fatal(err)
	}
	converted, err := vm.Load("test.json", bytecode)
	if err != nil {
		r.Fatal(err)
	}
	if again, err := converted.Bytecode(); again != bytecode {
		r.Fatalf("bytecode changes on its way through source: %v", err)
	}
	const gas, mostGrowth, compared = 300, 25, 20
	ours, theirs := vm.NewMachine(program), vm.NewMachine(converted)
	var memory vm.Memory
	memory.Random.Seed(rapid.Uint64().Draw(r, "seed"), 1)
	for range 3 {
		ourWorld, theirWorld := &field{}, &field{}
		ours.Begin(ourWorld, memory.Clone(), gas)
		want := ours.Run()
		if strings.Contains(want.Fault, "out of gas") {
			return
		}
		theirs.Begin(theirWorld, memory.Clone(), gas*mostGrowth)
		got := theirs.Run()
		agree := (got.Fault == "") == (want.Fault == "") && (got.Fault != "" || got.String() == want.String()) &&
			!strings.Contains(got.Fault, "out of gas")
		if !agree || !slices.Equal(ourWorld.log, theirWorld.log) {
			r.Fatalf("%v %q became %v %q in\n%s", want, ourWorld.log, got, theirWorld.log, converted.Source)
		}
		if want.Fault != "" {
			return
		}
		for n := range compared {
			if !ours.Register(n).Equal(theirs.Register(n)) {
				r.Fatalf("r%d: %v became %v in\n%s", n, ours.Register(n), theirs.Register(n), converted.Source)
			}
		}
		memory = ours.Memory()
	}
}

func TestBytecodeMeansTheSame(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) { sameAsBytecode(r, vmtest.Programs().Draw(r, "program")) })
}

func TestBytecodeKeepsEveryPairOfBounds(t *testing.T) {
	bounds := rapid.OneOf(rapid.Int32Range(-2, 2), rapid.Int32Min(-2147483647), rapid.Just[int32](2147483647))
	rapid.Check(t, func(r *rapid.T) {
		a, b := bounds.Draw(r, "a"), bounds.Draw(r, "b")
		sameAsBytecode(r,
			fmt.Sprintf("InitInteger r1, %d\nInitInteger r2, %d\nRnd %[1]d, %[2]d, r3\nRnd r1, r2, r4\nRnd r2, "+
				"%[1]d, r2\nDoNothing", a, b))
	})
}

func TestBytecodeKeepsJumpsWhereTheDialectsDiffer(t *testing.T) {
	lines := rapid.SampledFrom([]string{
		"IsNull r1", "IsNull r5", "CMP r1, 2", "Rnd 0, r2, r1", "Rnd 3, 1, r1", "Rnd r5, 1, r1", "Rnd 1, r5, r1",
		"Log r1", "InitInteger r2, back", "UseAbility",
		"JMP ?", "JMPEQ0 ?", "JMPNEQ0 ?", "JMPG0 ?", "JMPL0 ?", "JMPG0 r1", "JMP r2",
	})
	rapid.Check(t, func(r *rapid.T) {
		text := "InitInteger r1, 1\nInitInteger r2, 20\n"
		for i, line := range rapid.SliceOfN(lines, 8, 20).Draw(r, "lines") {
			text += strings.Replace(line, "?", fmt.Sprint(2*i+2+rapid.IntRange(1, 7).Draw(r, "leap")),
				1) + fmt.Sprintf("\nLog %d\n", i)
		}
		sameAsBytecode(r, text+"back: Log r2\n"+rapid.SampledFrom([]string{"", "DoNothing"}).Draw(r, "end"))
	})
}

func TestUsualCodeKeepsItsLength(t *testing.T) {
	bytecode, err := load(t, "IsNull r0\nJMPNEQ0 end\nRnd 0, RIGHT, r1\nend: UseAbility").Bytecode()
	text, _ := vm.Disassemble("test.json", bytecode)
	if want := ".dialect contest\n    IsNull r0\n    JMPEQ0 at3\n    Rnd #0, #4, r1\nat3:\n    UseAbility #0\n"; err !=
		nil || text != want {
		t.Errorf("%v\n%s", err, text)
	}
}

func TestWhatBytecodeCannotSayIsRefusedWithItsLine(t *testing.T) {
	crowded := ""
	for n := range vm.Registers {
		crowded += fmt.Sprintf("InitInteger r%d, 1\n", n)
	}
	for text, want := range map[string]string{
		"Log 1\nRnd -2147483648, " +
			"2147483647, r1": "test.minion:2:1: cannot be written as contest bytecode: the contest's Rnd",
		crowded + "Rnd 0, r1, r2": "test.minion:33:1: cannot be written as contest bytecode: this Rnd",
	} {
		if _, err := load(t, text).Bytecode(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%v lacks %q", err, want)
		}
	}
}
