package number

import "math"

// A quarter turn, in three parts.
const (
	quarterHigh   = 0x1.921fb54442d18p0
	quarterMiddle = 0x1.1a62633145c07p-54
	quarterLow    = math.Pi/2 - quarterHigh - quarterMiddle
)

var (
	sineSeries   = newSeries(12, func(n int) wide { return inverseFactorial(2*n + 1) })
	cosineSeries = newSeries(12, func(n int) wide { return inverseFactorial(2 * n) })
)

// reduce splits x into whole quarter turns and a rest of at most an eighth of a turn.
func reduce(x float64) (quarters int64, rest wide) {
	const largestExact = 1 << 48
	if math.Abs(x) > largestExact {
		x = math.Mod(x, 2*math.Pi)
	}
	count := widen(math.Round(x / quarterHigh))
	rest = widen(x)
	for _, part := range [...]float64{quarterHigh, quarterMiddle, quarterLow} {
		rest = rest.minus(count.times(widen(part)))
	}
	return Truncate(count.high), rest
}

func sine(quarters int64, rest wide) wide {
	var result wide
	if square := rest.times(rest).negated(); quarters&1 == 0 {
		result = rest.times(sineSeries.at(square))
	} else {
		result = cosineSeries.at(square)
	}
	if quarters&2 != 0 {
		return result.negated()
	}
	return result
}

func sineAndCosine(x float64) (sin, cos wide) {
	quarters, rest := reduce(x)
	return sine(quarters, rest), sine(quarters+1, rest)
}

// Sin is the sine of x radians.
func Sin(x float64) float64 { return sine(reduce(x)).high }

// Cos is the cosine of x radians.
func Cos(x float64) float64 {
	quarters, rest := reduce(x)
	return sine(quarters+1, rest).high
}

// Tan is the tangent of x radians.
func Tan(x float64) float64 {
	sin, cos := sineAndCosine(x)
	return sin.over(cos).high
}

// Atan2 is the angle of the point (x, y).
func Atan2(y, x float64) float64 { return angle(widen(y), widen(x)) }

// Atan is the arc tangent.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin is the arc sine.
func Asin(x float64) float64 { return angle(widen(x), otherLeg(x)) }

// Acos is the arc cosine.
func Acos(x float64) float64 { return angle(otherLeg(x), widen(x)) }

// otherLeg completes a right triangle whose hypotenuse is 1.
func otherLeg(x float64) wide { return exactSum(1, x).times(exactSum(1, -x)).sqrt() }

// angle corrects Go's estimate by the angle left after turning back by it.
func angle(y, x wide) float64 {
	estimate := math.Atan2(y.high, x.high)
	if !ordinary(x.high) || !ordinary(y.high) {
		return estimate
	}
	sin, cos := sineAndCosine(estimate)
	across, along := y.times(cos).minus(x.times(sin)), x.times(cos).plus(y.times(sin))
	return estimate + across.high/along.high
}
