package death

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/assets"
)

var middle = xy(60, 60)

func TestTheRulebooksMovePipe(t *testing.T) {
	s := stage(t, nil, []piece{{at: middle, life: `move(({"forward", "rightward", "leftward"})[tick])`}})
	want(t, "length", s.a(0).design.Pipe, 2)
	for tick, after := range []struct {
		pipe string
		at   grid.Point
	}{
		{"", middle}, {"up", middle}, {"right up", middle}, {"left right", xy(60, 59)}, {"left", xy(61, 59)},
		{"", xy(60, 59)},
	} {
		pipe := ""
		for _, move := range s.through(tick).a(0).pipe {
			pipe = strings.TrimSpace(move.direction.String() + " " + pipe)
		}
		want(t, fmt.Sprint("tick ", tick), fmt.Sprint(pipe, s.a(0).at), fmt.Sprint(after.pipe, after.at))
	}
}

func TestMovesShapesAndAnglesTurnWithTheTeam(t *testing.T) {
	p := piece{shape: "@# #.", life: at(1, `move("forward") print(facing, aim(x, y - 5))`) + at(2, `move("rightward")`)}
	s := stage(t, nil, []piece{p}, []piece{p}, []piece{p})
	var starts []grid.Point
	for _, side := range s.sides {
		starts = append(starts, side.units[0].at)
	}
	want(t, "log", s.through(5).log(), "up 0|down 180|right 270")
	for seat, step := range []grid.Point{xy(1, -1), xy(-1, 1), xy(1, 1)} {
		want(t, "place", s.sides[seat].units[0].at, starts[seat].Add(step))
	}
	want(t, "shape", s.enemy().squares, []grid.Point{{}, xy(-1, 0), xy(0, -1)})
}

func TestSizeAndWeightSlowAUnit(t *testing.T) {
	const run = `move("forward")`
	s := stage(t, arena.Settings{"bytes_per_square": 1000, "stride_bulk": 1000, "stride_base": 0}, []piece{
		{at: xy(20, 100), life: run}, {at: xy(30, 100), life: run, shape: "@# ##"},
		{at: xy(40, 100), life: run, code: strings.Repeat(" ", 3000)},
	}).through(42)
	want(t, "squares walked", []int{100 - s.a(0).at.Y, 100 - s.a(1).at.Y, 100 - s.a(2).at.Y}, []int{38, 9, 9})
}

func TestWeightIncludesWhatIsRequiredAndNothingElseCanBe(t *testing.T) {
	bot := botOf("a", piece{code: `require "lib" print(pcall(require, "sec" .. "ret"))`})
	bot.Files["lib.lua"], bot.Files["secret.lua"] = "return 1", "return 2"
	s := begin(t, setupOf(t, nil, bot, botOf("b", piece{}))).through(0)
	want(t, "weight", s.a(0).design.code.Weight, len(bot.Files["u0.lua"])+len("return 1"))
	wantIn(t, s.log(), "false", "plain name")
}

func TestEverySquareOfAUnitNeedsRoom(t *testing.T) {
	const run = `move("forward")`
	s := stage(t, nil, []piece{
		{at: middle, shape: "#@#", life: run + at(20, `print(blocked, can_move("forward"), can_move("leftward"))`)},
		{at: xy(61, 55)},
		{at: xy(95, 80), shape: "@#", life: run}, {at: xy(5, 5), life: run}, {at: homeB.Add(xy(0, 9)), life: run},
		{at: xy(20, 60), life: run}, {at: xy(20, 55), life: "die()"},
	}).through(20)
	for i, stop := range map[int]grid.Point{
		0: xy(60, 56), 2: xy(95, 72), 3: xy(5, 0), 4: homeB.Add(xy(0, 1)), 5: xy(20, 56),
	} {
		want(t, fmt.Sprint("unit ", i), s.a(i).at, stop)
	}
	want(t, "log", s.log(), "true false true")
}

func TestSidesTakeTurnsToWinASquare(t *testing.T) {
	var won []bool
	for tick := 1; tick <= 2; tick++ {
		step := at(tick, `move("forward")`)
		won = append(won, stage(t, nil, []piece{{at: xy(60, 61), life: step}}, []piece{{at: xy(60, 59), life: step}}).
			through(6).a(0).at == middle)
	}
	want(t, "won", won, []bool{false, true})
}

