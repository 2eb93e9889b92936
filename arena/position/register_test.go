package position_test

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/position"
	"grimoire/vm"
)

var scalars = map[vm.Type]*rapid.Generator[vm.Value]{
	vm.Integer: rapid.Map(rapid.Int32(), vm.IntegerValue),
	vm.Boolean: rapid.Map(rapid.Bool(), vm.BooleanValue),
	vm.Float: rapid.Map(rapid.OneOf(rapid.Float32(), rapid.SampledFrom([]float32{
		float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1)), float32(math.Copysign(0, -1)),
	})), vm.FloatValue),
	vm.String: rapid.Map(rapid.OneOf(
		rapid.String(), rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) }),
	), vm.StringValue),
}

func TestAnyValueOfARegisterIsReadBackAsItWas(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		element := rapid.SampledFrom([]vm.Type{vm.Integer, vm.Boolean, vm.Float, vm.String}).Draw(t, "type")
		list, sparse := vm.NewArray(element), vm.NewArray(element)
		for i, v := range rapid.SliceOfN(scalars[element], 0, 6).Draw(t, "elements") {
			if list.Set(int32(i), v) != nil || sparse.Set(rapid.Int32().Draw(t, "index"), v) != nil {
				t.Fatal("the array is full")
			}
		}
		for _, v := range []vm.Value{
			{}, scalars[element].Draw(t, "scalar"), vm.ArrayValue(list), vm.ArrayValue(sparse),
		} {
			text := position.RegisterJSON(v)
			if got, err := position.ParseRegister(text); err != nil || !got.Equal(v) {
				t.Fatalf("%s is read as %s: %v", text, got.Literal(), err)
			}
		}
	})
}
