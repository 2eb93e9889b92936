package rating

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// sound reports whether a rating is finite and lies in its interval.
func sound(r Rating) bool {
	return r.Low <= r.Value && r.Value <= r.High && !math.IsInf(r.High-r.Low, 0)
}

func near(a, b Rating) bool {
	return max(math.Abs(a.Value-b.Value), math.Abs(a.Low-b.Low), math.Abs(a.High-b.High)) < 0.5
}

// repeat plays the same matches in each of so many rounds.
func repeat(rounds int, matches ...[]Finish) *Table {
	var table Table
	for round := range rounds {
		for _, match := range matches {
			table.Add(round, match)
		}
	}
	return &table
}

func win(winner, loser int) []Finish { return []Finish{{winner, 1}, {loser, 2}} }
func tie(a, b int) []Finish          { return []Finish{{a, 1}, {b, 1}} }

func TestTheScaleIsElo(t *testing.T) {
	if got := Chance(400); math.Abs(got-10.0/11) > 1e-12 {
		t.Errorf("Chance(400) = %v", got)
	}
	// A win and a tie are three quarters of the points.
	r := repeat(1000, win(0, 1), tie(0, 1)).Ratings()
	if got := Chance(r[0].Value - r[1].Value); math.Abs(got-0.75) > 0.001 {
		t.Errorf("ratings %v give a chance of %v", r, got)
	}
}

func TestQuantilesAreStudents(t *testing.T) {
	for freedom, want := range map[float64]float64{2: 4.303, 9: 2.262, 1e6: 1.960} {
		if got := studentQuantile(freedom); math.Abs(got-want) > 0.001 {
			t.Errorf("%v degrees of freedom: %v, want %v", freedom, got, want)
		}
	}
}

func TestPlayersThatHaveMetNobodyAreUnknown(t *testing.T) {
	var table Table
	if len(table.Ratings())+len(table.History(10)) != 0 {
		t.Error("an empty table has ratings")
	}
	table.Add(0, win(0, 2))
	table.Add(1, win(3, 3))
	for _, player := range []int{1, 3} {
		if r := table.Ratings()[player]; r.Value != 0 || r.High < 1000 || !math.IsNaN(table.History(1)[0].Values[player]) {
			t.Errorf("player %d has %+v and the history %v", player, r, table.History(1))
		}
	}
}

func TestAPlayerThatAlwaysLosesIsLastButVague(t *testing.T) {
	r := repeat(100, []Finish{{0, 1}, {1, 2}, {2, 3}}, []Finish{{0, 2}, {1, 1}, {2, 3}}).Ratings()
	if r[2].High > r[0].Low || r[2].High-r[2].Value < 200 || r[0].High-r[0].Value > 100 {
		t.Errorf("%+v", r)
	}
}

func TestGroupsThatNeverMetCannotBeRanked(t *testing.T) {
	for _, r := range repeat(1000, win(0, 1), tie(0, 1), win(2, 3), tie(2, 3)).Ratings() {
		if r.High-r.Value < 500 {
			t.Errorf("%+v", r)
		}
	}
}

func TestEndlessTiesNarrowTheIntervalButNeverCloseIt(t *testing.T) {
	last := math.Inf(1)
	for _, rounds := range []int{1, 10, 1000} {
		r := repeat(rounds, tie(0, 1)).Ratings()[0]
		if r.Value != 0 || r.High <= 0 || r.High >= last {
			t.Errorf("%d rounds: %+v after ±%v", rounds, r, last)
		}
		last = r.High
	}
}

func TestALongLadderOfSweepsStaysInOrder(t *testing.T) {
	var table Table
	for version := 1; version < 256; version++ {
		for range 100 {
			table.Add(version, win(version, version-1))
		}
	}
	ratings := table.Ratings()
	for version, r := range ratings[1:] {
		if !sound(r) || r.Value <= ratings[version].Value {
			t.Fatalf("version %d has %+v after %+v", version+1, r, ratings[version])
		}
	}
}