func TestBirthRunsOnceLifeEachTickAndDeathOnce(t *testing.T) {
	const code = `function birth() print("birth", tick) end function death() print("death", tick, hp) broadcast("bye") fire(0, 1) move("forward") end`
	s := stage(t, nil, []piece{
		{at: middle, life: `print("life", tick)` + at(2, "die()"), code: code},
		{life: "if messages[1] then print(messages[1], tick) end"},
	}).through(9)
	want(t, "log", s.log(), "birth 0|life 1|life 2|death 3 0|bye 4")
	want(t, "corpse", fmt.Sprint(s.a(0).at, s.a(0).power), fmt.Sprint(middle, one))
}

func TestNothingTakesEffectBeforeTheNextTick(t *testing.T) {
	actor := piece{at: middle, life: at(1, `move("leftward") fire(0, 4) broadcast("hi") print(x, power, #messages)`)}
	watcher := piece{at: xy(60, 59), life: `print(tick, hp, #messages, env[0][1], env[2][0])`}
	s := stage(t, arena.Settings{"pipe_extra": 0}, []piece{actor, {at: xy(62, 59), life: "die()"}},
		[]piece{watcher}).through(3)
	want(t, "log", s.log(), "60 1 0|1 1 0 unit unit|2 1 1 unit nonunit|3 0.5 0 empty nonunit")
}

func TestAShotHitsWhateverItIsAimedAtEvenOnTheMove(t *testing.T) {
	for i := range 21 * 21 {
		target := middle.Add(xy(i%21-10, i/21-10))
		if target.Radius(middle) < 2 || i%3 != 0 {
			continue
		}
		life := at(1, `move("leftward")`) + at(3, fmt.Sprintf("fire(aim(%d, %d), 6)", target.X, target.Y))
		want(t, fmt.Sprint("hp at ", target),
			stage(t, nil, []piece{{at: middle, life: life}}, []piece{{at: target}}).through(8).enemy().hp, 375)
	}
}

func TestAnglesRunClockwiseFromForward(t *testing.T) {
	for angle, offset := range map[string]grid.Point{
		"0": xy(0, -9), "90": xy(9, 0), "-90": xy(-9, 0), "540": xy(0, 9), "26.6": xy(4, -8),
	} {
		s := stage(t, nil, []piece{{at: middle, life: at(1, "fire("+angle+", 4)")}}, []piece{{at: middle.Add(offset)}})
		want(t, angle, s.through(8).enemy().hp, 500)
	}
}

func TestAStrongerShotIsFasterLongerHarderAndDearer(t *testing.T) {
	for _, c := range []struct{ strength, reach, arrives, hp, power int }{
		{2, 10, 5, 625, 700}, {10, 26, 5, 125, 300}, {99, 26, 5, 125, 300},
	} {
		firer := []piece{{at: middle, life: at(1, fmt.Sprintf("fire(0, %d)", c.strength))}}
		s := stage(t, nil, firer, []piece{{at: xy(60, 60-c.reach)}})
		want(t, "power", s.through(1).a(0).power, c.power)
		want(t, "hp before", s.through(c.arrives-1).enemy().hp, one)
		want(t, "hp", s.through(c.arrives).enemy().hp, c.hp)
		s = stage(t, nil, firer, []piece{{at: xy(60, 59-c.reach)}}).through(9)
		want(t, "out of range", []int{s.enemy().hp, len(s.shots)}, []int{one, 0})
	}
}

func TestAShotLeavesTheOriginAndHitsAnySquare(t *testing.T) {
	s := stage(t, nil, []piece{{at: middle, shape: "### ..@", life: at(1, "fire(0, 4)")}},
		[]piece{{at: xy(62, 52), shape: "@###"}}).through(5)
	want(t, "hp", []int{s.a(0).hp, s.enemy().hp}, []int{one, 800})
	want(t, "power", s.a(0).power, 840)
}

func TestAUnitCannotStepThroughAShot(t *testing.T) {
	s := stage(t, nil, []piece{{at: middle, life: at(1, "fire(0, 4)")}},
		[]piece{{at: xy(60, 55), life: at(1, `move("forward")`)}}).through(5)
	want(t, "hp", s.enemy().hp, 500)
}

func TestAUnitDiesAtNoHPAndItsKillerIsCredited(t *testing.T) {
	s := stage(t, nil, []piece{{at: middle, life: "fire(0, 4)"}},
		[]piece{{at: xy(60, 58), code: `function death() print("dead") end`}, {}}).through(6)
	want(t, "end", fmt.Sprint(s.enemy().dead, s.run.Result().Seats[0].Kills, s.log()), fmt.Sprint(true, 1, "dead"))
}

