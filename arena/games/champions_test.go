package games_test

import (
	"path/filepath"
	"slices"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/grid"
	"grimoire/assets"
)

const champion = "champion"

// A trial is how a game's champion is tested.
type trial struct {
	// duels is how many it plays against each other bot, with settings that keep them cheap.
	duels    int
	settings arena.Settings
	// sides are those of the unusual maps that it must cope with.
	sides []int
}

var trials = map[string]trial{
	"treasure": {duels: 5, sides: []int{6, 25, 256}},
	"nodes":    {duels: 5, sides: []int{5, 20, 48}},
	"death": {
		duels: 1, sides: []int{12, 100},
		settings: arena.Settings{"field_size": 160, "team_size": 100, arena.MaxTicksSetting: 500},
	},
}

func eachChampion(t *testing.T, test func(*testing.T, subject, trial)) {
	for _, game := range catalog {
		if name := game.Info().Name; slices.Contains(assets.RivalNames(name), champion) {
			t.Run(name, func(t *testing.T) { test(t, subject{game, fixtures[name]}, trials[name]) })
		}
	}
}

func TestChampionsPlayWithoutErrorsOnUnusualMaps(t *testing.T) {
	eachChampion(t, func(t *testing.T, game subject, trial trial) {
		info := game.Info()
		bots := must(botcode.OpenAll(info.Name, []string{champion, champion}))
		for i, side := range trial.sides {
			blueprint := arena.UsualBlueprint(game, 1)
			blueprint.Size = side
			blueprint.Players = len(bots)
			if i%2 == 1 {
				blueprint.Symmetry = grid.NoSymmetry
			}
			setup := game.setup(1, 200, bots...)
			setup.Map = must(arena.Generate(game, blueprint))
			wantNoErrors(t, game.play(t, setup).Result)
		}
	})
}

func TestChampionsBeatTheBundledBotsAndTheTricks(t *testing.T) {
	if testing.Short() {
		t.Skip("plays whole matches")
	}
	eachChampion(t, func(t *testing.T, game subject, trial trial) {
		name := game.Info().Name
		tricks := must(filepath.Glob(filepath.Join(name, "testdata", "tricks", "*")))
		if len(tricks) < 3 {
			t.Fatalf("the tricks are %v", tricks)
		}
		for _, other := range slices.Concat(assets.BotNames(name), tricks) {
			if wins := trial.winsAgainst(t, game, other); 2*wins <= trial.duels {
				t.Errorf("the champion won %d of %d duels against %s", wins, trial.duels, other)
			}
		}
	})
}

func (trial trial) winsAgainst(t *testing.T, game subject, other string) (wins int) {
	for duel := range trial.duels {
		seat := duel % 2
		names := slices.Insert([]string{other}, seat, champion)
		setup := arena.Setup{
			Seed: int64(duel + 1), Settings: trial.settings, Bots: must(botcode.OpenAll(game.Info().Name, names)),
		}
		if err := setup.Complete(game); err != nil {
			t.Fatal(err)
		}
		result := game.play(t, setup).Result
		wantNoErrors(t, result)
		if result.Seats[seat].Place < result.Seats[1-seat].Place {
			wins++
		}
	}
	return wins
}
