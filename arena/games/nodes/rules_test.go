package nodes_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/games/nodes"
	"grimoire/arena/grid"
)

func expect[T any](t rapid.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestMovesHappenAtOnce(t *testing.T) {
	for name, c := range map[string][4]string{
		"free steps":            {"A../..B", "1 move down", "1 move up", "..B/A.."},
		"a wall and the edge":   {"AX./..B", "1 move right", "1 move right", "AX./..B"},
		"one tile":              {"A.B/...", "1 move right", "1 move left", "A.B/..."},
		"one tile, one team":    {"A.A/..B", "1 move right, 2 move left", "", "A.A/..B"},
		"a swap":                {"AB./...", "1 move right", "1 move left", "AB./..."},
		"onto one that stays":   {"AB./...", "1 move right", "", "AB./..."},
		"after one that leaves": {"AB./...", "1 move right", "1 move right", ".AB/..."},
		"a stopped queue":       {"AA.B/....", "1 move right, 2 move right", "1 move left", "AA.B/...."},
		"a ring":                {"AB/BA", "1 move right, 2 move left", "1 move down, 2 move up", "BA/AB"},
		"nonsense":              {"A../..B", "1 move, 0 move down, 99 move down", "1 wait", "A../..B"},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, begin(t, board(t, c[0]), nil).play(control.Order(c[1]), control.Order(c[2])).picture(), c[3])
		})
	}
}

func TestAResourceGivesTenAndIsEmptyForTwentyTurns(t *testing.T) {
	s := begin(t, board(t, "AR./..B"), nil).play("1 gather", "")
	expect(t, s.told(event.Refused), "A's unit 1 cannot gather: it is not on a resource")
	expect(t, s.play("1 move right", "").energy(0), 10)
	for range 1 + 20 {
		expect(t, s.play("1 gather", "").energy(0), 20)
	}
	expect(t, s.play("1 gather", "").energy(0), 30)
	expect(t, s.play("1 move left", "").picture(), "Ar./..B")
}

func TestAttacksLandTogetherEverySecondTurn(t *testing.T) {
	s := begin(t, board(t, "AB/.."), nil)
	expect(t, s.play("1 attack", "1 attack").health(), []int{10, 10})
	expect(t, s.play("1 attack", "1 attack").health(), []int{10, 10})
	expect(t, s.play("1 attack", "1 attack").health(), nil)
	expect(t, s.verdict(), "A finished 1st in a draw; B finished 1st in a draw")
	expect(t, s.run.Result().Seats[1], arena.SeatResult{Place: 1, Points: 1, Kills: 1})
}

func TestAttacksComeAfterMovesAndReachOnlyEnemiesBeside(t *testing.T) {
	s := begin(t, board(t, "AB./A.."), nil)
	expect(t, s.play("1 attack, 2 attack", "1 move right").health(), []int{20, 20, 20})
	// The miss started no cooldown, and a diagonal is out of reach.
	expect(t, s.play("1 attack, 2 attack", "1 move left").health(), []int{20, 20, 10})
}

func TestAnAttackTakesItsDirectionOrTheWeakest(t *testing.T) {
	m := board(t, "BAB/...", `"health": {"2": [50, 30]}`)
	expect(t, begin(t, m, nil).play("1 attack", "").health(), []int{20, 50, 20})
	expect(t, begin(t, m, nil).play("1 attack left", "").health(), []int{20, 40, 30})
	expect(t, begin(t, m, nil).play("1 attack down", "").health(), []int{20, 50, 30})
}

func TestAScanChangesNothingAndWorksEveryThirdTurn(t *testing.T) {
	s := begin(t, board(t, "A./.B"), nil)
	for turn := range 7 {
		expect(t, s.play("1 scan", "").told(event.Acted) == "A's unit 1 scanned", turn%3 == 0)
	}
	expect(t, fmt.Sprintln(s.picture(), s.health(), s.energy(0)), "A./.B [20 20] 10\n")
}

func TestEveryNodeMustBeHeldFiveTurnsInARow(t *testing.T) {
	s := begin(t, board(t, "APP./.B.."), nil).play("1 move right", "").idle(9).play("1 move right", "").
		play("1 move right", "")
	expect(t, s.picture(), ".aaA/.B..")
	expect(t, s.idle(2).play("", "1 move up").play("", "1 move down").picture(), ".baA/.B..")
	expect(t, s.play("1 move left", "").play("1 move left", "").idle(3).verdict(), "")
	expect(t, s.idle(1).verdict(), "A finished 1st by holding every node")
}