func TestHPReturnsOnlyWhileAUnitIsNotHit(t *testing.T) {
	s := stage(t, arena.Settings{"damage": 50}, []piece{{at: middle, life: at(1, "fire(0, 4)") + at(20, "fire(0, 4)")}},
		[]piece{{at: xy(60, 58)}})
	for _, c := range [][2]int{{2, 900}, {12, 900}, {13, 950}, {21, 850}, {31, 850}, {32, 900}, {200, one}} {
		want(t, fmt.Sprint("hp in tick ", c[0]), s.through(c[0]).enemy().hp, c[1])
	}
}

func TestAUnitOutOfPowerWaitsUntilItHasEnough(t *testing.T) {
	s := stage(t, nil, []piece{{at: middle, life: "fire(0, 4)"}})
	for _, c := range [][2]int{{1, 600}, {2, 200}, {3, 0}, {6, 0}, {7, 100}, {13, 200}, {18, 200}, {19, 300}, {20, 0}} {
		want(t, fmt.Sprint("power in tick ", c[0]), s.through(c[0]).a(0).power, c[1])
	}
}

func TestCorpsesAndRockBlockShotsAndSightButUnitsOnlyShots(t *testing.T) {
	const look = "print(env[0][-2], env[0][-3], env[0][-4], clear_shot(x, y - 4), (nearest_enemy()), #nearby()) " +
		"fire(0, 4)"
	for life, seen := range map[string]string{
		"die()": "nonunit nil nil false nil 0", "": "unit empty unit false 60 2",
	} {
		s := stage(t, nil, []piece{{at: middle, life: at(2, look)}, {at: xy(59, 58), shape: "@##", life: life}},
			[]piece{{at: xy(60, 56)}}).through(6)
		want(t, "seen", s.log(), seen)
		want(t, "hp", s.enemy().hp, one)
	}
	s := stage(t, nil, []piece{{at: xy(100, 73), life: at(1, "print(env[0][-2], env[0][-10]) fire(0, 9)")}},
		[]piece{{at: xy(100, 63)}}).through(6)
	want(t, "rock", fmt.Sprint(s.log(), s.enemy().hp), "nonunit nil1000")
}

func TestEnvReachesAsFarAsVision(t *testing.T) {
	look := at(1,
		"print(x, y, env[0][0], env[5][-5], env[6][0], env[0][-6], env[0.5][0], env[0][4], env[-3][0], env[-4][0])")
	s := stage(t, arena.Settings{"vision": 5}, []piece{
		{at: xy(2, 60), life: look}, {at: xy(2, 64)}, {at: homeA.Add(xy(1, 0)), life: at(1, "print(env[-1][0])")},
	})
	want(t, "log", s.through(1).log(), "2 60 unit empty nil nil nil unit nonunit nil|nonunit")
}

func TestUnitsKnowEveryBaseAndHearEveryTeam(t *testing.T) {
	life := at(1, "broadcast(team .. id) print(bases.a.x, bases.a.y, bases.b[1], bases.b[2])") +
		" if tick > 1 then print(table.concat(messages), table.concat(senders)) end"
	s := stage(t, nil, []piece{{life: life}}, []piece{{life: life}}).through(3)
	want(t, "log", s.log(), "68 116 68 12|68 116 68 12|a1b1 ab|a1b1 ab| | ")
}

func TestUnitsTakeTurnsToBeHeardAndTheUnheardAreNotRecorded(t *testing.T) {
	talker := piece{life: "broadcast(id)"}
	s := stage(t, arena.Settings{"messages_per_tick": 2}, []piece{talker, talker, talker},
		[]piece{{life: "print(table.concat(messages))"}}).through(4)
	want(t, "log", s.log(), "|31|23|12")
	for _, e := range s.events {
		if e.Type == event.Ordered {
			want(t, "broadcasts in "+e.Text, strings.Count(e.Text, `"`), 2)
		}
	}
}

// raider takes a flag in tick 2, with the weakest of shots.
var raider = piece{at: homeB.Add(xy(0, 2)), life: at(1, "fire(0, 0.1)")}

