package expression

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	luanumber "grimoire/scripting/number"
	"grimoire/vm"
	"grimoire/vm/debug"
)

type operator func([]debug.Variable) (debug.Variable, error)

// number keeps a number as a minion would, so that 0.1 equals the 0.1 in a variable.
func number(x float64) debug.Variable {
	if x == math.Trunc(x) && math.Abs(x) <= math.MaxInt32 {
		return debug.Variable{Value: vm.IntegerValue(int32(x))}
	}
	return debug.Variable{Value: vm.FloatValue(float32(x))}
}

func boolean(b bool) (debug.Variable, error) { return debug.Variable{Value: vm.BooleanValue(b)}, nil }

func isNumber(v debug.Variable) bool { return v.Value.Type()&(vm.Integer|vm.Float) != 0 }

func isTrue(v debug.Variable) bool {
	return v.IsRecord || v.Value.Type() != vm.Null && v.Value != vm.BooleanValue(false)
}

func mismatch(v debug.Variable, wanted string) error {
	if v.Name == "" {
		return fmt.Errorf("%s is not %s", v, wanted)
	}
	if !isTrue(v) {
		return fmt.Errorf(`%s is %s, but must be %s; put "%s and" before it`, v.Name, v, wanted, v.Name)
	}
	return fmt.Errorf("%s is %s, but must be %s", v.Name, v, wanted)
}

var arithmetic = map[string]func([]float64) float64{
	"+": func(x []float64) float64 { return x[0] + x[1] },
	"-": func(x []float64) float64 { return x[0] - x[1] },
	"*": func(x []float64) float64 { return x[0] * x[1] },
	"/": func(x []float64) float64 { return x[0] / x[1] },
	"%": func(x []float64) float64 { return luanumber.Mod(x[0], x[1]) },
	"^": func(x []float64) float64 { return luanumber.Pow(x[0], x[1]) },
}

var functions = map[string]func([]float64) float64{
	"math.abs":   func(x []float64) float64 { return math.Abs(x[0]) },
	"math.floor": func(x []float64) float64 { return math.Floor(x[0]) },
	"math.ceil":  func(x []float64) float64 { return math.Ceil(x[0]) },
	"math.min":   slices.Min[[]float64],
	"math.max":   slices.Max[[]float64],
}

var mathConstants = map[string]float64{"math.huge": math.Inf(1), "math.pi": math.Pi}

func numbers(values []debug.Variable) ([]float64, error) {
	x := make([]float64, len(values))
	for i, v := range values {
		if !isNumber(v) {
			return nil, mismatch(v, "a number")
		}
		x[i] = v.Value.Number()
	}
	return x, nil
}

func onNumbers(compute func([]float64) float64) operator {
	return func(values []debug.Variable) (debug.Variable, error) {
		x, err := numbers(values)
		if err != nil {
			return debug.Variable{}, err
		}
		return number(compute(x)), nil
	}
}

func comparison(symbol string) operator {
	return func(values []debug.Variable) (debug.Variable, error) {
		if symbol == "==" || symbol == "~=" {
			return boolean(areEqual(values[0], values[1]) == (symbol == "=="))
		}
		x, err := numbers(values)
		if err != nil {
			return debug.Variable{}, err
		}
		a, b := x[0], x[1]
		return boolean(symbol == "<" && a < b || symbol == "<=" && a <= b ||
			symbol == ">" && a > b || symbol == ">=" && a >= b)
	}
}

func areEqual(a, b debug.Variable) bool {
	switch {
	case isNumber(a) && isNumber(b):
		return a.Value.Number() == b.Value.Number()
	case a.IsRecord || b.IsRecord:
		return a.IsRecord == b.IsRecord && a.Name == b.Name
	default:
		return a.Value == b.Value
	}
}

func not(values []debug.Variable) (debug.Variable, error) { return boolean(!isTrue(values[0])) }

func length(values []debug.Variable) (debug.Variable, error) {
	table := values[0]
	if table.Value.Type() == vm.String {
		return number(float64(len(table.Value.String()))), nil
	}
	if !table.IsTable() {
		return table, mismatch(table, "a table")
	}
	count := 0
	for item(table, count+1).Value.Type() != vm.Null {
		count++
	}
	return number(float64(count)), nil
}

func index(values []debug.Variable) (debug.Variable, error) {
	table, key := values[0], values[1]
	if !table.IsTable() {
		return table, mismatch(table, "a table")
	}
	var found debug.Variable
	whole, _ := key.Value.Integer()
	if isNumber(key) && float64(whole) == key.Value.Number() {
		found = item(table, int(whole))
	} else if key.Value.Type() == vm.String {
		found = table.Field(key.Value.String())
	}
	found.Name = cmp.Or(table.Name, "a table") + "[" + key.String() + "]"
	if key.Value.Type() == vm.String {
		found.Name = table.Name + "." + key.Value.String()
	}
	return kept(found)
}

func item(table debug.Variable, index int) debug.Variable {
	if array := table.Value.Array(); array != nil {
		return debug.Variable{Value: array.Get(int32(index))}
	}
	return table.Field(debug.IndexName(index))
}
