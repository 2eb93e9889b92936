package number

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

// Each want is the float nearest to the true value.
func TestResultsAreRoundedCorrectly(t *testing.T) {
	for name, test := range map[string]struct{ got, want float64 }{
		"exp 1":     {Exp(1), math.E},
		"log 2":     {Log(2), math.Ln2},
		"log 10":    {Log(10), math.Ln10},
		"log10 1e3": {Log10(1000), 3},
		"2^0.5":     {Pow(2, 0.5), math.Sqrt2},
		"10^-5":     {Pow(10, -5), 1e-5},
		"10^300":    {Pow(10, 300), 1e300},
		"(-3)^3":    {Pow(-3, 3), -27},
		"81^0.25":   {Pow(81, 0.25), 3},
		"sin pi":    {Sin(math.Pi), 2 * quarterMiddle},
		"cos pi":    {Cos(math.Pi), -1},
		"atan 1":    {Atan(1), math.Pi / 4},
		"acos -1":   {Acos(-1), math.Pi},
		"atan2":     {Atan2(-2, -2), -3 * math.Pi / 4},
	} {
		if test.got != test.want {
			t.Errorf("%s = %v, want %v", name, test.got, test.want)
		}
	}
}

func near(a, b float64) bool {
	return a == b || math.IsNaN(a) && math.IsNaN(b) || math.Abs(a-b) <= 1e-11*max(math.Abs(b), 1)
}

func TestFunctionsStayNearGos(t *testing.T) {
	pairs := map[string][2]func(float64) float64{
		"exp": {Exp, math.Exp}, "log": {Log, math.Log}, "log10": {Log10, math.Log10},
		"sin": {Sin, math.Sin}, "cos": {Cos, math.Cos}, "tan": {Tan, math.Tan},
		"asin": {Asin, math.Asin}, "acos": {Acos, math.Acos}, "atan": {Atan, math.Atan},
		"sinh": {Sinh, math.Sinh}, "cosh": {Cosh, math.Cosh}, "tanh": {Tanh, math.Tanh},
	}
	numbers := rapid.OneOf(
		rapid.Map(rapid.IntRange(-300_000, 300_000), func(n int) float64 { return float64(n) / 1000 }),
		rapid.SampledFrom([]float64{0, 1, -1, 2, -3, 1e-300, 1000, math.Inf(1), math.Inf(-1), math.NaN()}),
	)
	rapid.Check(t, func(t *rapid.T) {
		x, y := numbers.Draw(t, "x"), numbers.Draw(t, "y")
		for name, pair := range pairs {
			if got, want := pair[0](x), pair[1](x); !near(got, want) {
				t.Fatalf("%s = %v, want %v", name, got, want)
			}
		}
		if !near(Pow(x, y), math.Pow(x, y)) || !near(Atan2(y, x), math.Atan2(y, x)) {
			t.Fatalf("pow = %v, atan2 = %v", Pow(x, y), Atan2(y, x))
		}
	})
}

func TestFormatThenParseKeepsFourteenDigits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64Range(-1e300, 1e300).Draw(t, "x")
		if back, ok := Parse(Format(x)); !ok || math.Abs(back-x) > 1e-13*math.Abs(x) {
			t.Fatalf("%q reads as %v", Format(x), back)
		}
	})
}
