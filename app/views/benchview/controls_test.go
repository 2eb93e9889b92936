package benchview

import (
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/trace"
	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

// A fixture is a bench's controls, and what they have told their host.
type fixture struct {
	*Controls
	screen  *uitest.Screen
	atStart bool
	changes int
	refusal error
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	game := games.All.Default()
	bench, err := trace.NewTestBench(game, trace.OpenGround(game.Info()), -1)
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{screen: uitest.New(t), atStart: true}
	f.Controls = New(bench, game.Info(), Host{
		Changed: func() { f.changes++ }, Rewind: func() bool { return f.atStart },
		Refuse: func(err error) { f.refusal = err },
	})
	f.screen.Show(f.Content)
	return f
}

func TestAnEnemyIsAddedDraggedAndRemoved(t *testing.T) {
	f := newFixture(t)
	pieces := len(f.bench.Pieces)
	f.screen.Tap("Add summoner")
	f.screen.Tap("Enemy cat")
	from, to := grid.Point{X: 1, Y: 1}, grid.Point{X: 2, Y: 1}
	f.Press(from, 0)
	f.Drag(to)
	f.Release()
	f.Drag(from)
	uitest.Equal(t, "the piece where it was dropped", f.bench.PieceAt(to), pieces)
	uitest.Equal(t, "its kind", f.info.Kinds[f.bench.Pieces[pieces].Kind].Name, "cat")
	f.RemoveAt(to, fyne.Position{})
	uitest.Equal(t, "pieces", len(f.bench.Pieces), pieces)
	uitest.Equal(t, "changes", f.changes, 3)
}

func TestAPressAfterTheStartOnlyRewinds(t *testing.T) {
	f := newFixture(t)
	f.atStart = false
	f.Press(grid.Point{X: 1, Y: 1}, 0)
	uitest.Equal(t, "the piece there", f.bench.PieceAt(grid.Point{X: 1, Y: 1}), -1)
	uitest.Equal(t, "changes", f.changes, 0)
}

func TestABadR0IsRefusedAndTheLastGoodOneKept(t *testing.T) {
	f := newFixture(t)
	f.screen.Window.Canvas().FocusPrevious()
	field, _ := f.screen.Window.Canvas().Focused().(*ui.Field)
	field.SetText("{1, 2}")
	uitest.Equal(t, "the refusal of a list", f.refusal, nil)
	field.SetText("{1, 2")
	uitest.Equal(t, "half a list is refused", f.refusal != nil, true)
	uitest.Equal(t, "r0", f.bench.Subject().R0, "{1, 2}")
}
