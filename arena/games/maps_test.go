package games_test

import (
	"io/fs"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
	"grimoire/assets"
)

func TestGeneratedMapsArePlayableRepeatableAndSurviveSaving(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		info := game.Info()
		rapid.Check(t, func(r *rapid.T) {
			blueprint := arena.UsualBlueprint(game, rapid.Int64().Draw(r, "seed"))
			blueprint.Size = rapid.IntRange(info.DefaultSide, min(info.DefaultSide+10, info.MaxSide)).Draw(r, "size")
			blueprint.Players = rapid.IntRange(info.MinSeats, info.MaxSeats).Draw(r, "players")
			blueprint.Symmetry = grid.Symmetry(rapid.IntRange(1, int(grid.Eightfold)).Draw(r, "symmetry"))
			densities := rapid.IntRange(0, gamemap.MaxDensity)
			blueprint.Densities = rapid.SliceOfN(densities, len(info.Tiles), len(info.Tiles)).Draw(r, "densities")
			m, err := arena.Generate(game, blueprint)
			if err != nil {
				r.Fatal(err)
			}
			text := mapfile.Text(game, m)
			if again := must(arena.Generate(game, blueprint)); mapfile.Text(game, again) != text {
				r.Fatal("the same blueprint gives another map")
			}
			read, _, problems := mapfile.Check(catalog, "a.map.json", text)
			if problems.Err() != nil || read.Seats(info) != blueprint.Players || mapfile.Text(game, read) != text {
				r.Fatal(problems, text)
			}
		})
	})
}

func TestBundledMapsHaveNoProblemsSurviveSavingAndCanBePlayed(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		files := must(fs.Glob(assets.Samples, "maps/"+game.Info().Name+"/*"))
		if game.mapSeats > 0 && len(files) < 5 {
			t.Errorf("the maps are %v", files)
		}
		for _, file := range files {
			text := string(must(assets.Samples.ReadFile(file)))
			m, named, problems := mapfile.Check(catalog, file, text)
			if len(problems) > 0 {
				t.Fatal(problems)
			}
			if named != game.Game || m.Seats(game.Info()) < game.mapSeats || mapfile.Text(game, m) != text {
				t.Errorf("%s is for another game, has too few seats, or changes when it is saved", file)
			}
			setup := arena.Setup{Map: m, Settings: arena.Settings{arena.MaxTicksSetting: 3}}
			if err := setup.Complete(game); err != nil {
				t.Fatal(file, err)
			}
			wantNoErrors(t, game.play(t, setup).Result)
		}
	})
}
