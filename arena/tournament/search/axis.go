package search

import (
	"math"
	"slices"
)

// A Range is the values that a parameter may have. It holds its usual one, and at least one other.
type Range struct {
	Usual float64 `json:"usual"`
	Least float64 `json:"least"`
	Most  float64 `json:"most"`
	Whole bool    `json:"whole"`
}

// Holds reports whether a value is one of them.
func (r Range) Holds(value float64) bool {
	isWhole := func(x float64) bool { return x == math.Trunc(x) }
	return value >= r.Least && value <= r.Most && (!r.Whole || isWhole(value) && isWhole(r.Least) && isWhole(r.Most))
}

// mostLevels is how many values of a parameter are tried, beside its usual one.
const mostLevels = 61

// An axis is the values of a parameter that are tried, and where each lies between 0 and 1.
type axis struct {
	values, places []float64
	usual          int
}

func newAxis(r Range) axis {
	a := axis{values: []float64{r.Least, r.Usual, r.Most}}
	for i := 1; i < mostLevels-1; i++ {
		share := float64(i) / (mostLevels - 1)
		if r.Whole && r.Most-r.Least < mostLevels {
			a.values = append(a.values, min(r.Least+float64(i), r.Most))
		} else {
			a.values = append(a.values, r.rounded(r.valueAt(share), r.valueAt(share)-r.valueAt(share-1.0/mostLevels)))
		}
	}
	slices.Sort(a.values)
	a.values = slices.Compact(a.values)
	a.usual = slices.Index(a.values, r.Usual)
	for _, value := range a.values {
		a.places = append(a.places, r.placeOf(value))
	}
	return a
}

// isScale reports whether the range is like 1 to 100, where a step near the start changes more than one near the end.
// Such a range is searched evenly in its square roots.
func (r Range) isScale() bool {
	const ratio = 10
	return r.Least >= 0 && r.Most >= ratio*r.Least && r.Usual-r.Least < r.Most-r.Usual
}

func (r Range) valueAt(place float64) float64 {
	if r.isScale() {
		root := math.Sqrt(r.Least) + place*(math.Sqrt(r.Most)-math.Sqrt(r.Least))
		return root * root
	}
	return r.Least + place*(r.Most-r.Least)
}

func (r Range) placeOf(value float64) float64 {
	if r.isScale() {
		return (math.Sqrt(value) - math.Sqrt(r.Least)) / (math.Sqrt(r.Most) - math.Sqrt(r.Least))
	}
	return (value - r.Least) / (r.Most - r.Least)
}

// rounded keeps only the digits that tell a value from its neighbour, since it may be written into the source.
func (r Range) rounded(value, gap float64) float64 {
	const mostDigits = 200 // so that nothing overflows
	digits := min(math.Ceil(-math.Log10(math.Abs(gap))), mostDigits)
	if r.Whole {
		digits = min(digits, 0)
	}
	if scale := math.Pow10(int(math.Abs(digits))); digits > 0 {
		value = math.Round(value*scale) / scale
	} else {
		value = math.Round(value/scale) * scale
	}
	return max(min(value, r.Most), r.Least)
}

// levelOf finds a value, or the one next above it.
func (a axis) levelOf(value float64) int {
	level, _ := slices.BinarySearch(a.values, value)
	return min(level, len(a.values)-1)
}

// widths says how much of the range each level stands for.
func (a axis) widths() []float64 {
	last := len(a.places) - 1
	widths := make([]float64, len(a.places))
	for level := range widths {
		widths[level] = a.places[min(level+1, last)] - a.places[max(level-1, 0)]
		if level == 0 || level == last {
			widths[level] = max(2*widths[level], 1.0/mostLevels)
		}
	}
	return widths
}
