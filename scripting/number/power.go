package number

import "math"

const (
	ln2High  = 0x1.62e42fefa39efp-1
	ln10High = 0x1.26bb1bbb55516p1
	// Beyond this exponent, e to it is zero or infinite.
	expRange = 750
)

var (
	ln2         = wide{ln2High, math.Ln2 - ln2High}
	ln10        = wide{ln10High, math.Ln10 - ln10High}
	expSeries   = newSeries(20, inverseFactorial)
	atanhSeries = newSeries(16, func(n int) wide { return one.over(widen(float64(2*n + 1))) })
)

// Exp is e to the power x.
func Exp(x float64) float64 {
	if !(math.Abs(x) < expRange) {
		return math.Exp(x)
	}
	return exp(widen(x)).high
}

func exp(x wide) wide {
	doublings := math.Round(x.high / ln2High)
	return expSeries.at(x.minus(ln2.times(widen(doublings)))).scaled(int(doublings))
}

// Log is the natural logarithm.
func Log(x float64) float64 { return logInBase(x, one) }

// Log10 is the logarithm in base 10.
func Log10(x float64) float64 { return logInBase(x, ln10) }

func logInBase(x float64, logOfBase wide) float64 {
	if !(x > 0) || math.IsInf(x, 1) {
		return math.Log(x)
	}
	return log(x).over(logOfBase).high
}

func log(x float64) wide {
	fraction, doublings := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, doublings = fraction+fraction, doublings-1
	}
	z := widen(fraction - 1).over(exactSum(fraction, 1))
	half := z.times(atanhSeries.at(z.times(z)))
	return half.plus(half).plus(ln2.times(widen(float64(doublings))))
}

// Pow is x ^ y.
func Pow(x, y float64) float64 {
	const mostMultiplications = 64
	whole := y == math.Trunc(y)
	if whole && y >= 0 && y <= mostMultiplications {
		if result := wholePower(x, int(y)); ordinary(result) {
			return result
		}
	}
	if x == 0 || math.IsInf(x, 0) || math.IsNaN(x) || !ordinary(y) || x < 0 && !whole {
		return math.Pow(x, y)
	}
	exponent := log(math.Abs(x)).times(widen(y))
	if math.Abs(exponent.high) >= expRange {
		exponent = widen(math.Copysign(expRange, exponent.high))
	}
	if x < 0 && math.Mod(y, 2) != 0 {
		return -exp(exponent).high
	}
	return exp(exponent).high
}

func wholePower(x float64, n int) float64 {
	result := one
	for square := widen(x); n > 0; n, square = n/2, square.times(square) {
		if n%2 == 1 {
			result = result.times(square)
		}
	}
	return result.high
}

const (
	// Below this, sinh and tanh round to x.
	hyperbolicTiny = 1e-8
	// Above this, e to the -x is too small to count beside e to the x.
	hyperbolicHuge = 40
)

// halves gives half of e to the x and half of e to the -x, for x of at least 0.
func halves(x float64) (rising, falling wide) {
	rising = exp(widen(min(x, expRange)).minus(ln2))
	if x > hyperbolicHuge {
		return rising, wide{}
	}
	return rising, widen(0.25).over(rising)
}

// Sinh is the hyperbolic sine.
func Sinh(x float64) float64 {
	if !(math.Abs(x) > hyperbolicTiny) {
		return x
	}
	rising, falling := halves(math.Abs(x))
	if math.IsInf(rising.high, 0) {
		return math.Copysign(rising.high, x)
	}
	return math.Copysign(rising.minus(falling).high, x)
}

// Cosh is the hyperbolic cosine.
func Cosh(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	rising, falling := halves(math.Abs(x))
	if math.IsInf(rising.high, 0) {
		return rising.high
	}
	return rising.plus(falling).high
}

// Tanh is the hyperbolic tangent.
func Tanh(x float64) float64 {
	if !(math.Abs(x) > hyperbolicTiny) {
		return x
	}
	rising, falling := halves(min(math.Abs(x), hyperbolicHuge))
	return math.Copysign(rising.minus(falling).over(rising.plus(falling)).high, x)
}
