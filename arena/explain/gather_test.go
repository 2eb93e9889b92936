package explain_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/explain"
	"grimoire/arena/games"
	"grimoire/arena/grid"
)

func TestADeathIsBlamedOnWhatDidIt(t *testing.T) {
	fog := arena.Settings{"fog_start": 2, "fog_interval": 1, "fog_damage": 100}
	for name, c := range map[string]struct {
		row, a, b      string
		settings       arena.Settings
		deaths, losses string
		killer         int
	}{
		"a punch":          {".....", `return punch("right")`, ``, nil, "punch, by a ×1", "", 0},
		"a push into lava": {"...!.", `return push("right")`, ``, nil, "lava, by a ×1", "", 0},
		"a push into fog": {
			"....", `if world.tick == 5 then return push("right") end`, ``, fog, "fog, by a ×1", "", 0,
		},
		"the fog, after a punch": {
			".....", `if world.tick == 0 then return punch("right") end`, `return move("right")`, fog, "fog ×1", "", -1,
		},
		"a broken bot that was hurt": {
			".....", `if world.tick == 0 then return punch("right") end`, `error("oops")`, nil,
			"resignation ×1", "", -1,
		},
		"only a minion": {
			".....", `return world.tick == 0 and move("up") or punch("right")`,
			`if world.tick == 0 then return summon("cat", "up", "rest") end`, nil, "", "punch ×1", -1,
		},
	} {
		t.Run(name, func(t *testing.T) {
			match := duel(t, c.row, c.a, c.b, c.settings)
			report := reportOf(t, "b", match)
			equal(t, "deaths", labels(report, explain.Deaths), c.deaths)
			equal(t, "losses", labels(report, explain.Losses), c.losses)
			line, err := match.record.Timeline(match.game.Info())
			check(t, err)
			equal(t, "the inquest", explain.NewInquest(line).KillerOf(2), c.killer)
		})
	}
}

func TestADeathHasItsTickAndTile(t *testing.T) {
	match := duel(t, "...!.", `if world.tick == 7 then return push("right") end`, ``, nil)
	report := reportOf(t, "b", match)
	want := explain.Moment{Tick: 7, Seat: 1, Entity: 2, Value: 1, Lost: true}
	want.Behind = match.record.Result.Seats[0].Points - match.record.Result.Seats[1].Points
	equal(t, "the moment", report.Findings[0].Example, want)
	equal(t, "the tile", report.Heat[0].Tiles[0].At, grid.Point{X: 3, Y: 1})
	equal(t, "damage taken", labels(report, explain.Taken), "lava ×100")
	equal(t, "damage dealt", labels(reportOf(t, "a", match), explain.Dealt), "lava ×100")
}

func TestMistakesAreGroupedByReasonAndByLine(t *testing.T) {
	report := reportOf(t, "b", duel(t, ".....", ``, `if world.tick == 0 then return summon("cat", "up", "bad") end
		if world.tick < 5 then return punch(world.tick % 2 == 0 and "right" or "down") end
		if world.tick < 8 then error("at " .. world.tick) end
		if world.tick < 10 then return summon("wolf", "down", "rest") end`, arena.Settings{"wolf_cost": 500}))
	equal(t, "impossible orders", labels(report, explain.Impossible),
		"could not punch: nobody is there ×4; could not summon a wolf: it costs N mana, and there is only N ×2")
	equal(t, "errors", labels(report, explain.Errors), "bot.lua:4: at 5 ×3")
	equal(t, "the fault", report.Table(explain.Faults).Figures[0].Place.String(), "bad.minion:2")
	equal(t, "deaths", labels(report, explain.Deaths), "")
}

func TestTurnsAreCounted(t *testing.T) {
	report := reportOf(t, "a", duel(t, ".....",
		`if world.tick < 10 then return move(world.tick % 2 == 0 and "up" or "down") end`, ``, nil))
	unspent := report.Table(explain.Unspent).Figures
	equal(t, unspent[0].Name, unspent[0].Value, 1)
	equal(t, unspent[2].Name, unspent[2].Count, 29) // the last turn is given the benefit of the doubt
	equal(t, "where the idleness starts", unspent[2].Moments[0].Tick, 10)
	for _, lacking := range report.Table(explain.Measures).Figures {
		equal(t, "where to see the lack of "+lacking.Name, lacking.Moments[0].Tick, 39)
	}
}