func TestAFlagIsTakenByAShotAndCountsOnlyAtHome(t *testing.T) {
	p := raider
	p.life += at(2, "print(flag)") + at(3, "print(flag)") + at(5, "fire(0, 1)") + at(9,
		"print(flag)") + at(11, "print(flag)")
	s := stage(t, nil, []piece{
		p, {at: homeB.Add(xy(2, 0)), life: "fire(270, 1)"}, {at: homeA.Add(xy(0, 2)), life: "fire(0, 1)"},
	}, []piece{{at: middle}}, []piece{{at: xy(30, 30)}})
	want(t, "flags", []int{s.through(4).a(0).flag, s.a(1).flag, s.a(2).flag}, []int{2, 2, 0})
	s.field.move(s.a(0), s.sides[2].base.at.Add(xy(0, 1))) // it holds only one
	s.through(8).field.move(s.a(0), homeA.Add(xy(5, -4)))
	want(t, "too far", s.through(9).sides[0].captures, 0)
	s.field.move(s.a(0), homeA.Add(xy(4, -4)))
	want(t, "points", s.through(11).run.Result().Seats[0].Points, 1)
	want(t, "log", s.log(), "|b|b|")
}

func TestACarrierMustGetHomeAlive(t *testing.T) {
	p := raider
	p.life += at(4, "die()")
	s := stage(t, nil, []piece{p, {}}, []piece{{at: middle}})
	s.through(3).field.move(s.a(0), homeA.Add(xy(1, 1)))
	want(t, "captures", s.through(9).sides[0].captures, 0)
}

func TestABaseWalledInByCorpsesNeitherGivesNorTakesFlags(t *testing.T) {
	pieces := []piece{raider}
	for _, direction := range clockwise {
		pieces = append(pieces, piece{at: homeA.Step(direction), life: "die()"})
	}
	s := stage(t, nil, pieces, []piece{{at: homeA.Add(xy(3, 3)), life: "fire(aim(bases.a.x, bases.a.y), 1)"}})
	s.through(3).field.move(s.a(0), homeA.Add(xy(-1, 1)))
	want(t, "captures and flag", []int{s.through(20).sides[0].captures, s.enemy().flag}, []int{0, 0})
}

func TestEveryWayToEnd(t *testing.T) {
	idle, leaving := []piece{{}, {}}, []piece{{life: at(3, "die()")}, {life: at(5, "die()")}}
	for name, c := range map[string]struct {
		settings arena.Settings
		teams    [][]piece
		ticks    int
		places   []int
	}{
		"ticks":          {arena.Settings{"max_ticks": 7}, [][]piece{idle, idle}, 7, []int{1, 1}},
		"deaths":         {arena.Settings{"deaths_to_end": 1}, [][]piece{leaving, idle}, 4, []int{2, 1}},
		"last team":      {nil, [][]piece{leaving, idle}, 6, []int{2, 1}},
		"two teams left": {arena.Settings{"max_ticks": 20}, [][]piece{leaving, idle, {{}}}, 20, []int{3, 1, 2}},
		"any team":       {arena.Settings{"teams_left": 7}, [][]piece{leaving, idle, idle}, 6, []int{3, 1, 1}},
		"alone plays on": {arena.Settings{"teams_left": 0, "max_ticks": 20}, [][]piece{leaving, idle},
			20, []int{2, 1}},
		"nobody": {arena.Settings{"teams_left": 0}, [][]piece{leaving, leaving}, 6, []int{1, 1}},
		"flags over size": {arena.Settings{"captures_to_win": 1, "home_radius": 64},
			[][]piece{{{at: xy(12, 70), life: "fire(0, 1)"}}, idle, idle}, 3, []int{1, 2, 2}},
	} {
		s := stage(t, c.settings, c.teams...).through(99)
		want(t, name, fmt.Sprint(s.run.Ticks(), s.places()), fmt.Sprint(c.ticks, c.places))
	}
}

func TestAGameEndsWithAResultWhenItsRecordIsNearlyFull(t *testing.T) {
	s := stage(t, nil, []piece{{life: `move("forward")`}}).through(3)
	s.recorded = fullRecord - 1
	want(t, "end", fmt.Sprint(s.through(99).run.Ticks(), s.places()), "5 [1 1]")
}

