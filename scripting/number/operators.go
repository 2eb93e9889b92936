package number

import "math"

// Operators holds Lua's binary arithmetic, by symbol.
var Operators = map[string]func(a, b float64) float64{
	"+": func(a, b float64) float64 { return a + b },
	"-": func(a, b float64) float64 { return a - b },
	"*": func(a, b float64) float64 { return a * b },
	"/": func(a, b float64) float64 { return a / b },
	"%": Mod,
	"^": Pow,
}

// Mod is a % b.
func Mod(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }
