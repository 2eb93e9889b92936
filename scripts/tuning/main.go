// Tuning compares the search behind "grimoire tune" with SPSA and CMA-ES, and prints the tables of docs/tuning.md.
//
//	go run ./scripts/tuning        on made-up landscapes, in a minute
//	go run ./scripts/tuning -bots  on real bots, in ten minutes
package main

import (
	"cmp"
	"flag"
	"fmt"
	"strings"
	"sync"

	"gonum.org/v1/gonum/floats"

	"grimoire/arena/games"
	"grimoire/arena/worker"
)

// A contender is a method, and its matches as a multiple of ours.
type contender struct {
	name string
	method
	matches int
}

// The peers' constants are the best of a grid, over the practice landscapes.
var contenders = []contender{
	{"Ours", regression, 1},
	{"SPSA", spsa(0.05, 0.25), 2},
	{"CMA-ES", cmaES(60), 2},
}

func main() {
	worker.ServeIfWorker(games.All)
	withBots := flag.Bool("bots", false, "tune real bots")
	runs := flag.Int("runs", 0, "take the mean of `N` searches (default 24, or 5 for real bots)")
	flag.Parse()
	if *withBots {
		compareOnBots(cmp.Or(*runs, 5))
	} else {
		compareOnLandscapes(cmp.Or(*runs, 24))
	}
}

func compareOnLandscapes(runs int) {
	const matches = 1500
	for _, set := range [][]landscape{practice, unseen} {
		printHead(contenders, matches)
		means := make([]float64, len(contenders))
		for _, l := range set {
			gains := gainsOf(contenders, matches, runs, l.problem)
			floats.AddScaled(means, 1/float64(len(set)), gains)
			printRow(l.name, gains)
		}
		printRow("Mean", means)
	}
}

func compareOnBots(runs int) {
	const matches, judging = 600, 1000
	var pool worker.Pool
	defer pool.Close()
	// CMA-ES is far behind on the landscapes, and real matches are dear.
	chosen := contenders[:2]
	printHead(chosen, matches)
	var tables sync.WaitGroup
	gains := make([][]float64, len(realBots))
	for i, name := range realBots {
		t := newTable(&pool, name)
		tables.Go(func() {
			gains[i] = gainsOf(chosen, matches, runs, func(seed uint64) problem { return t.problem(seed, judging) })
		})
	}
	tables.Wait()
	for i, name := range realBots {
		printRow(name, gains[i])
	}
}

// gainsOf gives the mean points a match that each contender adds to the usual values'.
func gainsOf(contenders []contender, matches, runs int, problemOf func(seed uint64) problem) []float64 {
	gains := make([]float64, len(contenders))
	for seed := range uint64(runs) {
		p := problemOf(seed)
		usual := p.worth(p.usualValues())
		for i, c := range contenders {
			gains[i] += (p.worth(c.method(p, c.matches*matches, seed)) - usual) / float64(runs)
		}
	}
	return gains
}

func printHead(contenders []contender, matches int) {
	fmt.Print("\n| Points gained |")
	for _, c := range contenders {
		fmt.Printf(" %s, %d matches |", c.name, c.matches*matches)
	}
	fmt.Println("\n|---|" + strings.Repeat("--:|", len(contenders)))
}

func printRow(name string, gains []float64) {
	fmt.Printf("| %s |", name)
	for _, gain := range gains {
		fmt.Printf(" %.1f |", gain)
	}
	fmt.Println()
}