func TestEndlessKindsOfMistakeStayWithinTheLimit(t *testing.T) {
	match := duel(t, ".....", ``,
		`if world.tick > 0 then loadstring(("\n"):rep(world.tick) .. "error(('x'):rep(900), 0)")() end
		return move("up")`, arena.Settings{"max_ticks": 300})
	total := 0
	for _, f := range reportOf(t, "b", match).Table(explain.Errors).Figures {
		total += f.Count
	}
	equal(t, "errors", total, match.record.Result.Seats[1].Errors)
	if len(match.facts) > 2000 {
		t.Errorf("%d bytes", len(match.facts))
	}
}

func TestABotChartsItsOwnFigures(t *testing.T) {
	match := duel(t, ".....", `draw.chart("quarter", world.tick / 4)`,
		`if world.tick == 0 then for i = 1, 20 do draw.chart("c" .. i, i) end end
		if world.tick == 1 then draw.chart("c1", 0/0) end
		if world.tick == 2 then draw.chart("c1", math.huge) end
		if world.tick == 3 then draw.chart(("n"):rep(41), 1) end`, nil)
	check(t, match.record.Verify(t.Context(), match.game))
	chart := reportOf(t, "a", match).Charts[0]
	equal(t, "least, mean and most", [3]float64{chart.Least, chart.Value, chart.Most}, [3]float64{0, 4.875, 9.75})
	equal(t, "its first point", chart.Other.Points[0], explain.Point{Tick: 2, Value: 0.375, Matches: 1})
	equal(t, "where it is greatest", chart.Moments[0].Tick, 39)
	equal(t, "charts kept", len(reportOf(t, "b", match).Charts), event.MaxCharts)
	equal(t, "notices", len(match.eventsIn(0, event.Printed)), 1)
	for tick, want := range []string{1: "finite", 2: "finite", 3: "40 bytes"} {
		if failed := match.eventsIn(tick, event.Failed); want != "" && !strings.Contains(failed[0].Text, want) {
			t.Errorf("tick %d: %s", tick, failed[0].Text)
		}
	}
}

func shortMatch(t testing.TB, game arena.Game) played {
	return play(t, game, arena.Setup{Seed: 3, Settings: arena.Settings{"max_ticks": 400}})
}

func TestFactsAgreeWithTheResultAndTheStoryInEveryGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a long match of each game")
	}
	for _, game := range games.All {
		match := shortMatch(t, game)
		setup, info := &match.record.Setup, game.Info()
		if !bytes.Equal(match.facts, explain.Gather(info, setup.Map.Terrain, len(setup.Bots), match.record.Chunks)) {
			t.Errorf("%s: the record gives other facts than the match did", info.Name)
		}
		line, err := match.record.Timeline(info)
		check(t, err)
		story := slices.Collect(explain.Events(line, setup.SeatNames()))
		for seat, name := range setup.SeatNames() {
			report, balance := reportOf(t, name, match), 0
			equal(t, name+"'s points", report.Points, float64(match.record.Result.Seats[seat].Points))
			for _, e := range story {
				if e.Type == "death" && *e.Seat == seat && e.Kind == info.Kinds[info.Body].Name {
					balance++
				}
			}
			for _, f := range report.Table(explain.Deaths).Figures {
				balance -= f.Count
				if f.Killer == "" && f.Name != "fog" {
					t.Errorf("%s: nobody is to blame for %s", info.Name, f.Name)
				}
			}
			equal(t, name+"'s deaths in the story, less those in the report", balance, 0)
		}
	}
}

func TestDamagedFactsAreRefusedOrHarmless(t *testing.T) {
	match := duel(t, "...!.", `draw.chart("c", world.tick) return push("right")`, `error("oops")`, nil)
	info := match.game.Info()
	rapid.Check(t, func(r *rapid.T) {
		data := slices.Clone(match.facts)
		for range rapid.IntRange(1, 3).Draw(r, "changes") {
			data[rapid.IntRange(0, len(data)-1).Draw(r, "at")] = rapid.Byte().Draw(r, "byte")
		}
		var facts explain.Facts
		if facts.Unpack(info, 2, match.facts[:rapid.IntRange(0, len(data)-1).Draw(r, "cut")]) == nil {
			r.Fatal("facts that are cut short were read")
		}
		if facts.Unpack(info, 2, data) != nil {
			return
		}
		for seat := range 2 {
			explainer := explain.NewExplainer(info, "a")
			explainer.Add(explain.Match{Facts: &facts, Seat: seat, Names: []string{"a", "b"}})
			if _, err := json.Marshal(explainer.Report().Export()); err != nil {
				r.Fatal(err)
			}
		}
	})
}
