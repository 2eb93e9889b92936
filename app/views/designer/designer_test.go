package designer

import (
	"io/fs"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"grimoire/arena"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/editor/ui/uitest"
)

// design shows a team with one type, whose folder is a map of texts.
func design(t *testing.T) (*uitest.Screen, *Designer, map[string]string) {
	t.Helper()
	files := map[string]string{"scout.lua": starterCode}
	scouts := team.Team{Types: []team.Type{{Name: "scout", Code: "scout.lua", Count: 4, Shape: []string{"@#"}}}}
	screen := uitest.New(t)
	d := New("team.json", scouts.Text(), Host{
		Changed: func() {}, Tell: func(string) {},
		Settings: func() arena.Settings { return arena.DefaultSettings(Game()) },
		Read: func(name string) (string, error) {
			if text, found := files[name]; found {
				return text, nil
			}
			return "", fs.ErrNotExist
		},
		Create: func(name, text string) error {
			files[name] = text
			return nil
		},
	})
	screen.Show(d.Content, d.Side)
	return screen, d, files
}

func TestAStrokeIsOneStepAndEscapeAbandonsIt(t *testing.T) {
	screen, d, _ := design(t)
	d.shape.hand.Symmetry = grid.NoSymmetry
	origin := d.Document.Sheet().Spawns[0]
	stroke := func() {
		d.Board.Tool.Press(origin.Add(grid.Point{Y: 1}), 0)
		d.Board.Tool.Drag(origin.Add(grid.Point{Y: 2}))
	}
	stroke()
	d.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	uitest.Equal(t, "an abandoned stroke can be undone", d.Document.CanUndo(), false)
	stroke()
	d.Board.Tool.Release()
	screen.See("4 × 4 squares")
	d.Undo()
	screen.See("4 × 2 squares")
	uitest.Equal(t, "modified after Undo", d.Document.Modified(), false)
	d.Redo()
	screen.See("4 × 4 squares")
}

func TestANewTypeNeedsANewNameAndGetsItsCode(t *testing.T) {
	screen, d, files := design(t)
	screen.Tap("New unit type")
	test.Type(screen.Window.Canvas().Focused(), "Scout")
	screen.Tap("Add")
	screen.See("there is a type called scout already")
	test.Type(screen.Window.Canvas().Focused(), "s")
	screen.Tap("Add")
	screen.See("14 units in all")
	uitest.Equal(t, "the type in hand", d.Document.Type().Name, "Scouts")
	uitest.Equal(t, "its code", files["Scouts.lua"], starterCode)
}

func TestATypeWhoseCodeIsGoneCannotPlay(t *testing.T) {
	screen, d, files := design(t)
	uitest.Equal(t, "problems at first", len(d.Problems()), 0)
	clear(files)
	d.Reweigh()
	screen.See("cannot play")
	uitest.Equal(t, "problems", len(d.Problems()), 1)
}

func TestTheBudgetShowsWhatIsSpentAndFitsTheCounts(t *testing.T) {
	screen, d, _ := design(t)
	d.host.Settings = func() arena.Settings { return arena.Settings{"team_size": 100} }
	d.Reweigh()
	screen.See("4 of 100 units")
	screen.See("96 to spare")
	screen.See("100 play")
	d.do(func() { d.Document.Add(team.Type{Name: "horde", Code: "scout.lua", Count: 996, Shape: []string{"@"}}) })
	screen.See("it has no scout")
	d.AddUnits(-800)
	screen.See("100 too many")
	screen.Tap("Make it 100")
	screen.See("All are spent")
	uitest.Equal(t, "the scouts", d.Document.Team.Types[0].Count, 2)
	d.Undo()
	screen.See("200 of 100 units")
}
