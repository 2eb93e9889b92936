package tournament

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"grimoire/arena"
	"grimoire/arena/games"
)

func TestEveryFormatContinuesFromAnyMatchAndFindsTheStrongest(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many tournaments")
	}
	for _, format := range Formats {
		t.Run(string(format), func(t *testing.T) {
			t.Parallel()
			plan := planOf(t, format, 2, "0", "30", "3")
			plan.Maps = nil
			whole := play(t, "", plan, Options{Scorer: byStrength, Jobs: 1})
			report := whole.Report(0)
			if report.Standings[0].Name != "b" || report.Matches != report.Planned || !report.Over {
				t.Errorf("%s: %s", format, exports(t, whole))
			}
			for stop := 0; stop < report.Matches; stop += 1 + stop/4 {
				path := newPath(t)
				playSome(t, path, plan, stop)
				if got := exports(t,
					play(t, path, plan, Options{Scorer: byStrength, Jobs: 8})); got != exports(t, whole) {
					t.Errorf("%s, continued after %d matches: %s", format, stop, got)
				}
			}
		})
	}
}

func TestCancellingLosesNothingEvenWithNoFile(t *testing.T) {
	plan := planOf(t, League, 20, "1", "2")
	cup, calls := begin(t, "", plan), 0
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := cup.Run(ctx, Options{Jobs: 1, Scorer: scorer(func(setup arena.Setup) arena.Result {
		calls++
		if calls == 9 {
			cancel()
		}
		return byStrength(setup)
	})})
	if _, cancelled := cup.Matches(ctx, All, MaxMatches); !errors.Is(err, context.Canceled) ||
		!errors.Is(cancelled, context.Canceled) {
		t.Fatalf("got %v and %v", err, cancelled)
	}
	check(t, cup.Run(t.Context(), Options{Scorer: byStrength}))
	if exports(t, cup) != exports(t, play(t, "", plan, Options{Scorer: byStrength})) {
		t.Error("the results differ")
	}
}

func TestASecondRunOnOneFileCountsNothingTwice(t *testing.T) {
	path, plan := newPath(t), planOf(t, League, 5, "1", "2")
	late := begin(t, path, plan)
	first := play(t, path, plan, Options{Scorer: byStrength})
	wantError(t, late.Run(t.Context(), Options{Scorer: byStrength}), path, "another Grimoire")
	if exports(t, late) != exports(t, first) {
		t.Error("the late one does not hold what the file does")
	}
	wantError(t, late.store.create(t.Context(), late), "another Grimoire")
}

func TestAnotherPlanIsRefusedAndTheFileUntouched(t *testing.T) {
	path, plan := newPath(t), planOf(t, League, 2, "1", "2", "3")
	playSome(t, path, plan, 2)
	before := contents(t, path)
	for cause, change := range map[string]func(*Plan){
		"format is league, not gauntlet": func(p *Plan) { p.Format = Gauntlet },
		"seed is 7, not 8":               func(p *Plan) { p.Seed = new(int64(8)) },
		"rounds is 2, not 3":             func(p *Plan) { p.Rounds = 3 },
		"seats is 3, not 2":              func(p *Plan) { p.Seats = 2 },
		"mode is fixed, not live":        func(p *Plan) { p.Live = true },
		"max_ticks is":                   func(p *Plan) { p.Set = []string{"max_ticks=3"} },
		"bots is 3, not 2":               func(p *Plan) { p.Bots = p.Bots[:2] },
		"1st bot is a":                   func(p *Plan) { p.Bots = []string{p.Bots[1], p.Bots[0], p.Bots[2]} },
		"maps is 1, not 0":               func(p *Plan) { p.Maps = nil },
		"1st map is crossroads": func(p *Plan) {
			p.Maps = []string{"../../assets/maps/ritual/warren.map.json"}
		},
	} {
		other := plan
		change(&other)
		_, err := Begin(t.Context(), games.All, path, other)
		wantError(t, err, path, cause)
		if contents(t, path) != before {
			t.Fatalf("%s: the file has changed", cause)
		}
	}
}

func TestTheStoredBotsPlayOnWhateverBecomesOfTheirFiles(t *testing.T) {
	plan := planOf(t, League, 3, "1", "2")
	folder := filepath.Dir(plan.Bots[0])
	t.Chdir(folder)
	check(t, os.Mkdir("stalker", 0o777)) // also the name of a bundled bot
	save(t, "stalker/bot.lua", "3")
	plan.Maps, plan.Bots = nil, []string{"a.lua", "b.lua", "stalker"}
	want := exports(t, play(t, "", plan, Options{Scorer: byStrength}))
	playSome(t, "cup", plan, 4)
	save(t, "a.lua", "100")
	check(t, errors.Join(os.Remove("b.lua"), os.RemoveAll("stalker")))
	plan.Seed = nil
	if edited := begin(t, "cup", plan).Edited(plan); len(edited) != 3 {
		t.Errorf("edited: %v", edited)
	}
	t.Chdir("..")
	for i, bot := range plan.Bots {
		plan.Bots[i] = filepath.Join(filepath.Base(folder), bot)
	}
	if got := exports(t,
		play(t, filepath.Join(folder, "cup"), plan, Options{Scorer: byStrength, Sources: plan.Bots})); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}
