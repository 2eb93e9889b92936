package tools_test

import (
	"fmt"
	"testing"

	"grimoire/arena/gamemap"
	"grimoire/arena/games/nodes"
	"grimoire/arena/grid"
	"grimoire/mapeditor/tools"
)

func TestAUnitsPartnerIsTheRivalOpposite(t *testing.T) {
	info := nodes.Rules{}.Info()
	h := tools.NewHand(tools.NewDocument(info, &gamemap.Map{Terrain: grid.New(7, 7, nodes.Floor)}))
	h.Tool, h.Symmetry = tools.Mark, grid.Eightfold
	drag := func(from, to grid.Point) {
		if err := h.Press(from, false); err != nil {
			t.Fatal(err)
		}
		h.Drag(to)
		h.Release()
	}
	expect := func(want string) {
		t.Helper()
		if got := fmt.Sprint(h.Map.Starts(info)); got != want {
			t.Fatalf("the teams are %s, want %s", got, want)
		}
	}
	drag(grid.Point{}, grid.Point{X: 1})
	expect("[[{1 0}] [{5 6}]]")
	drag(grid.Point{X: 5, Y: 6}, grid.Point{X: 3, Y: 3})
	expect("[[{1 0}] [{5 6}]]")
	h.Marker = 1
	drag(grid.Point{X: 6}, grid.Point{X: 6})
	expect("[[{1 0} {0 6}] [{5 6} {6 0}]]")
	h.RemoveMarker(grid.Point{X: 1})
	expect("[[{0 6}] [{6 0}]]")
	if err := h.MirrorHalf(grid.Left, false); err != nil {
		t.Fatal(err)
	}
	expect("[[{0 6}] [{6 6}]]")
	h.Undo()
	h.Undo()
	expect("[[{1 0} {0 6}] [{5 6} {6 0}]]")
}