func TestEnergyStopsAtAHundredAndWins(t *testing.T) {
	s := begin(t, board(t, "A./RB", `"energy": {"2": 95}`), nil).play("", "1 move left").play("", "1 gather")
	expect(t, s.energy(1), 100)
	expect(t, s.verdict(), "B finished 1st by energy")
	expect(t, s.run.Result().Seats, []arena.SeatResult{{Place: 2}, {Place: 1, Points: 2}})
}

func TestATeamWithNoUnitsLosesAndAKillCountsOnce(t *testing.T) {
	s := begin(t, board(t, "ABA/..."), arena.Settings{"unit_health": 5}).play("1 attack, 2 attack", "")
	expect(t, s.verdict(), "A finished 1st by elimination")
	expect(t, s.run.Result().Seats[0].Kills, 1)
}

func TestTheTiebreakerAfterAThousandTurns(t *testing.T) {
	for want, m := range map[string]*gamemap.Map{
		"A finished 1st on the tiebreak: more units": board(t, "AA/.B", `"health": {"2": [99]}`),
		"B finished 1st on the tiebreak: more health": board(t, "A./.B", `"health": {"2": [21]}`,
			`"energy": {"1": 90}`),
		"A finished 1st on the tiebreak: more energy":        board(t, "A./.B", `"energy": {"1": 11}`),
		"A finished 1st in a draw; B finished 1st in a draw": board(t, "A./.B"),
	} {
		expect(t, begin(t, m, nil).idle(1000).verdict(), want)
	}
}

func TestTheTiebreakerDecidesWhenBothWin(t *testing.T) {
	s := begin(t, board(t, "AR/PB", `"energy": {"1": 90}`, `"health": {"2": [30]}`), arena.Settings{"hold_turns": 2})
	expect(t, s.play("1 move right", "1 move left").play("1 gather", "").verdict(),
		"B finished 1st on the tiebreak: more health")
}

func TestResigning(t *testing.T) {
	m := board(t, "AA/.B", `"energy": {"1": 100}`)
	s := begin(t, m, nil).play(control.Resign, "")
	expect(t, s.verdict(), "B finished 1st by resignation")
	expect(t, s.run.Result().Seats[1].Kills, 0)
	expect(t, strings.Count(begin(t, m, nil).play(control.Resign, control.Resign).verdict(), "draw"), 2)
}

func TestUnitsNeverOverlapAndNeitherSeatIsFavoured(t *testing.T) {
	action := rapid.SampledFrom(
		[]string{"move up", "move down", "move left", "move right", "attack", "attack up", "gather", "scan"})
	swap := strings.NewReplacer("A", "B", "B", "A", "a", "b", "b", "a")
	rapid.Check(t, func(t *rapid.T) {
		const rows = "ARBP/AXRB/PAB."
		s, swapped := begin(t, board(t, rows), nil), begin(t, board(t, swap.Replace(rows)), nil)
		order := func() control.Order {
			return control.Order(
				fmt.Sprintf("1 %s, 2 %s, 3 %s", action.Draw(t, "1"), action.Draw(t, "2"), action.Draw(t, "3")))
		}
		for s.run.Ticks() < 30 && !s.run.Match.Over() {
			first, second := order(), order()
			expect(t, s.play(first, second).picture(), swap.Replace(swapped.play(second, first).picture()))
			expect(t, s.energy(0), swapped.energy(1))
			expect(t, strings.Count(s.picture(), "A")+strings.Count(s.picture(), "B"), len(s.health()))
			expect(t, strings.Count(s.picture(), "X"), 1)
		}
	})
}

func TestGeneratedMapsAreSymmetricAndConnected(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := arena.UsualBlueprint(rules, rapid.Int64().Draw(t, "seed"))
		b.Size = rapid.IntRange(2, 20).Draw(t, "size")
		b.Symmetry = grid.Symmetry(rapid.IntRange(1, int(grid.Eightfold)).Draw(t, "symmetry"))
		b.Densities = rapid.SliceOfN(rapid.IntRange(0, gamemap.MaxDensity), 4, 4).Draw(t, "densities")
		m, err := arena.Generate(rules, b)
		if err != nil || m.Err(rules) != nil || !b.Symmetry.Holds(m.Terrain) {
			t.Fatalf("%v: %v", err, m)
		}
		expect(t, m.Markers(1)[1], b.Symmetry.Opposite().Apply(m.Spawns[1], b.Size, b.Size))
		for i, steps := range grid.Distances(m.Terrain, rules.Walkable(), m.Spawns[0]) {
			expect(t, steps == grid.Unreachable, m.Terrain.Tiles[i] == nodes.Wall)
		}
	})
}
