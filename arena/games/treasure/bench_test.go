package treasure

import (
	"math/rand/v2"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/grid"
)

func usualSetup(t testing.TB, seed int64) *arena.Setup {
	t.Helper()
	setup := &arena.Setup{Seed: seed, Bots: make([]botcode.Bot, info.MaxSeats)}
	if err := setup.Complete(Rules{}); err != nil {
		t.Fatal(err)
	}
	return setup
}

// wanderers look, and then act on the first thing that they see, or step at random.
type wanderers struct {
	match  *Match
	random *rand.PCG
	view   View
}

func (w *wanderers) Turn(_, seat int) control.Order {
	w.match.Look(seat, &w.view)
	v, heading := &w.view, grid.Heading(w.random.Uint64()%8)
	switch {
	case v.You.Carrying() && heading == grid.North:
		return Drop
	case len(v.Items) > 0 && v.Items[0].At == v.You.At:
		return PickUp
	case len(v.Players) > 0 && heading%2 == 0:
		return Attack(heading)
	}
	return Move(heading)
}

func wander(t testing.TB) (*arena.Run, *wanderers) {
	setup := usualSetup(t, 1)
	setup.Settings[arena.MaxTicksSetting] = arena.MaxTicks
	run := arena.Start(Rules{}, setup)
	match, _ := run.Match.(*Match)
	return run, &wanderers{match: match, random: rand.NewPCG(1, 2)}
}

// BenchmarkEightPlayers plays 17,000 ticks, with every view built and every event recorded and hashed.
func BenchmarkEightPlayers(b *testing.B) {
	for b.Loop() {
		run, players := wander(b)
		for range 17_000 {
			run.Tick(players)
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	run, players := wander(t)
	ask := func(seat int) control.Order { return players.Turn(0, seat) }
	expect(t, "allocations", testing.AllocsPerRun(2000, func() { run.Match.Tick(0, ask) }), 0)
}
