package minion_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"grimoire/assets"
	"grimoire/scripting/minion"
	"grimoire/vm"
)

const kernels = "../../vm/testdata/kernels"

// twins are programs written by hand, each with the r0 that it starts with, and the memory of its twin in
// testdata/gas. Those with no bot lie there too, and the kernels with the machine's own tests.
var twins = []struct{ bot, name, r0, memory string }{
	{kernels, "arithmetic", "", ""},
	{kernels, "collatz", "", ""},
	{kernels, "flood", "", ""},
	{kernels, "orbit", "", ""},
	{kernels, "sieve", "", ""},
	{kernels, "sort", "", ""},
	{"", "census", "49", ""},
	{"", "mask", "0", "mask=0"},
	{"", "patrol", "{0, 0, 10, 14}", `state="west" west=10 east=14`},
	{"", "ranking", "", ""},
	{"", "route", "{14, 23}", "goal_x=14 goal_y=23"},
	{"", "shy", "", ""},
	{"", "sightline", "{19, 24}", "x=19 y=24"},
	{"", "ways", "10", "steps=10"},
	{"apprentice", "wolf", "{30, 30}", "goal_x=30 goal_y=30"},
	{"bastion", "escort", "{50, 50, 3, 0}", "reach=3 on_guard=0"},
	{"cinder", "dart", "{11, 20, 12, 20, 12, 21, 12, 19, 13, 20}",
		"1=11 2=20 3=12 4=20 5=12 6=21 7=12 8=19 9=13 10=20"},
	{"delver", "doorkeeper", "{7, 13, 17, 23}", "west=7 east=13 north=17 south=23"},
	{"delver", "mason", "{3, -1, 0, 12, 20, 0, 10, 20, 3}", "job=1 last_place=-1 delays=0 1=12 2=20 3=0 4=10 5=20 6=3"},
	{"fletcher", "lookout", "4", "tiles=4"},
	{"fletcher", "seeker", "{14, 20, 0, 50, 50, -1}", "x=14 y=20 kind=0 last_flight=-1"},
	{"mirage", "decoy", "30750", "x=30 y=30"},
	{"mirage", "snare", "{7, 17, 13, 23}", "first_x=7 first_y=17 last_x=13 last_y=23"},
	{"stalker", "hunter", "{30, 30, 50, 50, 7, 3}", "goal_x=30 goal_y=30 radius=7 howl=3"},
	{"stalker", "tracker", "{10, 20, 50, 50, 7, 0, -1, 0}",
		"scent_x=10 scent_y=20 rows=7 nap=0 last_place=-1 next_row=0"},
	{"wyvern", "circle", "{25, 25, 10, 0, 0.8, 0.6, -1}",
		"middle_x=25 middle_y=25 arm_x=10 arm_y=0 cosine=0.8 sine=0.6 last_place=-1"},
	{"wyvern", "comet", "{14, 20, 50, 50, 80}", "x=14 y=20 looks=80"},
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func textOf(file string) string { return string(must(os.ReadFile(file))) }

// crowd puts the minion's summoner and a few others near it.
func crowd(random *rand.Rand) *field {
	f := &field{occupants: map[[2]int32]*vm.Occupant{{9, 21}: {Life: 100, ID: "master"}}}
	for i := range 4 {
		other := &vm.Occupant{Kind: []int32{0, 0, 3, 5, 6}[random.IntN(5)], Life: 50, ID: fmt.Sprint(i)}
		if other.Kind != 0 {
			other.Owner = []string{"master", "rival"}[random.IntN(2)]
		}
		f.occupants[[2]int32{11 + random.Int32N(8), 14 + random.Int32N(12)}] = other
	}
	return f
}

// live runs a program for some short lives, and returns what it does and the gas that takes.
func live(program *vm.Program, r0 vm.Value, lives int) (deeds []string, gas int) {
	m, random := vm.NewMachine(program), rand.New(rand.NewPCG(1, 1))
	for range lives {
		memory := vm.Memory{R0: r0.Clone()}
		for range min(lives, 8) {
			world := crowd(random)
			m.Begin(world, memory, plentyGas)
			deeds = append(deeds, m.Run().String()+strings.Join(world.log, " "))
			memory = m.Memory()
			gas += m.GasUsed()
		}
	}
	return deeds, gas
}

func twinTexts(bot, name string) (byHand, inLua string) {
	if bot == kernels {
		return textOf(path.Join(kernels, name+".minion")), textOf(path.Join(kernels, name+".lua"))
	}
	inLua = textOf(path.Join("testdata/gas", name+minion.Extension))
	if bot == "" {
		return textOf(path.Join("testdata/gas", name+".minion")), inLua
	}
	return assets.BotFiles("ritual", bot)[name+".minion"], inLua
}

func TestCompiledTwinsDoTheSameForLittleMoreGas(t *testing.T) {
	var logSum float64
	for _, twin := range twins {
		byHand, inLua := twinTexts(twin.bot, twin.name)
		lives := 30
		if twin.bot == kernels {
			lives = 1
		}
		contents := vm.Contents{}
		for pair := range strings.FieldsSeq(twin.memory) {
			name, value, _ := strings.Cut(pair, "=")
			contents[name] = must(vm.ParseValue(value))
		}
		compiled := build(t, inLua, minion.Options{})
		want, handGas := live(must(vm.Load("hand.minion", byHand)), must(vm.ParseValue(twin.r0)), lives)
		got, gas := live(compiled, must(compiled.Compiled.Memory.Pack(contents, 50, 50)), lives)
		if !slices.Equal(got, want) {
			t.Errorf("%s does %v, not %v", twin.name, got[:min(16, len(got))], want[:min(16, len(want))])
		}
		ratio := float64(gas) / float64(handGas)
		logSum += math.Log(ratio)
		t.Logf("%-10s %7d by hand, %7d compiled: %.2f", twin.name, handGas/len(want), gas/len(got), ratio)
	}
	mean := math.Exp(logSum / float64(len(twins)))
	t.Logf("geometric mean: %.2f", mean)
	if mean > 1.3 {
		t.Errorf("compiled programs take %.2f times the gas", mean)
	}
}
