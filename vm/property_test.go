package vm_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/vm"
	"grimoire/vm/vmtest"
)

// Run uses chains, which change as a machine learns its program, and Step uses none.
func TestSteppingAgreesWithRunning(t *testing.T) {
	programs := rapid.OneOf(vmtest.Programs(), vmtest.Loops())
	rapid.Check(t, func(r *rapid.T) {
		for _, text := range rapid.SliceOfN(programs, 10, 10).Draw(r, "programs") {
			program := load(t, text)
			fast, stepped := vm.NewMachine(program), vm.NewMachine(program)
			for _, gas := range rapid.SliceOfN(rapid.IntRange(0, 600), 8, 8).Draw(r, "gas") {
				fastWorld, steppedWorld := &field{}, &field{}
				fast.Begin(fastWorld, fast.Memory(), 20+gas)
				stepped.Begin(steppedWorld, stepped.Memory(), 20+gas)
				for range gas % 20 {
					fast.Step()
				}
				fast.Run()
				for !stepped.Done() {
					stepped.Step()
				}
				if got, want := describe(fast, fastWorld), describe(stepped, steppedWorld); got != want {
					r.Fatalf("%s\nrunning:  %s\nstepping: %s", text, got, want)
				}
			}
		}
	})
}

// describe writes all that can be seen of a tick.
func describe(m *vm.Machine, world *field) string {
	text := fmt.Sprintf("%#v at %d, %d gas, %+v", m.Outcome(), m.Pointer(), m.GasUsed(), *world)
	for n := range vm.CompareRegister + 1 {
		text += " " + m.Register(n).Literal()
	}
	return text
}

func TestCertainWarningsAreTrue(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		text := vmtest.Programs().Draw(r, "program")
		_, warnings := vm.Check("test.minion", text)
		machine := vm.NewMachine(load(t, text))
		machine.Begin(&field{}, vm.Memory{}, 300)
		for !machine.Done() {
			line := machine.Line()
			machine.Step()
			for _, w := range warnings {
				isJump := strings.Contains(w.Message, "JMP")
				certain := strings.Contains(w.Message, " needs ") && !isJump
				if w.Line == line &&
					(strings.Contains(w.Message, "no path") || certain && machine.Outcome().Fault == "") {
					r.Fatalf("line %d ran well despite %v", line, w)
				}
			}
		}
	})
}

func TestAnArrayBehavesLikeAMap(t *testing.T) {
	indexes := rapid.OneOf(rapid.Int32Range(-2, 12), rapid.Int32Range(250, 290), rapid.Int32())
	rapid.Check(t, func(r *rapid.T) {
		array, model := vm.NewArray(vm.Integer), map[int32]int32{}
		for i, index := range rapid.SliceOfN(indexes, 0, 80).Draw(r, "indexes") {
			if rapid.IntRange(0, 3).Draw(r, "remove") == 0 {
				array.Remove(index)
				delete(model, index)
			} else {
				model[index] = int32(i)
				if array.Set(index, vm.IntegerValue(int32(i))) != nil {
					r.Fatal("a small array refused an element")
				}
			}
		}
		var order []int32
		for index, value := range array.All() {
			order = append(order, index)
			if value != vm.IntegerValue(model[index]) {
				r.Fatalf("[%d] is %v", index, value)
			}
		}
		if array.Len() != len(model) || !slices.Equal(order, slices.Sorted(maps.Keys(model))) {
			r.Fatalf("%v is not %v", vm.ArrayValue(array), model)
		}
	})
}

func TestAnArrayStopsAtItsLimit(t *testing.T) {
	machine := vm.NewMachine(load(t, "InitBooleanArray r0\nagain:\nAddBooleanToArray r0, true\nJMP again"))
	machine.Begin(&field{}, vm.Memory{}, math.MaxInt32)
	if fault, count := machine.Run().Fault, machine.Register(0).Array().Len(); !strings.Contains(fault, "65536") ||
		count != vm.MaxElements {
		t.Errorf("%q at %d elements", fault, count)
	}
}

func TestLiteralsReadBack(t *testing.T) {
	kinds := []*rapid.Generator[vm.Value]{
		rapid.Map(rapid.Int32(), vm.IntegerValue),
		rapid.Map(rapid.OneOf(rapid.Float32(), rapid.Just(float32(math.Inf(-1)))), vm.FloatValue),
		rapid.Map(rapid.Bool(), vm.BooleanValue),
		rapid.Map(rapid.OneOf(rapid.String(), rapid.Just("\xff\"\\\n;")), vm.StringValue),
	}
	rapid.Check(t, func(r *rapid.T) {
		elements := rapid.SliceOfN(rapid.SampledFrom(kinds).Draw(r, "type"), 1, 5).Draw(r, "elements")
		list, err := vm.ListValue(elements)
		for _, want := range append(elements, list, vm.Value{}) {
			if got, parseErr := vm.ParseValue(want.Literal()); err != nil || parseErr != nil || !got.Equal(want) {
				r.Fatalf("%s read back as %v (%v, %v)", want.Literal(), got, err, parseErr)
			}
		}
	})
}