func TestHistoryIsSpreadOverTheEndsOfRounds(t *testing.T) {
	table := repeat(6, win(0, 1), tie(0, 1))
	for most, want := range map[int][]int{-1: nil, 0: nil, 1: {12}, 3: {4, 8, 12}, 100: {2, 4, 6, 8, 10, 12}} {
		var got []int
		for _, moment := range table.History(most) {
			got = append(got, moment.Matches)
		}
		if !slices.Equal(got, want) {
			t.Errorf("History(%d) is at %v, want %v", most, got, want)
		}
	}
}

const anyPlayers = 6

// anyRounds draws rounds of matches, with ties, copies and absent players.
func anyRounds(t *rapid.T) [][][]Finish {
	finish := rapid.Custom(func(t *rapid.T) Finish {
		return Finish{rapid.IntRange(0, anyPlayers-1).Draw(t, "player"), rapid.IntRange(-2, 5).Draw(t, "place")}
	})
	return rapid.SliceOfN(rapid.SliceOfN(rapid.SliceOfN(finish, 1, 8), 1, 3), 1, 6).Draw(t, "rounds")
}

func tableOf(rounds [][][]Finish, change func(Finish) Finish) *Table {
	var table Table
	for round, matches := range rounds {
		for _, match := range matches {
			var changed []Finish
			for _, finish := range match {
				changed = append(changed, change(finish))
			}
			table.Add(round, changed)
			clear(changed) // the table must not have kept it
		}
	}
	return &table
}

func unchanged(f Finish) Finish { return f }

func TestRatingsAreSoundCentredAndRepeatable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table, sum := tableOf(anyRounds(t), unchanged), 0.0
		ratings := table.Ratings()
		for _, r := range ratings {
			if sum += r.Value; !sound(r) || r.Low == r.High {
				t.Fatalf("%+v", r)
			}
		}
		if math.Abs(sum) > 1e-6 || !slices.Equal(ratings, table.Ratings()) {
			t.Fatalf("%v sum to %v, and then are %v", ratings, sum, table.Ratings())
		}
	})
}

func TestRenumberingPlayersAndReversingPlacesMirrorsRatings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rounds := anyRounds(t)
		mirrored := tableOf(rounds, func(f Finish) Finish { return Finish{2 * (anyPlayers - 1 - f.Player), -f.Place} }).Ratings()
		for player, r := range tableOf(rounds, unchanged).Ratings() {
			if twin := 2 * (anyPlayers - 1 - player); twin < len(mirrored) && !near(mirrored[twin], Rating{-r.Value, -r.High, -r.Low}) {
				t.Fatalf("player %d has %+v, and mirrored %+v", player, r, mirrored[twin])
			}
		}
	})
}

func TestHistoryIsWhatRatingsSaidAtTheTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rounds := anyRounds(t)
		for i, moment := range tableOf(rounds, unchanged).History(len(rounds)) {
			for player, r := range tableOf(rounds[:i+1], unchanged).Ratings() {
				if got := moment.Values[player]; math.Abs(got-r.Value) > 0.01 || math.IsNaN(got) && r.Value != 0 {
					t.Fatalf("round %d, player %d: %v, want %v", i, player, got, r.Value)
				}
			}
		}
	})
}

// BenchmarkTable rates 100,000 matches of eight, in rounds of eight.
func BenchmarkTable(b *testing.B) {
	for _, c := range []struct {
		players int
		live    bool // each player is a version that meets only its contemporaries
	}{{8, false}, {16, false}, {256, false}, {256, true}, {1024, false}, {1024, true}} {
		const rounds = 12_500
		var table Table
		w := newWorld(c.players, 800, 0)
		for round := range rounds {
			seated := w.random.Perm(c.players)[:8]
			for i := 0; c.live && i < len(seated); i++ {
				seated[i] = round*(c.players-7)/rounds + i
			}
			for range 8 {
				table.Add(round, w.play(seated...))
			}
		}
		name := fmt.Sprintf("%d players/live=%v", c.players, c.live)
		b.Run(name+"/Ratings", func(b *testing.B) {
			for b.Loop() {
				table.Ratings()
			}
		})
		b.Run(name+"/History", func(b *testing.B) {
			for b.Loop() {
				table.History(100)
			}
		})
	}
}
