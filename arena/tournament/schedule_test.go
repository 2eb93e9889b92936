package tournament

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func drawSchedule(t *rapid.T, format Format) *schedule {
	bots := rapid.IntRange(2, 24).Draw(t, "bots")
	spec := Spec{
		Format: format, Seed: rapid.Int64().Draw(t, "seed"), Rounds: rapid.IntRange(1, 30).Draw(t, "rounds"), Seats: 2,
	}
	if !spec.isDuels() {
		spec.Seats = rapid.IntRange(2, min(bots, 8)).Draw(t, "seats")
	}
	s := (&Tournament{Spec: spec, entrants: make([]entrant, bots)}).newSchedule()
	s.spawns = rapid.SliceOfN(rapid.IntRange(2, 8), 0, 3).Draw(t, "spawns")
	return s
}

// eachRound checks what every format promises: full tables of distinct bots, on maps that take turns.
func eachRound(t *rapid.T, s *schedule, bracket func() Bracket, visit func(round)) {
	matches := 0
	for !s.over() {
		r, ready := s.next(bracket)
		if !ready {
			t.Fatal("a round waits for nothing")
		}
		seats, pool := s.spec.Seats, Generated
		if len(s.spawns) > 0 {
			pool = r.number % len(s.spawns)
			seats = min(seats, s.spawns[pool])
		}
		for _, seating := range r.seatings {
			if r.pool != pool || len(seating) != seats ||
				len(slices.Compact(slices.Sorted(slices.Values(seating)))) != seats {
				t.Fatalf("%+v, want %d seats on map %d", r, seats, pool)
			}
		}
		matches += len(r.seatings)
		visit(r)
	}
	if planned := s.spec.Matches(s.bots); matches != planned && s.spec.Format != Comparison {
		t.Fatalf("%d matches of %d", matches, planned)
	}
}

func TestALeagueGivesEachBotEachSeatAndEvensOutPairs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, met := drawSchedule(t, League), map[[2]int]int{}
		eachRound(t, s, nil, func(r round) {
			sat := map[[2]int]bool{}
			for _, seating := range r.seatings {
				for seat, bot := range seating {
					sat[[2]int{bot, seat}] = true
					for _, rival := range seating[:seat] {
						met[[2]int{min(bot, rival), max(bot, rival)}]++
					}
				}
			}
			if len(r.seatings) != s.bots || len(sat) != s.bots*len(r.seatings[0]) {
				t.Fatalf("uneven seats in %v", r.seatings)
			}
		})
		counts := slices.Collect(maps.Values(met))
		if len(met) < s.bots*(s.bots-1)/2 {
			counts = append(counts, 0)
		}
		const widestGap = 4
		if slices.Max(counts)-slices.Min(counts) > widestGap {
			t.Fatalf("pairs met from %d to %d times", slices.Min(counts), slices.Max(counts))
		}
	})
}

func TestDuelsMeetOnceFromEachSeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSchedule(t, rapid.SampledFrom([]Format{RoundRobin, Gauntlet}).Draw(t, "format"))
		eachRound(t, s, nil, func(r round) {
			seen := map[[2]int]bool{}
			for _, seating := range r.seatings {
				if seen[[2]int(seating)] || s.spec.Format == Gauntlet && !slices.Contains(seating, 0) {
					t.Fatalf("%v is out of place", seating)
				}
				seen[[2]int(seating)] = true
			}
		})
	})
}

func TestAComparisonSwapsOnlyTheTwoVersions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		eachRound(t, drawSchedule(t, Comparison), nil, func(r round) {
			swapped := func(a, b int) bool { return a > New && a == b || a <= New && b == New-a }
			if len(r.seatings) != 2 || !slices.Contains(r.seatings[0], Old) ||
				!slices.EqualFunc(r.seatings[0], r.seatings[1], swapped) {
				t.Fatalf("got %v", r.seatings)
			}
		})
	})
}

func TestVersionsThatDuelAFieldMeetEveryRivalEquallyOften(t *testing.T) {
	const bots, rounds = 4, 3000
	s := (&Tournament{
		Spec: Spec{Format: Comparison, Seats: 2, DuelsField: true}, entrants: make([]entrant, bots),
	}).newSchedule()
	var met [bots]float64
	for range rounds {
		r, _ := s.next(nil)
		for i, seating := range r.seatings {
			if seat := slices.Index(seating, New); seat >= 0 {
				met[seating[1-seat]]++
				if r.seatings[1-i][seat] != Old {
					t.Fatalf("got %v", r.seatings)
				}
			}
		}
	}
	if rivals := []float64{met[Old], met[2], met[3]}; slices.Max(rivals) > 1.15*slices.Min(rivals) {
		t.Errorf("NEW met %v", met)
	}
}

func TestAKnockoutHasByesOnlyAtFirstAndDrawsLotsWhenLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSchedule(t, Knockout)
		points := rapid.SliceOfN(rapid.IntRange(0, 3), s.bots, s.bots).Draw(t, "points")
		played := map[[2]int]int{}
		bracket := func() Bracket {
			return drawBracket(s.spec, s.bots, func(stage, player int) Totals {
				return Totals{Matches: played[[2]int{stage, player}], Points: float64(points[player])}
			})
		}
		eachRound(t, s, bracket, func(r round) {
			if stage := r.number / s.spec.Rounds; bracket().stageInPlay() != stage {
				t.Fatalf("stage %d is not in play", stage)
			}
			for _, seating := range r.seatings {
				for _, player := range seating {
					played[[2]int{r.number / s.spec.Rounds, player}]++
				}
			}
		})
		final, entered := bracket(), map[int]bool{}
		for stage, ties := range final {
			for _, tie := range ties {
				a, b := tie.Players[0], tie.Players[1]
				entered[a] = true
				if tie.IsBye() && stage == 0 && tie.Winner == a {
					continue
				}
				entered[b] = true
				if points[tie.Winner] != max(points[a], points[b]) || tie.ByLot != (points[a] == points[b]) {
					t.Fatalf("stage %d has %+v", stage, tie)
				}
			}
		}
		if len(entered) != s.bots || points[final.Champion()] != slices.Max(points) {
			t.Fatalf("got %+v", final)
		}
	})
}
