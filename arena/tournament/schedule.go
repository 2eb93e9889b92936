package tournament

import (
	"math/rand/v2"
	"slices"
)

// The first two entrants of a comparison.
const (
	Old = iota
	New
)

// Each use of the seed draws from its own stream. A round's is its number.
const (
	circleStream = 1<<63 + iota
	bracketStream
	// searchStream is the first of those of a tuning's groups of trials.
	searchStream
)

// seeds bounds those of rounds. A search draws its own from above it, so the comparison that follows has fresh ones.
const seeds = 1_000_000_000

func (s *Spec) random(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(uint64(s.Seed), stream)) }

// A round is one map and seed, and who sits where in each of its matches.
type round struct {
	number int
	seed   int64
	// pool indexes the named maps, or is Generated.
	pool int
	// seatings holds entrants by seat.
	seatings [][]int
}

// Generated stands, among indexes of a tournament's maps, for all those made from seeds.
const Generated = -1

// A schedule deals the rounds in order.
type schedule struct {
	spec *Spec
	bots int
	// spawns has the count of each named map.
	spawns []int
	dealt  int

	// circle is the order in which a league's bots pass through the seats, and
	// meetings how often two that are so far apart on it have met.
	circle, meetings []int
}

func (t *Tournament) newSchedule() *schedule {
	bots := len(t.entrants)
	s := &schedule{
		spec: &t.Spec, bots: bots, circle: t.Spec.random(circleStream).Perm(bots), meetings: make([]int, bots),
	}
	for _, m := range t.pool {
		s.spawns = append(s.spawns, m.Seats(t.Game.Info()))
	}
	return s
}

// over reports whether every round has been dealt.
func (s *schedule) over() bool {
	if s.spec.Format == Knockout {
		return s.dealt == s.spec.Rounds*stages(s.bots)
	}
	return s.spec.Rounds > 0 && s.dealt == s.spec.Rounds
}

// next deals a round, unless that must wait for the results of a knockout's last stage.
func (s *schedule) next(bracket func() Bracket) (_ round, ready bool) {
	random := s.spec.random(uint64(s.dealt))
	r, seats := s.newRound(random, s.dealt)
	duel := func(a, b int) { r.seatings = append(r.seatings, []int{a, b}, []int{b, a}) }
	switch s.spec.Format {
	case League:
		r.seatings = s.rotations(random, seats)
	case Comparison:
		r.seatings = s.pair(random, seats)
	case Gauntlet:
		for rival := 1; rival < s.bots; rival++ {
			duel(0, rival)
		}
	case RoundRobin:
		for apart := 1; apart < s.bots; apart++ { // so that a round cut short has used every bot
			for a := range s.bots - apart {
				duel(a, a+apart)
			}
		}
	case Knockout:
		for _, tie := range bracket()[s.dealt/s.spec.Rounds] {
			if slices.Contains(tie.Players[:], Undecided) {
				return round{}, false
			} else if !tie.IsBye() {
				duel(tie.Players[0], tie.Players[1])
			}
		}
	}
	s.dealt++
	return r, true
}

// newRound has no seatings yet.
func (s *schedule) newRound(random *rand.Rand, number int) (r round, seats int) {
	r, seats = round{number: number, seed: random.Int64N(seeds), pool: Generated}, s.spec.Seats
	if len(s.spawns) > 0 {
		r.pool = number % len(s.spawns)
		seats = min(seats, s.spawns[r.pool])
	}
	return r, seats
}

// searchRound is the one table at which a group of a search's trials is played.
func (s *schedule) searchRound(group int) round {
	random := s.spec.random(searchStream + uint64(group))
	r, seats := s.newRound(random, group)
	r.seed += seeds
	r.seatings = [][]int{s.among(random, seats, Old)}
	return r
}

// among seats some of a comparison's versions at random, and fills the table from the rest.
func (s *schedule) among(random *rand.Rand, seats int, versions ...int) []int {
	seating := versions
	for _, other := range random.Perm(s.bots - 2)[:seats-len(versions)] {
		seating = append(seating, other+2)
	}
	random.Shuffle(seats, func(i, j int) { seating[i], seating[j] = seating[j], seating[i] })
	return seating
}

// rotations turns the circle of bots once round, past seats that stay put, so each bot has each seat once.
func (s *schedule) rotations(random *rand.Rand, seats int) (seatings [][]int) {
	places := s.evenPlaces(random, seats)
	random.Shuffle(seats, func(i, j int) { places[i], places[j] = places[j], places[i] })
	for turn := range s.bots {
		seating := make([]int, seats)
		for seat, place := range places {
			seating[seat] = s.circle[(place+turn)%s.bots]
		}
		seatings = append(seatings, seating)
	}
	return seatings
}

// evenPlaces picks places on the circle that bring together the bots that have met least.
func (s *schedule) evenPlaces(random *rand.Rand, seats int) (places []int) {
	meet := func(place, times int) (crowding int) {
		for _, other := range places {
			for _, apart := range [...]int{(place - other + s.bots) % s.bots, (other - place + s.bots) % s.bots} {
				crowding += 2*s.meetings[apart] + times // how much the sum of squares grows
				s.meetings[apart] += times
			}
		}
		return crowding
	}
	for free := random.Perm(s.bots); len(places) < seats; {
		best, least := 0, 0
		for i, place := range free {
			if crowding := meet(place, 1); i == 0 || crowding < least {
				best, least = i, crowding
			}
			meet(place, -1)
		}
		meet(free[best], 1)
		places = append(places, free[best])
		free = slices.Delete(free, best, best+1)
	}
	return places
}

// pair seats the old and the new version among some of the rest, and then swaps the two.
// A duel has no room for the rest, so there the two mostly take turns in one seat, against one rival.
func (s *schedule) pair(random *rand.Rand, seats int) [][]int {
	if s.spec.Search != nil { // they take turns, as the bot did in the search
		first := s.among(random, seats, Old)
		second := slices.Clone(first)
		second[slices.Index(first, Old)] = New
		return [][]int{first, second}
	}
	if seats == 2 && s.spec.DuelsField {
		// Each version meets each other bot equally often. When they meet each other, both matches count for both.
		if rival := 2 + random.IntN(2*(s.bots-2)+1)/2; rival < s.bots {
			if random.IntN(2) == 0 {
				return [][]int{{Old, rival}, {New, rival}}
			}
			return [][]int{{rival, Old}, {rival, New}}
		}
	}
	seating := s.among(random, seats, Old, New)
	swapped := slices.Clone(seating)
	swapped[slices.Index(seating, Old)], swapped[slices.Index(seating, New)] = New, Old
	return [][]int{seating, swapped}
}
