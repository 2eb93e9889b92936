package minion_test

import (
	"io/fs"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"grimoire/scripting/minion"
	"grimoire/vm"
)

const (
	file      = "test" + minion.Extension
	plentyGas = 2_000_000_000
)

// A field is a world of 50 by 50 tiles, with the minion at (10, 20).
type field struct {
	occupants map[[2]int32]*vm.Occupant
	log       []string
}

func (f *field) Tile(x, y int32) (vm.Tile, bool) {
	tile := vm.Tile{Occupant: f.occupants[[2]int32{x, y}]}
	if x == 10 && y == 20 {
		tile.Occupant = &vm.Occupant{Kind: 6, Life: 40, ID: "self", Owner: "master"}
	}
	return tile, x >= 0 && y >= 0 && x < 50 && y < 50
}

func (*field) Self() vm.Self { return vm.Self{X: 10, Y: 20, Life: 40, Uses: 2} }

func (f *field) Log(_ int, value vm.Value) { f.log = append(f.log, value.String()) }

func reader(files map[string]string) func(string) (string, error) {
	return func(name string) (string, error) {
		if text, found := files[name]; found {
			return text, nil
		}
		return "", fs.ErrNotExist
	}
}

func build(t testing.TB, text string, options minion.Options) *vm.Program {
	t.Helper()
	compiled, problems := minion.Compile(file, text, options)
	if compiled == nil {
		t.Fatalf("%v\n%s", problems, text)
	}
	program, err := compiled.Program(file, text)
	if err != nil {
		t.Fatalf("%v\n%s", err, compiled.Assembly)
	}
	return program
}

// runTicks runs a program on an empty field, and returns what it logs, and its machine.
func runTicks(t testing.TB, program *vm.Program, contents vm.Contents, ticks int) (log []string, m *vm.Machine) {
	t.Helper()
	r0, err := program.Compiled.Memory.Pack(contents, 50, 50)
	if err != nil {
		t.Fatal(err)
	}
	world, memory := &field{}, vm.Memory{R0: r0}
	m = vm.NewMachine(program)
	for range ticks {
		m.Begin(world, memory, plentyGas)
		if m.Run().Fault != "" {
			break
		}
		memory = m.Memory()
	}
	return world.log, m
}

// printed is what a program prints in one tick, with any fault as its last line.
func printed(t testing.TB, text string, options minion.Options) string {
	t.Helper()
	log, m := runTicks(t, build(t, text, options), nil, 1)
	if fault := m.Outcome().Fault; fault != "" {
		log = append(log, m.Place().String()+": "+fault)
	}
	return strings.Join(log, "\n")
}

// inLua gives lua5.1 what a minion has.
const inLua = "memory = {} function me() return 10, 20, 40, 2 end "

func printedByLua(t testing.TB, text string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "lua5.1", "-")
	command.Stdin = strings.NewReader(inLua + text)
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.1: %v: %s\n%s", err, out, text)
	}
	return negativeZero.ReplaceAllString(strings.TrimSuffix(string(out), "\n"), "0$1")
}

// negativeZero is what Lua prints for 0 * -1, and a minion does not.
var negativeZero = regexp.MustCompile(`-0([^.]|$)`)
