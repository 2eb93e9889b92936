package main

import (
	"math"
	"math/rand/v2"

	"grimoire/arena/tournament/search"
)

// A landscape is a made-up bot, whose true points are known. Every parameter runs from -1 to 1.
type landscape struct {
	name            string
	matter, useless int
	// height is 1 at the top. It is given how far each parameter that matters is from its best.
	height func(offsets []float64) float64
}

// practice has the landscapes on which the constants of every method were chosen.
var practice = []landscape{
	{"One hill", 1, 0, hill},
	{"A hill in 4", 4, 0, hill},
	{"A hill in 12", 12, 0, hill},
	{"A hill in 30", 30, 0, hill},
	{"A hill in 3, and 17 useless", 3, 17, hill},
	{"A slanting ridge in 4", 4, 0, ridge},
	{"Slopes that end in cliffs, in 5", 5, 3, cliffs},
	{"Terraces in 6", 6, 2, terraces},
	{"The weakest of 3", 3, 2, weakest},
}

// unseen has those that were written afterwards.
var unseen = []landscape{
	{"Lopsided hills in 5", 5, 1, lopsided},
	{"Sharp peaks in 3, and 5 useless", 3, 5, peaks},
	{"Two that matter much, and 8 little", 10, 0, unequal},
	{"Thresholds in 6, and 24 useless", 6, 24, thresholds},
	{"A curved valley in 2", 2, 1, curved},
	{"A bumpy hill in 4", 4, 0, bumpy},
}

func lopsided(offsets []float64) float64 {
	sum := 0.0
	for _, x := range offsets {
		sum += math.Exp(2*x) - 2*x - 1
	}
	return 1 / (1 + sum/3)
}

func peaks(offsets []float64) float64 {
	height := 0.4
	for _, x := range offsets {
		height += 0.6 / (1 + 30*x*x) / float64(len(offsets))
	}
	return height
}

func unequal(offsets []float64) float64 {
	loss := 0.0
	for i, x := range offsets {
		loss += math.Abs(x) / float64(2+i*i)
	}
	return math.Exp(-loss)
}

func thresholds(offsets []float64) float64 {
	height := 0.4
	for _, x := range offsets {
		height += 0.6 / (1 + math.Exp(-12*(x+0.4))) / float64(len(offsets))
	}
	return height
}

func curved(offsets []float64) float64 {
	x, y := offsets[0], offsets[1]
	return math.Exp(-x*x/2 - 2*(y-x*x)*(y-x*x))
}

func bumpy(offsets []float64) float64 {
	height := hill(offsets)
	for _, x := range offsets {
		height *= 0.95 + 0.05*math.Cos(12*x)
	}
	return height
}

func hill(offsets []float64) float64 {
	sum := 0.0
	for i, x := range offsets {
		sum += x * x / float64(1+i%4)
	}
	return math.Exp(-3 * sum / math.Pow(float64(len(offsets)), 0.8))
}

func ridge(offsets []float64) float64 {
	sum := 0.0
	for i := 0; i+1 < len(offsets); i += 2 {
		across, along := offsets[i]-offsets[i+1], offsets[i]+offsets[i+1]
		sum += across*across + along*along/6
	}
	return 1 / (1 + sum)
}

func cliffs(offsets []float64) float64 {
	height := 1.0
	for _, x := range offsets {
		if x > 0.1 {
			height *= 0.75
		} else {
			height *= 1 - math.Abs(x)/4
		}
	}
	return height
}

func terraces(offsets []float64) float64 {
	height := 1.0
	for _, x := range offsets {
		height -= math.Round(math.Abs(x)*3) / 3 / float64(len(offsets))
	}
	return height
}

func weakest(offsets []float64) float64 {
	height := 1.0
	for _, x := range offsets {
		height = min(height, 1-math.Abs(x)*0.7)
	}
	return height
}

// As in the Ritual, a good bot wins some 25 points, and a match's luck is about half that. A quarter of its variance
// comes with the seed.
const topPoints, seedLuck, matchLuck = 25, 6, 10.4

// problem places the top and the usual values at random. Every third parameter is a whole number from -10 to 10.
func (l landscape) problem(seed uint64) problem {
	random := rand.New(rand.NewPCG(seed, 1))
	var ranges []search.Range
	var tops []float64
	for i := range l.matter + l.useless {
		r := search.Range{Usual: 1.4*random.Float64() - 0.7, Least: -1, Most: 1}
		if i%3 == 2 {
			r = search.Range{Usual: math.Round(10 * r.Usual), Least: -10, Most: 10, Whole: true}
		}
		ranges = append(ranges, r)
		tops = append(tops, 1.8*random.Float64()-0.9)
		if seed%2 == 1 { // its author's guesses were half right
			tops[i] = (tops[i] + r.Usual/r.Most) / 2
		}
	}
	truth := func(values []float64) float64 {
		offsets := make([]float64, l.matter)
		for i := range offsets {
			offsets[i] = values[i]/ranges[i].Most - tops[i]
		}
		return topPoints * l.height(offsets)
	}
	play := func(values []float64, group uint64) float64 {
		shared := rand.New(rand.NewPCG(seed, 2+group)).NormFloat64()
		return truth(values) + seedLuck*shared + matchLuck*random.NormFloat64()
	}
	return problem{ranges: ranges, play: play, worth: truth}
}
