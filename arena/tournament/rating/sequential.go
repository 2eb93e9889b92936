package rating

// Margins, in rating points. A Test holds its Margin between the least and the most.
const (
	DefaultMargin = 25
	MinMargin     = 2
	MaxMargin     = 400
)

// farthest bounds an Estimate, since a clean sweep sets no limit of its own.
const farthest = 1200

// Unbounded reports whether an end of an Estimate's interval sets no limit.
func Unbounded(end float64) bool { return max(end, -end) > farthest-0.5 }

// A Verdict is what a Test says of NEW against OLD.
type Verdict uint8

// The verdicts.
const (
	Undecided Verdict = iota
	Better
	Worse
	NoDifference // none as large as the margin
)

// A Test compares two versions, pair by pair, until it knows. Equal versions are
// called Better or Worse at most 5% of the time in all. A true difference of
// Margin or more is called NoDifference, or the wrong way, at most 5% of the time.
type Test struct {
	Margin float64 // in rating points; set it before the first Add

	scores []float32
	spread spread
	// For each side, one gambler sets out to show that it is ahead, and another
	// that it is not behind by the margin.
	ahead, notBehind [2]gambler
	verdict          Verdict
	progress         float64
}

type side int

const (
	newSide side = iota
	oldSide
)

// share turns NEW's score into this side's.
func (s side) share(score float64) float64 {
	if s == oldSide {
		return 1 - score
	}
	return score
}

// Add records NEW's mean score, from 0 to 1, in a pair of matches with the
// seats swapped. It does nothing once there is a verdict.
func (t *Test) Add(score float64) {
	if t.verdict != Undecided {
		return
	}
	margin := t.marginAsScore()
	stakes := t.spread.stakes(margin)
	for _, s := range []side{newSide, oldSide} {
		if len(t.scores) == 0 {
			t.ahead[s], t.notBehind[s] = newGambler(0.5), newGambler(0.5-margin)
		}
		t.ahead[s].bet(stakes, s.share(score))
		t.notBehind[s].bet(stakes, s.share(score))
	}
	t.spread.add(score)
	t.scores = append(t.scores, float32(score))

	// Equal versions can be misjudged in two directions, which share the error
	// rate. A true difference has only one sign, so its claim has the whole.
	better, worse := t.ahead[newSide].evidence(missRate/2), t.ahead[oldSide].evidence(missRate/2)
	alike := min(t.notBehind[newSide].evidence(missRate), t.notBehind[oldSide].evidence(missRate))
	t.progress = min(1, max(better, worse, alike))
	switch {
	case better >= 1:
		t.verdict = Better
	case worse >= 1:
		t.verdict = Worse
	case alike >= 1:
		t.verdict = NoDifference
	}
}

// Verdict is Undecided until the test knows, and then never changes.
func (t *Test) Verdict() Verdict { return t.verdict }

// Pairs counts the pairs added, up to the verdict.
func (t *Test) Pairs() int { return len(t.scores) }

// Progress guesses how near a verdict is, from 0 to 1. It never falls.
func (t *Test) Progress() float64 { return t.progress }

// Estimate is NEW minus OLD. Its interval holds whenever it is read, and lies
// above 0 for Better, below 0 for Worse and within the margin for NoDifference.
// Its Value leans away from 0, since a run of luck brings the stop forward.
func (t *Test) Estimate() Rating {
	if len(t.scores) == 0 {
		return Rating{0, -farthest, farthest}
	}
	low, high := t.atLeast(newSide), -t.atLeast(oldSide)
	// The bounds cross only if the scores' distribution changed on the way.
	low, high = min(low, high), max(low, high)
	// Half an imagined tie keeps a clean sweep finite.
	value := difference(0.5 + t.spread.sum/(t.spread.count+0.5))
	return Rating{min(max(value, low), high), low, high}
}

// atLeast is the largest lead that the side has been shown to exceed. Refuting
// one lead refutes all smaller ones, so it can be found by halving.
func (t *Test) atLeast(s side) float64 {
	low, high := float64(-farthest), float64(farthest)
	if t.notBehind[s].evidence(missRate) >= 1 {
		low = -t.margin()
	}
	if t.ahead[s].evidence(missRate/2) >= 1 {
		low = 0
	} else {
		high = 0
	}
	for high-low > 0.001 {
		if middle := (low + high) / 2; t.refutes(s, Chance(middle)) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// refutes replays the pairs to a gambler who doubts that the side's mean score is as low as claimed.
func (t *Test) refutes(s side, claim float64) bool {
	doubter, margin := newGambler(claim), t.marginAsScore()
	var seen spread
	for _, score := range t.scores {
		doubter.bet(seen.stakes(margin), s.share(float64(score)))
		if doubter.peak >= 2/missRate {
			return true
		}
		seen.add(float64(score))
	}
	return false
}

func (t *Test) margin() float64 { return min(max(t.Margin, MinMargin), MaxMargin) }

func (t *Test) marginAsScore() float64 { return Chance(t.margin()) - 0.5 }
