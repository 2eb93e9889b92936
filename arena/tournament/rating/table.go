package rating

import (
	"math"
	"slices"
)

// A Moment holds the ratings as they stood after so many matches.
type Moment struct {
	Matches int
	Values  []float64 // by player; NaN for one that has not played yet
}

// A Score is the points that one player took in a match.
type Score struct {
	Player int
	Points float64
}

// A Table rates each player by its points a match, less the average of all the players'. The zero value is ready.
type Table struct {
	// shares has each round's, one after another.
	shares    []share
	rounds    []roundEnd
	lastRound int
	players   int
	points    moments
}

// A share is what one player took from one round.
type share struct {
	player, matches int32
	points          float64
}

// roundEnd counts what the table held when a round ended.
type roundEnd struct{ shares, matches int }

// Add records one match. Rounds must not decrease.
func (t *Table) Add(round int, scores []Score) {
	if len(t.rounds) == 0 || round != t.lastRound {
		t.rounds = append(t.rounds, t.endOf(len(t.rounds)-1))
		t.lastRound = round
	}
	last := len(t.rounds) - 1
	start := t.endOf(last - 1).shares
	for _, score := range scores {
		player := int32(score.Player)
		at := slices.IndexFunc(t.shares[start:], func(s share) bool { return s.player == player })
		if at < 0 {
			at = len(t.shares) - start
			t.shares = append(t.shares, share{player: player})
		}
		t.shares[start+at].matches++
		t.shares[start+at].points += score.Points
		t.players = max(t.players, score.Player+1)
		t.points.add(score.Points)
	}
	t.rounds[last].shares = len(t.shares)
	t.rounds[last].matches++
}

// endOf takes -1 for the start of the first round.
func (t *Table) endOf(round int) roundEnd {
	if round < 0 {
		return roundEnd{}
	}
	return t.rounds[round]
}

// Span is the distance from the fewest points that anyone took in a match to the most, and at least 1.
func (t *Table) Span() float64 { return t.points.span() }

// A total sums a player's shares.
type total struct{ points, matches, rounds float64 }

func (t total) mean() float64 { return t.points / t.matches }

type totals []total

func (all totals) add(shares []share) {
	for _, s := range shares {
		all[s.player].points += s.points
		all[s.player].matches += float64(s.matches)
		all[s.player].rounds++
	}
}

// average is that of the means of those who have played, and how many they are.
func (all totals) average() (mean, players float64) {
	sum := 0.0
	for _, t := range all {
		if t.matches > 0 {
			sum += t.mean()
			players++
		}
	}
	return sum / players, players
}

// Ratings rates every player up to the highest added. One that has not played has Value 0 and the widest interval.
func (t *Table) Ratings() []Rating {
	all := make(totals, t.players)
	all.add(t.shares)
	average, _ := all.average()
	squares := t.squaredPulls(all)
	ratings := make([]Rating, t.players)
	for player, own := range all {
		ratings[player] = Around(0, t.Span())
		if own.matches > 0 {
			ratings[player] = Around(own.mean()-average, t.reach(squares[player], own.rounds))
		}
	}
	return ratings
}

// reach is how far an interval goes to either side.
func (t *Table) reach(squaredPulls, rounds float64) float64 {
	if rounds < 2 {
		return t.Span()
	}
	// A few rounds can agree by luck, above all when points are rare. So one surprising round is always imagined.
	imagined := t.points.deviation() / rounds / 2
	variance := squaredPulls*rounds/(rounds-1) + imagined*imagined
	return min(StudentQuantile(rounds-1, missRate)*math.Sqrt(variance), t.Span())
}

// squaredPulls sums, for each player, the squares of how far each round pulls its rating. The matches of a round
// share a map and a seed, so only whole rounds are independent.
func (t *Table) squaredPulls(all totals) []float64 {
	_, players := all.average()
	pull := func(s share) float64 {
		own := all[s.player]
		return (s.points - own.mean()*float64(s.matches)) / own.matches
	}
	squares := make([]float64, t.players)
	// A round pulls the average too, and so the ratings of those who sat it out.
	ofAverage := 0.0
	for round, end := range t.rounds {
		shares := t.shares[t.endOf(round-1).shares:end.shares]
		onAverage := 0.0
		for _, s := range shares {
			onAverage += pull(s) / players
		}
		ofAverage += onAverage * onAverage
		for _, s := range shares {
			squares[s.player] += pull(s) * (pull(s) - 2*onAverage)
		}
	}
	for player := range squares {
		squares[player] = max(squares[player]+ofAverage, 0)
	}
	return squares
}

// History gives the ratings at up to most evenly spread ends of rounds, the last being now.
func (t *Table) History(most int) []Moment {
	history := make([]Moment, max(0, min(most, len(t.rounds))))
	all := make(totals, t.players)
	counted := 0
	for i := range history {
		end := t.rounds[(i+1)*len(t.rounds)/len(history)-1]
		all.add(t.shares[counted:end.shares])
		counted = end.shares
		average, _ := all.average()
		values := make([]float64, t.players)
		for player, own := range all {
			values[player] = own.mean() - average
		}
		history[i] = Moment{end.matches, values}
	}
	return history
}
