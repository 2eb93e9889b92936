package tournament

import (
	"os"
	"testing"

	"grimoire/arena"
)

func TestOnlyASavedBotEntersAndOnlyALiveTournament(t *testing.T) {
	for name, c := range map[string]struct {
		code          string
		live, entered bool
	}{
		"saved":     {"50", true, true},
		"broken":    {"function (", true, true},
		"unchanged": {"1", true, false},
		"emptied":   {"", true, false},
		"deleted":   {"", true, false},
		"not live":  {"50", false, false},
	} {
		t.Run(name, func(t *testing.T) {
			path, plan, calls := newPath(t), planOf(t, League, 6, "1", "2", "3"), 0
			plan.Live = c.live
			editing := scorer(func(setup arena.Setup) arena.Result {
				calls++
				if calls == 4 { // the first match of the second round
					save(t, plan.Bots[0], c.code)
					if name == "deleted" {
						check(t, os.Remove(plan.Bots[0]))
					}
				}
				return byStrength(setup)
			})
			cup := play(t, path, plan, Options{Scorer: editing, Jobs: 1, Sources: plan.Bots})
			players := cup.Report(0).Players
			if !c.entered {
				if len(players) != 3 || players[0].Matches != 18 {
					t.Error(exports(t, cup))
				}
				return
			}
			if len(players) != 4 || players[3].Name != "a v2" || players[0].Matches != 6 || players[3].Matches != 12 ||
				!players[0].Replaced {
				t.Fatal(exports(t, cup))
			}
			// A kill can leave a version in the file, but not the matches before its first.
			want := exports(t, cup)
			cup.Close()
			playSome(t, path, plan, 2)
			if got := exports(t, play(t, path, plan, Options{Scorer: byStrength, Sources: plan.Bots})); got != want {
				t.Errorf("continued: %s\nwant %s", got, want)
			}
		})
	}
}

func TestAnEditWhileStoppedWaitsForTheRoundToEnd(t *testing.T) {
	path, plan := newPath(t), planOf(t, League, 3, "1", "2", "3")
	plan.Live = true
	playSome(t, path, plan, 4)
	save(t, plan.Bots[1], "50")
	if players := play(t, path, plan, Options{Scorer: byStrength, Sources: plan.Bots}).Players(); len(players) != 4 ||
		players[3].Since != 2 {
		t.Errorf("got %+v", players)
	}
}