func TestAFormationTurnsWithTheTeamAndKeepsToItsOwnGround(t *testing.T) {
	bot := botOf("a", piece{})
	bot.Files[botcode.TeamFile] = `{"format": 1, "units": [{"name": "u0", "count": 4, "shape": ["@"], "at": [[2, -9], [2, -9], [0, -100]]}]}`
	s := begin(t, setupOf(t, nil, bot, bot))
	want(t, "places", []grid.Point{s.a(0).at, s.enemy().at}, []grid.Point{homeA.Add(xy(2, -9)), homeB.Add(xy(-2, 9))})
	for i := 1; i < 4; i++ {
		want(t, "ring", s.a(i).at.Radius(homeA), 3)
	}
}

func TestEachUnitHasItsOwnBudget(t *testing.T) {
	const work = `for i = 1, 8000 do end move("forward")`
	s := stage(t, nil, []piece{
		{at: middle, life: `move("forward") while true do end`}, {at: xy(70, 60), life: work},
		{at: xy(80, 60), life: work},
	}).through(20)
	want(t, "rows", []int{s.a(0).at.Y, s.a(1).at.Y, s.a(2).at.Y}, []int{60, 42, 42})
	want(t, "errors", s.run.Result().Seats[0].Errors, MaxFailures)
	wantIn(t, s.log(), "instructions", "the unit is not called again")
}

func TestBadCallsSayWhatIsWrong(t *testing.T) {
	for call, message := range map[string]string{
		`move("forwad")`: `did you mean "forward"`, `fire(0, 0)`: "above 0", `fire(0/0, 1)`: "1e15",
		`fire(1e300, 1)`: "1e15", `fire()`: "number expected",
		`broadcast({})`: "string expected", `broadcast(("x"):rep(65))`: "64 bytes, not 65",
		`setting("visoin")`:         `did you mean "vision"`,
		`toward(("0"):rep(999), 1)`: "number expected", `env[0][0] = 1`: "index",
	} {
		wantIn(t, stage(t, nil, []piece{{life: call}}).through(1).log(), message)
	}
}

func TestABrokenTeamResignsAndComesLast(t *testing.T) {
	missing, malformed := botOf("a", piece{}), botOf("a")
	delete(missing.Files, "u0.lua")
	malformed.Files[botcode.TeamFile] = "{"
	for message, bot := range map[string]botcode.Bot{
		"u0.lua": missing, "JSON": malformed, "a team is a folder": {Name: "a", Entry: "bot.lua"},
		"none of its units": botOf("a", piece{code: "("}), "life()": botOf("a", piece{code: "life = nil"}),
		"oops": botOf("a", piece{life: `error("oops")`}, piece{life: `error()`}),
	} {
		setup := setupOf(t, arena.Settings{"max_ticks": 30, "deaths_to_end": 2, "teams_left": 0}, bot,
			botOf("b", piece{life: at(20, "die()")}), botOf("c", piece{}))
		setup.Forfeits = true
		s := begin(t, setup).through(99)
		want(t, message, fmt.Sprint(s.run.Ticks(), s.places(), s.sides[0].living), "30 [3 2 1] 0")
		wantIn(t, s.log(), message)
	}
}

func TestTheManualsUnitCapturesFlags(t *testing.T) {
	page, err := os.ReadFile("../../../docs/death.md")
	if err != nil {
		t.Fatal(err)
	}
	_, code, _ := strings.Cut(string(page), "```lua")
	code, _, _ = strings.Cut(code, "```")
	s := stage(t, nil, []piece{{code: code}}, []piece{{at: xy(5, 5)}}).through(250)
	want(t, "captures and log", fmt.Sprint(s.sides[0].captures, s.log()), "1")
}

// A team's folder must stand alone, so each has a copy of walk.lua.
func TestTheBundledTeamsWalkOutOfATrap(t *testing.T) {
	walk := assets.BotFiles(info.Name, info.Starter)["walk.lua"]
	for _, name := range assets.BotNames(info.Name) {
		want(t, name+" has the same walk.lua", assets.BotFiles(info.Name, name)["walk.lua"] == walk, true)
	}
	bot := botOf("a", piece{shape: ".@. ###", life: "walk(68, 40)", code: `walk = require "walk"`})
	bot.Files["walk.lua"] = walk
	setup := setupOf(t, nil, bot, botOf("b", piece{}))
	for _, tile := range []grid.Point{xy(6, 10), xy(6, 9), xy(7, 9), xy(8, 9), xy(9, 9), xy(10, 9), xy(10, 10)} {
		setup.Map.Terrain.Set(tile, Rock)
	}
	want(t, "place", begin(t, setup).through(300).a(0).at, xy(68, 40))
}
