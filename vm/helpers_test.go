package vm_test

import (
	"testing"

	"grimoire/vm"
)

// field is a 10×10 desert, fogged in column 0, with the minion at (1, 1) and a summoner at (2, 1).
type field struct {
	log   []string
	looks int
}

func (f *field) Tile(x, y int32) (vm.Tile, bool) {
	f.looks++
	tile := vm.Tile{Fog: x == 0}
	switch {
	case x == 1 && y == 1:
		tile.Occupant = &vm.Occupant{Kind: 6, Life: 30, ID: "me", Owner: "master"}
	case x == 2 && y == 1:
		tile.Occupant = &vm.Occupant{Life: 100, ID: "master"}
	}
	return tile, x >= 0 && x < 10 && y >= 0 && y < 10
}

func (f *field) Self() vm.Self { return vm.Self{X: 1, Y: 1, Life: 30, Uses: 3} }

func (f *field) Log(_ int, value vm.Value) { f.log = append(f.log, value.String()) }

func load(t testing.TB, text string) *vm.Program {
	t.Helper()
	program, err := vm.Load("test.minion", text)
	if err != nil {
		t.Fatal(err)
	}
	return program
}
