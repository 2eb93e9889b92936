package ritual_test

import (
	"testing"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
)

// Each test here shows that a bug of the contest's engine is not ours.

func TestAPushOntoAnOccupiedTileDeletesNobody(t *testing.T) {
	s := play(t, "012. ....", nil, plan(`push("right")`))
	s.wantBoard(1, "summoner 0,0 100", "summoner 1,0 100", "summoner 2,0 100")
	s.wantRefusals("could not push right: a summoner is behind the summoner")
}

func TestAMinionInLavaDiesWithoutItsOwner(t *testing.T) {
	s := play(t, "0.!. ...1", nil, plan(`summon("cat", "right", "rest")`, `push("right")`))
	s.wantBoard(2, "summoner 0,0 100", "summoner 3,1 100", "cat 2,0 20")
	s.wantBoard(3, "summoner 0,0 100", "summoner 3,1 100")
}

func TestASummonDoesNotWrapAroundTheEdge(t *testing.T) {
	s := play(t, "0... ..1.", nil, plan(`summon("cat", "left", "rest")`, `summon("cat", "up", "rest")`))
	s.wantBoard(2, "summoner 0,0 100", "summoner 2,1 100")
	s.wantRefusals("could not summon a cat left: the edge of the map is in the way",
		"could not summon a cat up: the edge of the map is in the way")
}

func TestOrogenyBuriesNobody(t *testing.T) {
	s := play(t, "0.1 ...", nil, plan(`summon("mole", "right", "use", 3)`))
	s.wantBoard(3, "summoner 0,0 100", "summoner 2,0 100", "mole 1,0 40")
	if scene := s.after(3); scene.Terrain.At(grid.Point{X: 2}) != ritual.Desert ||
		scene.Entities[2].Stats[ritual.StatUses] != 3 {
		t.Errorf("terrain %q, mole %+v", scene.Terrain.Rows(), scene.Entities[2])
	}
}

func TestADistantPunchStealsNoKill(t *testing.T) {
	// Seat 0 pushes seat 2 into lava; before it burns, seat 1 punches toward it from two tiles away.
	s := play(t, "02!.1 .....", nil, plan(`push("right")`), plan(`punch("left")`))
	s.wantSeats("1 15 1", "1 10 0", "3 5 0")
}

func TestASummonerInFogAndLavaDiesOnce(t *testing.T) {
	s := play(t, ".!... .1.2. .0... ..... .....", arena.Settings{"fog_start": 0, "fog_damage": 100, "max_ticks": 3},
		plan("", `push("up")`))
	s.wantSeats("1 15 1", "3 5 0", "1 10 0")
	if deaths := s.told(event.Removed); len(deaths) != 1 || deaths[0] != "died in the fog" {
		t.Errorf("deaths: %q", deaths)
	}
}

func TestADeadSummonersDeadMinionsEraseNobody(t *testing.T) {
	// Seat 1's cat faults at (1, 1). Seat 2 steps onto that tile, and then seat 1 dies.
	s := play(t, "01!. 2...", nil, plan("", "", "", `push("right")`), plan(`summon("cat", "down", "fault")`),
		plan("", "", `move("right")`))
	s.wantBoard(4, "summoner 0,0 100", "summoner 1,1 100")
	s = play(t, "01!. 2...", nil, plan("", "", "", `push("right")`, `move("right")`, `punch("down")`),
		plan(`summon("cat", "down", "fault")`), plan("", "", `move("right")`))
	s.wantBoard(6, "summoner 1,0 100", "summoner 1,1 95")
}

func TestCatsDoNotTrackTheDead(t *testing.T) {
	// Seat 1 is nearest until it dies in the lava. The cat watches seat 2's tile.
	s := play(t, ".01!......2 ...........", arena.Settings{"cat_vision": 0},
		plan(`summon("cat", "left", "look", {10, 0})`, `push("right")`))
	s.wantLog("5 false null null", "5 false 0 100")
}

func TestABushIsJudgedFromTheObserver(t *testing.T) {
	// Seat 1 hides at (4, 0), far from seat 0, whose dragon flies to within two tiles.
	watcher := `function tick(world)
		local seen = 0
		for _, e in ipairs(world.entities) do if e.kind == "summoner" then seen = seen + 1 end end
		print(seen)
		if world.tick == 1 then return summon("dragon", "right", "go", {2, 0}) end
	end`
	play(t, "0...*1 ......", nil, watcher, plan(`move("left")`)).wantLog("1", "0", "1")
	// A minion that is far off sees nothing, though its summoner is near.
	play(t, ".0.*1 .....", nil, plan(`summon("cat", "left", "look", {3, 0})`), plan(`move("left")`)).
		wantLog("3 false null null")
}

func TestPassiveBotsCannotPlayForever(t *testing.T) {
	s := play(t, ".... .01. .... ....", arena.Settings{"max_ticks": 500})
	s.wantSeats("1 10 0", "1 10 0")
	if ticks, fog := s.record.Result.Ticks, s.after(500).Zone; ticks != 500 || fog != 1 {
		t.Errorf("%d ticks, fog %d", ticks, fog)
	}
}

func TestMapsAreFiftyTilesAndADragonLendsTen(t *testing.T) {
	m, err := arena.Generate(ritual.Rules{}, arena.UsualBlueprint(ritual.Rules{}, 1))
	if err != nil || m.Terrain.Width != 50 || m.Terrain.Height != 50 {
		t.Fatalf("%+v, %v", m, err)
	}
	play(t, "0............1 ..............", nil, `function tick(world)
		print((world.tile(11, 0)), (world.tile(12, 0)))
		return summon("dragon", "right", "rest")
	end`).wantLog("unseen\tunseen", "desert\tunseen")
}
