package rating

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// A Finish is where one seat of a match ended.
// A lower Place is better, and equal places are a tie.
type Finish struct{ Player, Place int }

// A Moment holds the ratings as they stood after so many matches.
type Moment struct {
	Matches int
	Values  []float64 // by player; NaN for one that has not met another yet
}

// A Table rates players by their matches. The zero value is ready.
type Table struct {
	seats     []seat // every match, each from its winner down
	rounds    []roundEnd
	lastRound int
	players   int
}

// roundEnd counts what the table held when a round ended.
type roundEnd struct{ seats, matches int }

// Add records one match. Rounds must not decrease, and players are numbered
// from 0 to 16,383. A player's meeting with a copy of itself counts for nothing.
func (t *Table) Add(round int, finishes []Finish) {
	order := append(make([]Finish, 0, 8), finishes...)
	slices.SortFunc(order, func(a, b Finish) int {
		return cmp.Or(cmp.Compare(a.Place, b.Place), cmp.Compare(a.Player, b.Player))
	})
	for i, finish := range order {
		if finish.Player < 0 || finish.Player > int(playerBits) {
			panic(fmt.Sprintf("rating: player %d is out of range", finish.Player))
		}
		s := seat(finish.Player)
		if i == 0 {
			s |= opensMatch
		} else if finish.Place == order[i-1].Place {
			s |= tiesPrevious
		}
		t.seats = append(t.seats, s)
		t.players = max(t.players, finish.Player+1)
	}
	end := roundEnd{len(t.seats), 1}
	if last := len(t.rounds) - 1; last >= 0 {
		end.matches += t.rounds[last].matches
		if round == t.lastRound {
			t.rounds = t.rounds[:last]
		}
	}
	t.rounds, t.lastRound = append(t.rounds, end), round
}

// Ratings rates every player up to the highest added. Those that have met
// another average 0; the rest have Value 0 and a wide interval.
func (t *Table) Ratings() []Rating {
	if t.players == 0 {
		return nil
	}
	results := newTally(t.players)
	results.add(t.seats)
	model := newModel(t.players)
	model.fit(results.pairings())
	ratings := make([]Rating, t.players)
	for player, reach := range t.halfWidths(model) {
		value := model.strengths[player]
		ratings[player] = Rating{value * pointsPerLogit, (value - reach) * pointsPerLogit, (value + reach) * pointsPerLogit}
	}
	return ratings
}

// History gives the ratings at up to most evenly spread ends of rounds, the last being now.
func (t *Table) History(most int) []Moment {
	count := max(0, min(most, len(t.rounds)))
	moments := make([]Moment, count)
	results, model, counted := newTally(t.players), newModel(t.players), 0
	for i := range moments {
		end := t.rounds[(i+1)*len(t.rounds)/count-1]
		results.add(t.seats[counted:end.seats])
		counted = end.seats
		model.fit(results.pairings())
		values := make([]float64, t.players)
		for player, strength := range model.strengths {
			values[player] = strength * pointsPerLogit
			if !model.hasMet(player) {
				values[player] = math.NaN()
			}
		}
		moments[i] = Moment{end.matches, values}
	}
	return moments
}

// eachRound visits the seats of each round in turn.
func (t *Table) eachRound(visit func([]seat)) {
	start := 0
	for _, end := range t.rounds {
		visit(t.seats[start:end.seats])
		start = end.seats
	}
}
