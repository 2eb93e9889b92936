package ritual_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
)

func TestImpossibleOrdersAreExplained(t *testing.T) {
	s := play(t, ".^.. ~0.1 .!..", arena.Settings{"wolf_cost": 101}, plan(
		`move("up")`, `move("left")`, `move("down")`, `punch("right")`, `summon("wolf", "right", "rest")`,
		`summon("dragon", "right", "rest")`, `push("right")`, `move("right")`))
	s.wantRefusals(
		"could not move up: a mountain is in the way", "could not move left: water is in the way",
		"could not move down: lava is in the way",
		"could not punch right: nobody is there",
		"could not summon a wolf right: it costs 101 mana, and there is only 100",
		"could not push right: the dragon flies", "could not move right: a dragon is in the way")
}

func TestWaterCostsATurnAndItsMana(t *testing.T) {
	s := play(t, "..^.. ^01~. .....", nil, plan("", `push("right")`),
		plan(`summon("cat", "down", "rest")`, `move("right")`))
	s.wantBoard(2, "summoner 1,1 100", "summoner 2,1 100", "cat 2,2 20") // NW is a mountain, so W
	if mana := s.after(2).Entities[1].Stats[ritual.StatMana]; mana != 81 {
		t.Errorf("mana %d", mana)
	}
}

func TestTheFogTakesARingEveryTenTicksAndSparesTheCentre(t *testing.T) {
	s := play(t, "...... ...... ..01.. ...... ...... .....2", arena.Settings{"max_ticks": 80})
	for ticks, want := range map[int]int{20: 0, 21: 1, 30: 1, 31: 2, 80: 2} {
		if got := s.after(ticks).Zone; got != want {
			t.Errorf("after %d ticks the fog is %d thick", ticks, got)
		}
	}
	s.wantBoard(25, "summoner 2,2 100", "summoner 3,2 100", "summoner 5,5 20")
	s.wantSeats("1 10 0", "1 10 0", "3 5 0")
}

func TestSurvivorsRankByLifeThenMana(t *testing.T) {
	play(t, "01.2.3 ......", nil, plan(`punch("right")`), plan(), plan(`summon("cat", "down", "rest")`)).
		wantSeats("1 10 0", "4 4 0", "3 5 0", "1 10 0")
}

func TestAKillHealsAndEndsTheMatchAtOnce(t *testing.T) {
	s := play(t, "01 ..", arena.Settings{"punch_damage": 60, "kill_points": 2},
		plan(`punch("right")`, `punch("right")`), plan(`punch("left")`, `punch("left")`))
	s.wantBoard(2, "summoner 0,0 90")
	s.wantSeats("1 12 1", "2 7 0")
	if s.record.Result.Ticks != 2 {
		t.Errorf("%d ticks", s.record.Result.Ticks)
	}
}

func TestAnArrowSlowsAndStrikesOnce(t *testing.T) {
	s := play(t, "0.~~!!..1 .........", nil, plan(`summon("arrow", "right", "go", {8, 0})`))
	for ticks, at := range []string{"1,0", "4,0", "6,0", "7,0"} {
		s.wantBoard(ticks+1, "summoner 0,0 100", "summoner 8,0 100", "arrow "+at+" 1")
	}
	s.wantBoard(5, "summoner 0,0 100", "summoner 8,0 75")
}

func TestAnArrowKillsADragonAndAnArmadilloStopsOne(t *testing.T) {
	for kind, left := range map[string][]string{"dragon": nil, "armadillo": {"armadillo 3,0 175"}} {
		s := play(t, "0...1 ^^^^^", nil, plan(`summon("arrow", "right", "go", {4, 0})`),
			plan(`summon("`+kind+`", "left", "rest")`))
		s.wantBoard(2, append([]string{"summoner 0,0 100", "summoner 4,0 100"}, left...)...)
	}
}

func TestAWolfBitesWalkersAndHowlsAtAll(t *testing.T) {
	play(t, "0.1 ...", nil, plan(`summon("wolf", "right", "go", {2, 0})`)).
		wantBoard(2, "summoner 0,0 100", "summoner 2,0 75", "wolf 1,0 30")
	play(t, "0..1 ^^^^", nil, plan(`summon("wolf", "right", "go", {3, 0})`), plan(`summon("dragon", "left", "rest")`)).
		wantBoard(3, "summoner 0,0 100", "summoner 3,0 100", "wolf 1,0 30", "dragon 2,0 1")
	s := play(t, "0...12 ......", arena.Settings{"wolf_howl_damage": 10}, plan(`summon("wolf", "right", "use", 0)`),
		plan(`summon("dragon", "down", "rest")`))
	s.wantBoard(9, "summoner 0,0 100", "summoner 4,0 70", "summoner 5,0 100", "wolf 1,0 30")
	s.wantRefusals("could not use its ability: it has no uses left")
}

