package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/param"
	"grimoire/arena/tournament/search"
	"grimoire/arena/worker"
	"grimoire/assets"
)

// realBots are bundled Ritual bots. Each plays among the other seven.
var realBots = []string{"stalker", "bastion", "cinder", "wyvern"}

// A table is a bot and its rivals.
type table struct {
	pool *worker.Pool
	// bots has the one to tune first.
	bots   []botcode.Bot
	params []param.Param
	// worths spares judging the same values twice.
	worths map[string]float64
}

func newTable(pool *worker.Pool, name string) *table {
	t, game := &table{pool: pool, worths: map[string]float64{}}, games.All.Default().Info().Name
	rivals := slices.DeleteFunc(assets.BotNames(game), func(other string) bool { return other == name })
	for _, name := range append([]string{name}, rivals...) {
		t.bots = append(t.bots, must(botcode.Freeze(game, name)))
	}
	t.params = must(param.Declared(t.bots[0]))
	return t
}

// problem judges every answer by so many matches, on the same seeds, which no search sees.
func (t *table) problem(seed uint64, judging int) problem {
	p := problem{play: func(values []float64, group uint64) float64 { return t.play(values, 1+seed, group) }}
	for _, d := range t.params {
		p.ranges = append(p.ranges, search.Range{Usual: d.Usual, Least: d.Least, Most: d.Most, Whole: d.Whole})
	}
	p.worth = func(values []float64) float64 {
		key := fmt.Sprint(values)
		if _, isKnown := t.worths[key]; !isKnown {
			for group := range uint64(judging) {
				t.worths[key] += t.play(values, 0, group) / float64(judging)
			}
		}
		return t.worths[key]
	}
	return p
}

func (t *table) play(values []float64, seed, group uint64) float64 {
	random, named := rand.New(rand.NewPCG(seed, group)), map[string]float64{}
	for i, p := range t.params {
		named[p.Name] = values[i]
	}
	setup, seating := arena.Setup{Seed: random.Int64N(1e9), Forfeits: true}, random.Perm(len(t.bots))
	for _, bot := range seating {
		setup.Bots = append(setup.Bots, t.bots[bot])
	}
	seat := slices.Index(seating, 0)
	setup.Bots[seat] = t.bots[0].Tuned(named)
	if err := setup.Complete(games.All.Default()); err != nil {
		log.Fatal(err)
	}
	return float64(must(t.pool.Score(context.Background(), setup)).Seats[seat].Points)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
