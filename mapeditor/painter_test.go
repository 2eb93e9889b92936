package mapeditor

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/editor/ui/uitest"
	"grimoire/mapeditor/tools"
)

// paintBundled shows a generated map, once it has been surveyed.
func paintBundled(t *testing.T) (*uitest.Screen, *Painter) {
	t.Helper()
	game := games.All.Default()
	m, err := arena.Generate(game, arena.UsualBlueprint(game, 1))
	if err != nil {
		t.Fatal(err)
	}
	screen := uitest.New(t)
	p := New(game, m, Host{Changed: func() {}, Refuse: func(err error) { t.Error(err) }})
	t.Cleanup(p.Close)
	screen.Show(p.Content, p.Side)
	screen.Until(func() bool { return p.overview.shown != nil })
	return screen, p
}

func press(p *Painter, keys ...fyne.KeyName) {
	for _, key := range keys {
		p.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func TestTheKeysAloneDrawALineAsOneStep(t *testing.T) {
	_, p := paintBundled(t)
	terrain := p.Hand.Map.Terrain
	before := string(terrain.Tiles)
	p.ChooseTool(tools.Line)
	press(p, fyne.Key2, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	for x := range 3 {
		uitest.Equal(t, "a tile of the line", terrain.At(terrain.Centre().Add(grid.Point{X: x})),
			p.game.Info().Tiles[1].Symbol)
	}
	p.Undo()
	uitest.Equal(t, "the map after Undo", string(terrain.Tiles), before)
	uitest.Equal(t, "modified", p.Hand.Modified(), false)
}

func TestProblemsFollowTheEdits(t *testing.T) {
	screen, p := paintBundled(t)
	screen.See("None. It is ready to play.")
	for range len(p.Hand.Map.Spawns) {
		if len(p.Hand.Map.Spawns) > 0 { // symmetry removes several at once
			p.Board.OnSecondaryTap(p.Hand.Map.Spawns[0], fyne.Position{})
		}
	}
	screen.Until(func() bool { return len(p.Problems()) > 0 })
	uitest.Equal(t, "it is said to be ready", screen.Shows("ready to play"), false)
	for p.Hand.CanUndo() {
		p.Undo()
	}
	screen.Until(func() bool { return len(p.Problems()) == 0 })
}

func TestTheGeneratorChangesNothingUntilItsMapIsUsed(t *testing.T) {
	screen, p := paintBundled(t)
	width := p.Hand.Map.Terrain.Width
	p.generator.seed.SetText("2")
	screen.Tap("Generate")
	p.generator.size.SetText("big")
	screen.Until(func() bool { return !p.generator.working.Busy() })
	screen.See("must be whole")
	p.generator.size.SetText("21")
	screen.Until(func() bool { return !p.generator.working.Busy() })
	uitest.Equal(t, "the preview's width", p.Shown().Terrain.Width, 21)
	uitest.Equal(t, "modified by the preview", p.Hand.Modified(), false)
	screen.Tap("Use this map")
	uitest.Equal(t, "the map's width", p.Hand.Map.Terrain.Width, 21)
	p.Undo()
	uitest.Equal(t, "the width after Undo", p.Hand.Map.Terrain.Width, width)
}

func TestATapOnTheMinimapMovesTheView(t *testing.T) {
	_, p := paintBundled(t)
	terrain := p.Hand.Map.Terrain
	p.Board.Frame(terrain.Centre(), 3)
	tile := grid.Point{X: 5, Y: 8}
	box, scale := p.overview.box(p.minimap.Size())
	test.TapAt(p.minimap, fyne.NewPos(box.X+5.5*scale, box.Y+8.5*scale))
	middle, _ := p.Board.TileAt(fyne.NewPos(p.Board.Size().Width/2, p.Board.Size().Height/2))
	uitest.Equal(t, "the tile in the middle", middle, tile)
}
