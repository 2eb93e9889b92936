package treasure

import (
	"testing"

	"grimoire/arena/control"
	"grimoire/arena/grid"
)

func TestPlayersStartWholeAtTheirStashes(t *testing.T) {
	v := stage(t, "1../..2").look(1)
	expect(t, "player", v.You, PlayerView{Seat: 1, Name: "player 2", At: at(2, 1), Health: 100})
	expect(t, "stash", v.Stash.At, at(2, 1))
}

func TestAMoveIsOneTileInAnyOfEightDirections(t *testing.T) {
	for name, to := range map[string]grid.Point{
		"n": at(1, 0), "ne": at(2, 0), "e": at(2, 1), "SE": at(2, 2), "s": at(1, 2), "sw": at(0, 2),
		"w": at(0, 1), "nw": at(0, 0),
	} {
		s := stage(t, "..../.1.2/....")
		heading, _ := ParseHeading(name)
		s.play(Move(heading))
		expect(t, name, s.look(0).You.At, to)
	}
}

func TestCornersMayBeCut(t *testing.T) {
	s := stage(t, "1#./#.2")
	s.play(Move(grid.SouthEast))
	expect(t, "position", s.look(0).You.At, at(1, 1))
	expect(t, "facing", s.timeline.Last().Leader(&info, 0).Facing, grid.Right)
	expect(t, "problems", len(s.setup.Map.Problems(Rules{})), 0)
}

func TestImpossibleOrdersAreDiscarded(t *testing.T) {
	for order, why := range map[control.Order]refusal{
		Move(grid.North): refusedWall, Move(grid.South): refusedWall, Move(grid.East): refusedPlayer,
		Attack(grid.West): refusedNoTarget, Attack(grid.SouthEast): refusedNoTarget,
		PickUp: refusedNoTreasure, Drop: refusedEmptyDrop, Throw(grid.East): refusedEmptyThrow, "move up": refusedOrder,
	} {
		s := stage(t, "12/#.")
		before := s.look(0).You
		s.play(order)
		s.refused(0, why)
		expect(t, string(order), s.look(0).You, before)
		s.play()
		expect(t, "old messages", len(s.look(0).Messages), 0)
	}
}

func TestTheSeedSettlesWhoGetsATile(t *testing.T) {
	var wins [2]int
	for seed := range int64(100) {
		s := begin(t, Rules{}, drawn(t, "1.2/...", seed))
		s.play(Move(grid.East), Move(grid.West))
		winner := s.holder(s.cell(at(1, 0)).player).seat
		s.refused(1-winner, refusedPlayer)
		wins[winner]++
	}
	if min(wins[0], wins[1]) < 35 {
		t.Errorf("the seats won %v", wins)
	}
}

func TestTreasureCarriedHomeScoresTen(t *testing.T) {
	s := stage(t, "1../..2")
	s.lay(oldCoins, at(1, 0))
	s.lay(oldCoins, at(2, 0))
	s.play(Move(grid.East))
	s.play(PickUp)
	expect(t, "in hand", s.look(0).You.InHand, oldCoins)
	s.play(Move(grid.East))
	s.play(PickUp)
	s.refused(0, refusedFullHands)
	s.play(Drop)
	s.refused(0, refusedTileTaken)
	s.play(Move(grid.West))
	s.play(Move(grid.West))
	expect(t, "score before the drop", s.look(0).You.Score, 0)
	s.play(Drop)
	v := s.look(0)
	expect(t, "score, hoard and hand", [3]int{v.You.Score, v.Stash.Count, int(v.You.InHand)}, [3]int{10, 1, 0})
	s.play(PickUp)
	s.refused(0, refusedOwnStash)
}

func TestStealingCostsTheVictimTenAndPaysOnlyAtHome(t *testing.T) {
	s := stage(t, "12./...")
	s.hold(s.seats[1], oldCoins)
	s.play("", Drop)
	s.play("", Move(grid.East))
	s.play(Move(grid.East))
	s.play(PickUp)
	s.told(1, NoticeRobbed)
	expect(t, "scores", [2]int{s.seats[0].score, s.seats[1].score}, [2]int{0, 0})
	s.play(Throw(grid.West))
	expect(t, "scores", [2]int{s.seats[0].score, s.seats[1].score}, [2]int{10, 0})
	s.play(PickUp)
	s.refused(0, refusedNoTreasure)
}

func TestThrowsAndDrops(t *testing.T) {
	s := stage(t, "1.#/..2")
	s.hold(s.seats[0], oldCoins)
	s.play(Throw(grid.North))
	s.refused(0, refusedThrowAtWall)
	s.play(Throw(grid.SouthEast))
	expect(t, "thrown", s.look(0).Items[0], ItemView{at(1, 1), oldCoins})
	for _, order := range []control.Order{Move(grid.SouthEast), PickUp, Drop} {
		s.play(order)
	}
	expect(t, "dropped", s.look(0).Items[0], ItemView{at(1, 1), oldCoins})
	s.play(PickUp)
	s.play(Throw(grid.East))
	expect(t, "a gift to another's stash", s.seats[1].score, 10)
}

func TestACarrierCannotAttack(t *testing.T) {
	s := stage(t, "12/..")
	s.hold(s.seats[0], oldCoins)
	s.play(Attack(grid.East))
	s.refused(0, refusedLaden)
	expect(t, "health", s.seats[1].health, 100)
}

