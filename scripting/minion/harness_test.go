package minion_test

import (
	"fmt"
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
	isHilly   bool
}

// hills is the board that testdata/world.lua describes too.
func hills() *field {
	return &field{isHilly: true, occupants: map[[2]int32]*vm.Occupant{
		{9, 21}:  {Life: 100, ID: "master"},
		{13, 18}: {Life: 70, ID: "rival"},
		{12, 23}: {Kind: 6, Life: 25, ID: "wolf", Owner: "rival"},
		{7, 17}:  {Kind: 3, Life: 20, ID: "cat", Owner: "rival"},
	}}
}

func (f *field) Tile(x, y int32) (vm.Tile, bool) {
	tile := vm.Tile{Occupant: f.occupants[[2]int32{x, y}]}
	if f.isHilly && (x*7+y*13)%9 == 2 {
		tile.Terrain = 1
	}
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

// runTicks runs a program on the hills, and returns what it logs, and its machine.
func runTicks(t testing.TB, program *vm.Program, contents vm.Contents, ticks int) (log []string, m *vm.Machine) {
	t.Helper()
	r0, err := program.Compiled.Memory.Pack(contents, 50, 50)
	if err != nil {
		t.Fatal(err)
	}
	world, memory := hills(), vm.Memory{R0: r0}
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

func printedByLua(t testing.TB, text string, ticks int) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "lua5.1", "-")
	command.Stdin = strings.NewReader(fmt.Sprintf(
		`dofile("testdata/world.lua") local function tick() %s%send for _ = 1, %d do tick() end`, text, "\n", ticks))
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.1: %v: %s\n%s", err, out, text)
	}
	return negativeZero.ReplaceAllString(strings.TrimSuffix(string(out), "\n"), "0$1")
}

// negativeZero is what Lua prints for 0 * -1, and a minion does not.
var negativeZero = regexp.MustCompile(`-0([^.]|$)`)
