package rating

import (
	"math"
	"strconv"
)

// A Verdict is what a Test says of NEW against OLD.
type Verdict uint8

// The verdicts.
const (
	Undecided Verdict = iota
	Better
	Worse
	NoDifference // none as large as the margin
)

// FirstPairs is how many pairs a Test looks at before it judges any. They show how widely the points range.
const FirstPairs = 15

// MinMargin is the least margin that can be asked for, in points a match.
const MinMargin = 0.01

// A Pair is two matches on one map and seed. In the second, OLD and NEW have changed places.
type Pair struct {
	// Gain is all of NEW's points less all of OLD's.
	Gain int
	// Matches is how many each of the two played: 2 if they met, or else 1.
	Matches int
	// Points has those of every seat of both matches, whoever sat there.
	Points []int
}

// A lead is a Pair's gain for each of its two matches, and the part of them that a version played.
type lead struct{ points, weight float64 }

// A Test compares two versions, pair by pair, until it knows. Equal versions are called Better or Worse at most 5% of
// the time in all. A true difference of the margin or more is called NoDifference, or the wrong way, at most 5% of
// the time. Points have no known limit, so both rates assume that those seen so far show how widely they range.
type Test struct {
	// Margin is in points a match. If it is 0, the first pairs set it to a tenth of the points' standard deviation.
	Margin float64

	leads []lead
	// judged sums up the leads that have been bet on, and points the points of every seat.
	judged, points moments
	// For each side, one gambler sets out to show that it is ahead, and another that it is not behind by the margin.
	ahead, notBehind [2]gambler
	verdict          Verdict
	progress         float64
}

// The sides, as indexes.
const (
	newSide = iota
	oldSide
)

// Add records a pair.
func (t *Test) Add(pair Pair) {
	span := t.points.span() // a stake must not depend on the pair that it is for
	for _, points := range pair.Points {
		t.points.add(float64(points))
	}
	t.leads = append(t.leads, lead{float64(pair.Gain) / 2, float64(pair.Matches) / 2})
	if len(t.leads) < FirstPairs {
		return
	}
	if len(t.leads) == FirstPairs {
		span = t.points.span()
		t.begin()
	}
	for _, next := range t.leads[int(t.judged.count):] {
		t.bet(next, span)
	}
	t.decide()
}

func (t *Test) begin() {
	if t.Margin == 0 {
		const share, least = 0.1, 0.05
		t.Margin = max(oneDigit(share*t.points.deviation()), least)
	}
	for side := range t.ahead {
		t.ahead[side] = newGambler()
		t.notBehind[side] = newGambler()
	}
}

// oneDigit rounds to one significant digit.
func oneDigit(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', 0, 64), 64) // it has just been written
	return rounded
}

func (t *Test) bet(next lead, span float64) {
	stakes := stakesFor(t.judged, t.Margin, span)
	for side, points := range [...]float64{newSide: next.points, oldSide: -next.points} {
		t.ahead[side].bet(stakes, points)
		t.notBehind[side].bet(stakes, points+t.Margin*next.weight)
	}
	t.judged.add(next.points)
}

func (t *Test) decide() {
	// Equal versions can be misjudged in two directions, which share the error rate.
	// A true difference has only one sign, so its claim has the whole.
	better, worse := t.ahead[newSide].evidence(missRate/2), t.ahead[oldSide].evidence(missRate/2)
	alike := min(t.notBehind[newSide].evidence(missRate), t.notBehind[oldSide].evidence(missRate))
	t.progress = min(1, max(better, worse, alike))
	t.verdict = Undecided
	if t.progress < 1 {
		return
	}
	// The gamblers weigh pairs unequally, so play goes on in the rare case that the plain average disagrees.
	switch found := t.Estimate(); {
	case better >= 1 && found.Low > 0:
		t.verdict = Better
	case worse >= 1 && found.High < 0:
		t.verdict = Worse
	case alike >= 1 && max(-found.Low, found.High) <= t.Margin:
		t.verdict = NoDifference
	}
}

// Verdict is Undecided until the test knows. It always agrees with the Estimate.
func (t *Test) Verdict() Verdict { return t.verdict }

// Pairs counts the pairs added.
func (t *Test) Pairs() int { return len(t.leads) }

// Progress guesses how near a verdict is, from 0 to 1. It never falls.
func (t *Test) Progress() float64 { return t.progress }

// Estimate is NEW's points a match less OLD's. The test tends to stop during a run of luck, so the interval is wider
// than that of a set number of pairs: Student's for 99% covers 95% at the stop.
func (t *Test) Estimate() Rating {
	const missAfterStopping = 0.01
	var points, weight, squares float64
	for _, l := range t.leads {
		points += l.points
		weight += l.weight
	}
	span, pairs := t.points.span(), float64(len(t.leads))
	if pairs < 2 {
		return Around(points/max(weight, 0.5), span)
	}
	mean := points / weight
	for _, l := range t.leads {
		squares += (l.points - mean*l.weight) * (l.points - mean*l.weight)
	}
	// A difference that shows only now and then may not have shown yet. So one such pair is always imagined.
	imagined := span * span / 4
	deviation := math.Sqrt(squares*pairs/(pairs-1)+imagined) / weight
	return Around(mean, StudentQuantile(pairs-1, missAfterStopping)*deviation)
}
