//go:build linux && cgo

package shell

import (
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena/fairness"
	"grimoire/arena/gamemap"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
)

func (u *user) stroke(points ...grid.Point) {
	var through []fyne.Position
	for _, at := range points[1:] {
		through = append(through, u.tile(at))
	}
	u.drag(u.tile(points[0]), through...)
}

func (u *user) painted() *gamemap.Map {
	return ask(func() *gamemap.Map { return u.activePainter().Hand.Map.Clone() })
}

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

func TestASymmetricMapIsPaintedMendedMeasuredSavedReopenedAndPlayed(t *testing.T) {
	u := firstStart(t)
	u.command("New map")
	u.typeText("pond")
	u.press("Return")
	u.see("needs 2 to 8 spawns")
	u.click("Resize…")
	u.typeText("15 x 12")
	u.press("Return")
	u.see("15×12")
	u.click("no symmetry")
	u.click("half turn")

	u.press("3", "o", "f")
	u.stroke(at(1, 7), at(3, 8), at(4, 10))
	u.press("5", "b")
	u.stroke(at(6, 2), at(8, 3))
	u.press("s")
	u.stroke(at(2, 2))
	u.press("2", "r", "f")
	u.stroke(at(0, 0), at(4, 4))
	u.see("cut off")
	if problems := ask(u.activePainter().Problems); len(problems) != 2 || len(problems[0].Tiles) != 9 {
		t.Errorf("problems: %+v", problems)
	}
	u.press("e")
	u.stroke(at(4, 1), at(4, 3))
	u.see("ready to play")
	m := u.painted()
	if !grid.HalfTurns.Holds(m.Terrain) || !slices.Equal(m.Spawns, []grid.Point{at(2, 2), at(12, 9)}) ||
		m.Terrain.At(at(12, 3)) != '~' || m.Terrain.At(at(8, 9)) != '!' {
		t.Fatalf("painted %s", mapfile.Text(games.All.Default(), m))
	}

	u.click("Fairness")
	u.click("256 to 4096 matches")
	u.click("1024 to 16384 matches")
	u.click("Measure")
	u.see("Fair by symmetry")
	u.see(" ± ")
	if report := ask(func() fairness.Report {
		report, _ := u.activePainter().Fairness()
		return report
	}); report.Matches != 1024 || slices.Max(report.Deaths) == 0 {
		t.Errorf("%+v", report)
	}

	u.press("ctrl+s", "ctrl+w")
	if path := u.open("maps/pond.map.json"); u.readFile(path) != mapfile.Text(games.All.Default(), m) ||
		mapfile.Text(games.All.Default(), u.painted()) != mapfile.Text(games.All.Default(), m) {
		t.Errorf("saved %s", u.readFile(path))
	}
	u.see("half turn")
	u.click("Play this map")
	u.await("a match on it", func() bool {
		record := u.stage.view.Record()
		return u.active == u.stage && record != nil && len(record.Result.Seats) == 2 &&
			slices.Equal(record.Setup.Map.Terrain.Tiles, m.Terrain.Tiles)
	})
}

func TestTheGeneratorPreviewsAndItsMapCanBeCutUpUndoneAndExported(t *testing.T) {
	u := firstStart(t)
	u.open("maps/crucible.map.json")
	first := mapfile.Text(games.All.Default(), u.painted())
	u.click("Generate")
	u.click("23")
	u.press("ctrl+a")
	u.typeText("30")
	u.await("the preview", func() bool { return u.activePainter().Shown().Terrain.Width == 30 })
	if mapfile.Text(games.All.Default(), u.painted()) != first {
		t.Error("the preview changed the map")
	}
	u.click("Use this map")
	generated := u.painted()

	u.press("t", "m") // the symmetry after eightfold is none
	u.stroke(at(2, 2), at(9, 6))
	u.press("ctrl+c", "ctrl+v", "x")
	u.stroke(at(20, 20))
	if m := u.painted(); m.Terrain.Rows()[18][16:24] != generated.Terrain.Moved(grid.FlipAcross).Rows()[2][20:28] {
		t.Errorf("pasted %q", m.Terrain.Rows()[18:23])
	}
	u.command("Export the map")
	u.press("Return")
	u.see("Saved maps/crucible.png")
	if picture, err := png.Decode(strings.NewReader(
		u.readFile(filepath.Join(u.root, "maps/crucible.png")))); err != nil || picture.Bounds().Dx() < 30*32 {
		t.Errorf("the picture: %v", err)
	}
	u.press("ctrl+z", "ctrl+z")
	if got := mapfile.Text(games.All.Default(), u.painted()); got != first || ask(u.active.tab).Modified {
		t.Errorf("undone to %s", got)
	}
}

func TestAMapsDraftReturnsAndAMalformedMapOpensAsTextAtItsError(t *testing.T) {
	u := firstStart(t)
	path := u.open("maps/crucible.map.json")
	saved := u.readFile(path)
	u.press("5")
	u.stroke(u.painted().Spawns[0])
	u.see("is in lava")
	draft := mapfile.Text(games.All.Default(), u.painted())
	u.leave()

	u = start(t, u.config)
	u.see("is in lava")
	if got := mapfile.Text(games.All.Default(), u.painted()); got != draft || u.readFile(path) != saved {
		t.Errorf("recovered %s", got)
	}
	u.press("ctrl+s") // a map with problems can be saved
	u.await("the save", func() bool { return u.readFile(path) == draft })

	broken := filepath.Join(u.root, workspace.MapsFolder, "broken.map.json")
	u.saveElsewhere(broken, "{\"format\": 1, \"game\": \"ritual\", \"grid\": [\n\"..\",\n\".x\"]}")
	u.clickAt(u.seeIn(u.explorer.List, "broken.map"), "1")
	u.see("row 1, column 1: character 'x' is not a tile")
	u.see("Ln 3, Col 3")
}