func TestAMoleDigsAndRaises(t *testing.T) {
	s := play(t, "0.^*.1 ..~~~~ ......", nil,
		plan(`summon("mole", "right", "go", {4, 0})`, `summon("mole", "down", "use", 1)`))
	if got := s.after(5).Terrain.Rows(); !slices.Equal(got, []string{"...*..", "..~~~~", "^....."}) {
		t.Errorf("terrain %q", got)
	}
	if got := s.after(1).Terrain.Rows()[0]; got != "..^*.." {
		t.Errorf("seeking back left %q", got)
	}
}

func TestASpectreDriftsWaitsAndFades(t *testing.T) {
	s := play(t, "0.^1 ....", nil, plan(`summon("spectre", "right", "go", {-5, -5})`), plan("", "", "", `move("down")`))
	s.wantBoard(4, "summoner 0,0 100", "summoner 3,1 100", "spectre 2,0 10")
	s.wantBoard(5, "summoner 0,0 100", "summoner 3,1 100", "spectre 3,0 10")
	s.wantBoard(6, "summoner 0,0 100", "summoner 3,1 100")
}

func TestAMouseFoolsACatForTwentyRuns(t *testing.T) {
	s := play(t, "0......1. .........", arena.Settings{"cat_vision": 2, "max_ticks": 30, "fog_start": 99},
		plan(`summon("cat", "right", "look", {8, 0})`), plan(`summon("mouse", "right", "rest")`))
	want := append(slices.Repeat([]string{"5 false 0 100"}, 21), "5 false null null")
	s.wantLog(want...)
}

func TestABushHidesFromACatOnlyWithinItsVision(t *testing.T) {
	for distance, want := range map[int]string{
		11: "5 false 0 100", 10: "3 false null null", 3: "3 false null null", 2: "3 false 0 100",
	} {
		board := "0" + strings.Repeat(".", distance) + "*1 " + strings.Repeat(".", distance+3)
		watch := fmt.Sprintf(`summon("cat", "right", "look", {%d, 0})`, distance+1)
		play(t, board, nil, plan(watch), plan(`move("left")`)).wantLog(want)
	}
}

func TestAMinionWithNoPathStays(t *testing.T) {
	s := play(t, "0.~1 ..~.", nil, plan(`summon("wolf", "right", "go", {3, 0})`, `summon("cat", "down", "go", {9, 0})`))
	s.wantBoard(3, "summoner 0,0 100", "summoner 3,0 100", "wolf 1,0 30", "cat 0,1 20")
	s.wantRefusals("could not move to (3, 0): no path leads there", "could not move to (3, 0): no path leads there",
		"could not move to (9, 0): it is off the map")
}

func TestDistantLiquidAndFogShow(t *testing.T) {
	play(t, "0....! .1....", arena.Settings{"cat_vision": 1, "fog_start": 0, "fog_damage": 0},
		plan(`summon("cat", "right", "look", {5, 0})`)).wantLog("6 false null null")
	play(t, "0....! ...... .1....", arena.Settings{"cat_vision": 1, "fog_start": 0, "fog_damage": 0},
		plan(`summon("cat", "right", "look", {5, 0})`)).wantLog("6 true null null")
}

func TestAFaultNamesItsLine(t *testing.T) {
	s := play(t, "0.1 ...", nil, plan(`summon("wolf", "right", "fault")`))
	s.wantLog("fault.minion:2: r1 is null, but Add needs an integer, a float or a string")
	s.wantBoard(2, "summoner 0,0 100", "summoner 2,0 100")
}

func TestOneSummonersMinionsCannotHoardMemory(t *testing.T) {
	s := play(t, "0"+strings.Repeat(".", 20)+" 1"+strings.Repeat(".", 20),
		arena.Settings{"gas": 1_000_000, "cat_cost": 0, "max_ticks": 10},
		`function tick() return summon("cat", "right", "hoard") end`)
	if faults := s.told(event.Faulted); len(faults) != 1 || !strings.Contains(faults[0], "at most 32 MiB") {
		t.Errorf("the ninth cat should be the first too many: %q", faults)
	}
}
