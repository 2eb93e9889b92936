package design_test

import (
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena/fairness"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
)

func TestASymmetricMapIsPaintedMendedMeasuredSavedReopenedAndPlayed(t *testing.T) {
	if testing.Short() {
		t.Skip("plays a thousand matches")
	}
	u := apptest.FirstStart(t)
	u.Command("New map")
	u.Type("pond")
	u.Press("Return")
	u.See("needs 2 to 8 spawns")
	u.Click("Resize…")
	u.Type("15 x 12")
	u.Press("Return")
	u.See("15×12")
	u.Click("no symmetry")
	u.Click("half turn")

	u.Press("3", "o", "f")
	u.Stroke(apptest.At(1, 7), apptest.At(3, 8), apptest.At(4, 10))
	u.Press("5", "b")
	u.Stroke(apptest.At(6, 2), apptest.At(8, 3))
	u.Press("s")
	u.Stroke(apptest.At(2, 2))
	u.Press("2", "r", "f")
	u.Stroke(apptest.At(0, 0), apptest.At(4, 4))
	u.See("cut off")
	if problems := apptest.Ask(u.Maps.Painter().Problems); len(problems) != 2 || len(problems[0].Tiles) != 9 {
		t.Errorf("problems: %+v", problems)
	}
	u.Press("e")
	u.Stroke(apptest.At(4, 1), apptest.At(4, 3))
	u.See("ready to play")
	m := u.Painted()
	if !grid.HalfTurns.Holds(m.Terrain) || !slices.Equal(m.Spawns, []grid.Point{apptest.At(2, 2), apptest.At(12, 9)}) ||
		m.Terrain.At(apptest.At(12, 3)) != '~' || m.Terrain.At(apptest.At(8, 9)) != '!' {
		t.Fatalf("painted %s", mapfile.Text(games.All.Default(), m))
	}

	u.Click("Fairness")
	u.Click("256 to 4096 matches")
	u.Click("1024 to 16384 matches")
	u.Click("Measure")
	u.See("Fair by symmetry")
	u.See(" ± ")
	if report := apptest.Ask(func() fairness.Report {
		report, _ := u.Maps.Painter().Fairness()
		return report
	}); report.Matches != 1024 || slices.Max(report.Deaths) == 0 {
		t.Errorf("%+v", report)
	}

	u.Press("ctrl+s", "ctrl+w")
	if path := u.Open("maps/pond.map.json"); u.ReadFile(path) != mapfile.Text(games.All.Default(), m) ||
		mapfile.Text(games.All.Default(), u.Painted()) != mapfile.Text(games.All.Default(), m) {
		t.Errorf("saved %s", u.ReadFile(path))
	}
	u.See("half turn")
	u.Click("Run on this map")
	u.Await("a match on it", func() bool {
		record := u.View().Record()
		return u.Tabs.Active() == u.Matches.Current() && record != nil && len(record.Result.Seats) == 2 &&
			slices.Equal(record.Setup.Map.Terrain.Tiles, m.Terrain.Tiles)
	})
}

func TestTheGeneratorPreviewsAndItsMapCanBeCutUpUndoneAndExported(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Open("maps/crucible.map.json")
	first := mapfile.Text(games.All.Default(), u.Painted())
	u.Click("Generate")
	u.Click("23")
	u.Press("ctrl+a")
	u.Type("30")
	u.Await("the preview", func() bool { return u.Maps.Painter().Shown().Terrain.Width == 30 })
	if mapfile.Text(games.All.Default(), u.Painted()) != first {
		t.Error("the preview changed the map")
	}
	u.Click("Use this map")
	generated := u.Painted()

	u.Press("t", "m") // the symmetry after eightfold is none
	u.Stroke(apptest.At(2, 2), apptest.At(9, 6))
	u.Press("ctrl+c", "ctrl+v", "x")
	u.Stroke(apptest.At(20, 20))
	if m := u.Painted(); m.Terrain.Rows()[18][16:24] != generated.Terrain.Moved(grid.FlipAcross).Rows()[2][20:28] {
		t.Errorf("pasted %q", m.Terrain.Rows()[18:23])
	}
	u.Command("Export the map")
	u.Press("Return")
	u.See("Saved maps/crucible.png")
	if picture, err := png.Decode(strings.NewReader(
		u.ReadFile(filepath.Join(u.Project.Root, "maps/crucible.png")))); err != nil || picture.Bounds().Dx() < 30*32 {
		t.Errorf("the picture: %v", err)
	}
	u.Press("ctrl+z", "ctrl+z")
	if got := mapfile.Text(games.All.Default(), u.Painted()); got != first ||
		apptest.Ask(u.Tabs.Active().Tab).Modified {
		t.Errorf("undone to %s", got)
	}
}

func TestAMapsDraftReturnsAndAMalformedMapOpensAsTextAtItsError(t *testing.T) {
	u := apptest.FirstStart(t)
	path := u.Open("maps/crucible.map.json")
	saved := u.ReadFile(path)
	u.Press("5")
	u.Stroke(u.Painted().Spawns[0])
	u.See("is in lava")
	draft := mapfile.Text(games.All.Default(), u.Painted())
	u.Leave()

	u = apptest.Start(t, u.Config)
	u.See("is in lava")
	if got := mapfile.Text(games.All.Default(), u.Painted()); got != draft || u.ReadFile(path) != saved {
		t.Errorf("recovered %s", got)
	}
	u.Press("ctrl+s") // a map with problems can be saved
	u.Await("the save", func() bool { return u.ReadFile(path) == draft })

	broken := filepath.Join(u.Project.Root, workspace.MapsFolder, "broken.map.json")
	u.SaveElsewhere(broken, "{\"format\": 1, \"game\": \"ritual\", \"grid\": [\n\"..\",\n\".x\"]}")
	u.ClickAt(u.SeeIn(u.Tree.Explorer.List, "broken.map"))
	u.See("row 1, column 1: character 'x' is not a tile")
	u.See("Ln 3, Col 3")
}
