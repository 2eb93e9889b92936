package challenge

import "strconv"

// Scores measure an answer over all of a challenge's layouts. Less is better. In a par, 0 is none.
type Scores struct {
	// Gas is all that its minions used.
	Gas int `json:"gas"`
	// Length is the instructions in its program.
	Length int `json:"length"`
	// Ticks is the sum of those in which it met the goal.
	Ticks int `json:"ticks"`
}

// Measures names the scores, in the order of List.
var Measures = [...]string{"gas", "length", "ticks"}

// List gives the scores in the order of Measures.
func (s Scores) List() [len(Measures)]int { return [...]int{s.Gas, s.Length, s.Ticks} }

// Least has the better of each score.
func (s Scores) Least(other Scores) Scores {
	return Scores{min(s.Gas, other.Gas), min(s.Length, other.Length), min(s.Ticks, other.Ticks)}
}

// AtPar reports, in the order of Measures, which scores are as good as a par.
func (s Scores) AtPar(par Scores) (reached [len(Measures)]bool) {
	for i, score := range s.List() {
		reached[i] = par.List()[i] == 0 || score <= par.List()[i]
	}
	return reached
}

// Stars counts the scores that are as good as a par.
func (s Scores) Stars(par Scores) (stars int) {
	for _, isReached := range s.AtPar(par) {
		if isReached {
			stars++
		}
	}
	return stars
}

// Figure writes a score or a par, or a dash if there is none.
func Figure(score int) string {
	if score == 0 {
		return "-"
	}
	return strconv.Itoa(score)
}
