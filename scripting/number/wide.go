package number

import "math"

// A wide is the unrounded sum of two floats, good for about 30 digits.
//
// Go's own exp, sin and the like differ in the last bit between processors,
// because some fuse a multiplication with an addition. Every product here is
// either fused on purpose or rounded by a conversion, and the spare digits make
// the rounded result the one that a good C library gives.
type wide struct{ high, low float64 }

var one = wide{high: 1}

func widen(x float64) wide { return wide{high: x} }

func exactSum(a, b float64) wide {
	sum := a + b
	fromB := sum - a
	return wide{sum, (a - (sum - fromB)) + (b - fromB)}
}

func (a wide) plus(b wide) wide {
	sum := exactSum(a.high, b.high)
	return exactSum(sum.high, sum.low+a.low+b.low)
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	product := float64(a.high * b.high)
	rest := math.FMA(a.high, b.high, -product)
	return exactSum(product, math.FMA(a.high, b.low, math.FMA(a.low, b.high, rest)))
}

func (a wide) over(b wide) wide {
	quotient := a.high / b.high
	return exactSum(quotient, a.minus(b.times(widen(quotient))).high/b.high)
}

// scaled is a times 2 to the given power.
func (a wide) scaled(power int) wide {
	return wide{math.Ldexp(a.high, power), math.Ldexp(a.low, power)}
}

func (a wide) sqrt() wide {
	root := widen(math.Sqrt(a.high))
	if root.high == 0 {
		return root
	}
	return exactSum(root.high, a.minus(root.times(root)).high/(root.high+root.high))
}

// A series holds a polynomial's coefficients, lowest power first.
type series []wide

func newSeries(terms int, coefficient func(power int) wide) series {
	s := make(series, terms)
	for power := range s {
		s[power] = coefficient(power)
	}
	return s
}

func (s series) at(x wide) wide {
	// Later terms are too small for their rounding to show.
	wideTerms := len(s) / 2
	tail := 0.0
	for i := len(s) - 1; i >= wideTerms; i-- {
		tail = math.FMA(tail, x.high, s[i].high)
	}
	sum := widen(tail)
	for i := wideTerms - 1; i >= 0; i-- {
		sum = sum.times(x).plus(s[i])
	}
	return sum
}

func inverseFactorial(n int) wide {
	result := one
	for ; n > 1; n-- {
		result = result.over(widen(float64(n)))
	}
	return result
}

// ordinary reports whether x is far enough from zero and infinity for wide
// products of it to keep their digits.
func ordinary(x float64) bool { return math.Abs(x) > 1e-140 && math.Abs(x) < 1e140 }
