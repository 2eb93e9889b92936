package grid

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// A puzzle is some ground, and places on it.
type puzzle struct {
	*Grid
	steps          []Point
	tolls          []int
	avoided        []bool
	sources, goals []costed
	limit          int
}

type costed struct {
	at   Point
	cost int
}

func drawPuzzle(t *rapid.T) puzzle {
	g := New(rapid.IntRange(1, 20).Draw(t, "width"), rapid.IntRange(1, 12).Draw(t, "height"), 0)
	area := len(g.Tiles)
	places := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) costed {
		return costed{
			g.Point(rapid.IntRange(0, area-1).Draw(t, "at")), rapid.SampledFrom([]int{0, 0, 1, 3, 9}).Draw(t, "cost"),
		}
	}), 1, 4)
	return puzzle{
		Grid: g, steps: rapid.SampledFrom([][]Point{Steps4, Steps8}).Draw(t, "steps"),
		tolls:   rapid.SliceOfN(rapid.SampledFrom([]int{0, 0, 0, 0, 1, 2, 3, 40, Closed}), area, area).Draw(t, "tolls"),
		avoided: rapid.SliceOfN(rapid.SampledFrom([]bool{false, false, false, true}), area, area).Draw(t, "avoid"),
		sources: places.Draw(t, "sources"), goals: places.Draw(t, "goals"),
		limit: rapid.SampledFrom([]int{MaxCost, MaxCost, 6, 15}).Draw(t, "limit"),
	}
}

func (z puzzle) search(goals []costed) *Search {
	s := NewSearch(Plan{
		Width: z.Width, Height: z.Height, Steps: z.steps, Limit: z.limit, Effort: MaxCost,
		Toll: func(p Point) int { return z.tolls[z.Index(p)] }, Pay: func(int) {},
	})
	for i, isAvoided := range z.avoided {
		if isAvoided {
			s.Avoid(z.Point(i))
		}
	}
	for i, goal := range goals {
		s.AddGoal(goal.at, i, goal.cost)
	}
	for i, source := range z.sources {
		s.AddSource(source.at, i, source.cost)
	}
	return s
}

func (z puzzle) isSource(p Point) bool {
	return slices.ContainsFunc(z.sources, func(c costed) bool { return c.at == p })
}

// plain relaxes every tile until nothing changes. It gives the cost and the source of each tile that is reached.
func (z puzzle) plain() map[Point][2]int {
	best, changed := map[Point][2]int{}, false
	offer := func(p Point, label [2]int) {
		if old, found := best[p]; label[0] <= z.limit && (!found || slices.Compare(label[:], old[:]) < 0) {
			best[p], changed = label, true
		}
	}
	for i, source := range z.sources {
		offer(source.at, [2]int{source.cost, i})
	}
	for changed {
		changed = false
		for at, label := range best {
			for _, step := range z.steps {
				p := at.Add(step)
				if !z.Contains(p) || z.avoided[z.Index(at)] && !z.isSource(at) {
					continue
				}
				if i := z.Index(p); z.tolls[i] != Closed && (!z.avoided[i] || !z.isSource(p)) {
					offer(p, [2]int{label[0] + 1 + z.tolls[i], label[1]})
				}
			}
		}
	}
	return best
}

func TestAFieldAgreesWithAPlainSearchAndLeadsDownToItsSources(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		z := drawPuzzle(t)
		field, want := z.search(nil).Spread(), z.plain()
		for i := range z.Tiles {
			p := z.Point(i)
			cost, source, isReached := field.At(p)
			if label, found := want[p]; found != isReached || found && label != [2]int{cost, source} {
				t.Fatalf("%v is %d from source %d (%v), want %v", p, cost, source, isReached, label)
			}
			for move, found := field.Down(p); found; move, found = field.Down(p) {
				cost -= 1 + z.tolls[z.Index(p)]
				p = p.Add(z.steps[move])
			}
			if isReached && z.sources[source] != (costed{p, cost}) {
				t.Fatalf("from %v the way down ends on %v with %d left", z.Point(i), p, cost)
			}
		}
		for i := 1; i < field.Len(); i++ {
			if want[field.Tile(i)][0] < want[field.Tile(i-1)][0] {
				t.Fatalf("tile %d is out of order", i)
			}
		}
	})
}

func TestAWayIsAsCheapAsAPlainSearchFindsAndCanBeWalked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		z := drawPuzzle(t)
		z.sources = []costed{{z.sources[0].at, 0}}
		costs, least := z.plain(), MaxCost
		for _, goal := range z.goals {
			if label, found := costs[goal.at]; found && z.tolls[z.Index(goal.at)] != Closed {
				least = min(least, label[0]+goal.cost)
			}
		}
		way, found := z.search(z.goals).Find(false)
		if found != (least < MaxCost) || found && way.Cost != least {
			t.Fatalf("got %+v, want a cost of %d", way, least)
		}
		at, cost := way.From, 0
		for i, move := range way.Moves {
			at = at.Add(z.steps[move])
			cost += 1 + z.tolls[z.Index(at)]
			if z.tolls[z.Index(at)] == Closed || z.avoided[z.Index(at)] && i < len(way.Moves)-1 {
				t.Fatalf("%+v passes %v", way, at)
			}
		}
		if found && (way.From != z.sources[0].at || z.goals[way.Goal] != costed{at, way.Cost - cost}) {
			t.Fatalf("%+v ends on %v for %d", way, at, cost)
		}
	})
}

func openPlan(side int, pay func(int)) Plan {
	return Plan{
		Width: side, Height: side, Steps: Steps4, Limit: MaxCost, Effort: MaxCost,
		Toll: func(Point) int { return 0 }, Pay: pay,
	}
}

func TestASmallSearchCostsTheSameOnAnyMap(t *testing.T) {
	cost := func(side int) (work, bytes int) {
		plan := openPlan(side, func(more int) { work += more })
		plan.Limit = 5
		s := NewSearch(plan)
		s.AddSource(Point{12, 12}, 0, 0)
		bytes = s.Spread().Bytes()
		return work, bytes
	}
	work, bytes := cost(32)
	if largeWork, largeBytes := cost(8192); largeWork != work || largeBytes != bytes || work == 0 {
		t.Errorf("%d and %d on a large map, %d and %d on a small", largeWork, largeBytes, work, bytes)
	}
}

func TestWorkIsPaidForAsItIsDone(t *testing.T) {
	var payments []int
	s := NewSearch(openPlan(200, func(work int) { payments = append(payments, work) }))
	s.AddSource(Point{100, 100}, 0, 0)
	s.Spread()
	if most := slices.Max(payments); most > 10_000 || len(payments) < 1000 {
		t.Errorf("%d payments, of up to %d", len(payments), most)
	}
}

func BenchmarkSpread(b *testing.B) {
	for name, change := range map[string]func(*Plan){
		"four":  func(*Plan) {},
		"eight": func(plan *Plan) { plan.Steps = Steps8 },
		"tolls": func(plan *Plan) { plan.Toll = func(p Point) int { return (p.X*p.X*31 + p.Y*p.Y*17 + p.X*p.Y) % 50 } },
		"small": func(plan *Plan) { plan.Limit = 4 },
	} {
		b.Run(name, func(b *testing.B) {
			total := 0
			plan := openPlan(1024, func(work int) { total += work })
			change(&plan)
			for b.Loop() {
				s := NewSearch(plan)
				s.AddSource(Point{500, 500}, 0, 0)
				s.Spread()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(total), "ns/work")
		})
	}
}