func TestAttacksLandBeforeMovesAndNeverHeal(t *testing.T) {
	s := stage(t, "12./...")
	s.play(Attack(grid.East), Move(grid.East))
	s.play()
	expect(t, "victim", s.look(1).You, PlayerView{Seat: 1, Name: "player 2", At: at(2, 0), Health: 90})
}

func TestTheTenthBlowKillsAndTheDeadRespawnEmptyHanded(t *testing.T) {
	s := stage(t, "1.2/...")
	s.hold(s.seats[1], oldCoins)
	s.play("", Move(grid.West))
	for range 9 {
		s.play(Attack(grid.East))
	}
	expect(t, "score", s.seats[0].score, 0)
	s.play(Attack(grid.East), Throw(grid.East))
	s.told(1, NoticeDied)
	expect(t, "victim", s.look(1).You, PlayerView{Seat: 1, Name: "player 2", At: at(2, 0), Health: 100})
	expect(t, "loot", s.look(1).Items[0].At, at(1, 0))
	killer := s.run.Result().Seats[0]
	expect(t, "points and kills", [2]int{killer.Points, killer.Kills}, [2]int{1, 1})
}

func TestTwoCanKillEachOther(t *testing.T) {
	s := stage(t, "12/..", "damage=100", "kill_points=3")
	s.play(Attack(grid.East), Attack(grid.West))
	expect(t, "scores", [2]int{s.seats[0].score, s.seats[1].score}, [2]int{3, 3})
}

func TestOnlyOneAttackerIsCreditedAndMovesComeBeforeRespawns(t *testing.T) {
	s := stage(t, "123/#4#", "damage=100")
	s.play(Attack(grid.East), "", Attack(grid.West), Move(grid.North))
	expect(t, "points", s.seats[0].score+s.seats[2].score, 1)
	expect(t, "the intruder", s.seats[3].at, at(1, 0))
	expect(t, "the nearest free tile", s.seats[1].at, at(1, 1))
}

func TestVisionIsTwoTilesThroughWalls(t *testing.T) {
	s := stage(t, "......./......./......./...1#.3/......./.....2./.......")
	s.lay(oldCoins, at(1, 1))
	s.lay(oldCoins, at(0, 1))
	s.play()
	v := s.look(0)
	expect(t, "tiles, players, stashes and items", [4]int{len(v.Tiles), len(v.Players), len(v.Stashes), len(v.Items)},
		[4]int{25, 1, 2, 1})
	expect(t, "the wall", v.Tiles[13], TileView{at(4, 3), true})
	scene, seen := s.timeline.Last(), 0
	sight := sightOf(scene, s.setup.Settings, scene.Leader(&info, 0))
	for i := range scene.Entities {
		if sight.Entity(&scene.Entities[i]) {
			seen++
		}
	}
	expect(t, "entities in Sight", seen, 5)
}

func TestTheGroundIsToppedUpToTheNumberOfPlayers(t *testing.T) {
	s := stage(t, "1.#./.2#./..#.", "treasure_per_player=1")
	expect(t, "at the start", len(s.look(1).Items), 2)
	s.move(s.seats[0], s.look(1).Items[0].At)
	s.play(PickUp)
	items := s.look(1).Items
	expect(t, "after a find", len(items), 2)
	expect(t, "within reach", max(items[0].At.X, items[1].At.X) < 2, true)
}

func places(s *scenario) (places [4]int) {
	for seat, result := range s.run.Result().Seats {
		places[seat] = result.Place
	}
	return places
}

func TestAfterAThousandTicksScoresRankAndResignersComeLast(t *testing.T) {
	s := stage(t, "12/34")
	s.hold(s.seats[1], oldCoins)
	s.hold(s.seats[3], oldCoins)
	s.play("", Drop, "", Drop)
	s.play("", "", "", control.Resign)
	for !s.Over() {
		s.play()
	}
	expect(t, "ticks", s.run.Ticks(), 1000)
	expect(t, "places", places(s), [4]int{2, 1, 2, 4})
}

func TestAMatchEndsWhenAllHaveResigned(t *testing.T) {
	s := stage(t, "12/3.")
	s.play(control.Resign, "", control.Resign)
	expect(t, "over", s.Over(), false)
	s.play("", control.Resign)
	expect(t, "over", s.Over(), true)
	expect(t, "places", places(s), [4]int{2, 1, 2})
}

func TestMapProblems(t *testing.T) {
	m := drawn(t, "1#2/.#.", 1).Map
	expect(t, "cut off", len(m.Problems(Rules{})), 2)
	m.Terrain.Set(m.Spawns[0], Wall)
	expect(t, "walled in", m.Err(Rules{}).Error(), "spawn 1 at (0, 0) is in a wall; move it onto floor")
}

func TestAHoardListsOnlyItsNewest(t *testing.T) {
	var h Hoard
	for i := range MaxListed + 5 {
		h.add(Treasure(2 + i%3))
	}
	expect(t, "listed", len(h.Treasures()), MaxListed)
	for i := MaxListed + 4; i >= 5; i-- {
		expect(t, "taken", h.take(), Treasure(2+i%3))
	}
	expect(t, "forgotten", h.take(), oldCoins)
}
