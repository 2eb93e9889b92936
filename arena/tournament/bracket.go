package tournament

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"grimoire/arena/tournament/rating"
)

// These stand in a Tie where there is no player.
const (
	// Undecided waits for an earlier tie, or for this one.
	Undecided = -1
	// Nobody is the other side of a bye.
	Nobody = -2
)

// A Tie is two players' meeting in a knockout.
type Tie struct {
	Players [2]int
	Totals  [2]Totals
	Winner  int
	// ByLot says that points, wins, kills and errors were all level.
	ByLot bool
}

// IsBye reports whether one player goes on without playing.
func (t Tie) IsBye() bool { return t.Players[1] == Nobody }

// A Bracket is the ties of each stage, the final last. Ties 2n and 2n+1 feed tie n of the next.
type Bracket [][]Tie

// StageName is what to call one of its stages.
func (b Bracket) StageName(stage int) string {
	if name, found := map[int]string{1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}[len(b[stage])]; found {
		return name
	}
	return fmt.Sprint("Last ", 2*len(b[stage]))
}

// Champion is Undecided until the final is over.
func (b Bracket) Champion() int { return b[len(b)-1][0].Winner }

func (b Bracket) stageInPlay() (stage int) {
	for stage < len(b)-1 && !slices.ContainsFunc(b[stage], func(t Tie) bool { return t.Winner == Undecided }) {
		stage++
	}
	return stage
}

// reached is how many stages a player has come through.
func (b Bracket) reached(player int) (stages int) {
	for _, ties := range b {
		if slices.ContainsFunc(ties, func(t Tie) bool { return t.Winner == player }) {
			stages++
		}
	}
	return stages
}

func stages(bots int) int { return bits.Len(uint(bots - 1)) }

// drawBracket spreads the byes evenly, so that two never meet before they must.
func drawBracket(spec *Spec, bots int, totals func(stage, player int) Totals) (bracket Bracket) {
	random, count := spec.random(bracketStream), 1<<(stages(bots)-1)
	drawn, ties := random.Perm(bots), make([]Tie, count)
	for i := range count {
		tie := &ties[bits.Reverse(uint(i))>>(bits.UintSize-stages(bots)+1)]
		tie.Players = [2]int{drawn[i], Nobody}
		if count+i < bots {
			tie.Players[1] = drawn[count+i]
		}
	}
	for stage := 0; len(ties) > 0; stage++ {
		next := make([]Tie, len(ties)/2)
		for i := range ties {
			tie, lot := &ties[i], random.IntN(2)
			for side, player := range tie.Players {
				if player >= 0 {
					tie.Totals[side] = totals(stage, player)
				}
			}
			tie.decide(2*spec.Rounds, lot)
			if len(next) > 0 {
				next[i/2].Players[i%2] = tie.Winner
			}
		}
		bracket = append(bracket, ties)
		ties = next
	}
	return bracket
}

func (t *Tie) decide(matches, lot int) {
	a, b := t.Totals[0], t.Totals[1]
	switch lead := cmp.Or(cmp.Compare(a.Points, b.Points), cmp.Compare(a.Wins, b.Wins), cmp.Compare(a.Kills, b.Kills),
		cmp.Compare(b.Errors, a.Errors)); {
	case t.IsBye():
		t.Winner = t.Players[0]
	case min(a.Matches, b.Matches) < matches:
		t.Winner = Undecided
	case lead == 0:
		t.Winner, t.ByLot = t.Players[lot], true
	default:
		t.Winner = t.Players[(1-lead)/2]
	}
}

// ratings gives each player's points a match behind the champion, by adding up the leads in the ties between them.
// That is a guess for two that never met, so none is rated above one that went further.
func (b Bracket) ratings(players int, ties map[[2]int]*rating.Table) []rating.Rating {
	ratings := make([]rating.Rating, players)
	lowestFurther := 0.0
	for _, stage := range slices.Backward(b) {
		lowest := lowestFurther
		for _, tie := range stage {
			first, second := min(tie.Players[0], tie.Players[1]), max(tie.Players[0], tie.Players[1])
			table := ties[[2]int{first, second}]
			if table == nil {
				continue
			}
			// Each side is rated against the average of the two, which is half the lead.
			half, leader, trailer := table.Ratings()[0], first, second
			if tie.Winner == second || tie.Winner == Undecided && half.Value < 0 {
				leader, trailer = second, first
			}
			found := rating.Around(ratings[leader].Value-2*math.Abs(half.Value),
				math.Hypot(ratings[leader].Reach(), 2*half.Reach()))
			found.Value = min(found.Value, lowestFurther)
			found.Low = min(found.Low, found.Value)
			ratings[trailer] = found
			lowest = min(lowest, found.Value)
		}
		lowestFurther = lowest
	}
	return ratings
}
