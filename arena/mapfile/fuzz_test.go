package mapfile_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/assets"
	"grimoire/assets/source"
)

type idle struct{}

func (idle) Turn(_, _ int) control.Order { return "" }

func FuzzAMapIsRefusedOrCanBeSavedAndPlayed(f *testing.F) {
	f.Add(small)
	f.Add(`{"grid": ["A.R", ".PB"], "units": {"1": [[0, 0]], "2": [[2, 1]]}, "energy": {"1": 5}, "health": {"2": [30]}}`)
	samples, _ := filepath.Glob("testdata/*" + mapfile.Extension)
	for _, path := range samples {
		text, _ := os.ReadFile(path)
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, game, problems := mapfile.Check(games.All, "a", source.Decode([]byte(text)))
		if m == nil {
			if problems.Err() == nil {
				t.Error("no map and no error")
			}
			return
		}
		saved := mapfile.Text(game, m)
		again, _, err := mapfile.Parse(games.All, "a", saved)
		if err != nil || !reflect.DeepEqual(again.Scene(game.Info()), m.Scene(game.Info())) ||
			mapfile.Text(game, again) != saved {
			t.Fatalf("%v, or saving changes it: %s", err, saved)
		}
		bot, _ := botcode.Bundled(m.Game, assets.BotNames(m.Game)[0])
		setup := arena.Setup{Map: m, Bots: []botcode.Bot{bot, bot}, Settings: arena.Settings{"max_ticks": 2}}
		if setup.Complete(game) != nil {
			return
		}
		record, err := arena.Start(game, &setup).Record(t.Context(), idle{})
		if err == nil {
			_, err = record.Timeline(game.Info())
		}
		if err != nil {
			t.Error(err)
		}
	})
}
