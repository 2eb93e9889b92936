package fairness

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/assets"
)

// minRounds keeps a few rounds that agree by luck from passing for certainty.
const minRounds = 8

// A schedule says how each match is played, from its index alone.
type schedule struct {
	game             arena.Game
	bots             []botcode.Bot
	settings         arena.Settings
	seed             int64
	maps             []*gamemap.Map // by orientation
	roundSize, seats int
	// looks holds the numbers of rounds after which a verdict may be given, in rising order.
	looks []int
	// groups gathers the spawns that a symmetry of the map exchanges.
	groups [][]int
	// teams keeps each seat on its own side: a map may give a team more than its places.
	teams bool
}

// A fixture is one match of a schedule.
type fixture struct {
	index, bot, orientation int
	// spawns gives each seat's spawn.
	spawns []int
	seed   int64
}

func newSchedule(config Config) (*schedule, error) {
	if config.Matches < 0 || config.Matches > MaxMatches {
		return nil, fmt.Errorf("the number of matches must be from 1 to %d, not %d", MaxMatches, config.Matches)
	}
	least := cmp.Or(config.Matches, DefaultMatches)
	most := cmp.Or(config.Limit, DefaultLimit(least))
	if most < least || most > MaxMatches {
		return nil, fmt.Errorf("the limit must be from %d to %d matches, not %d", least, MaxMatches, most)
	}
	if config.Jobs < 0 {
		return nil, fmt.Errorf("the number of jobs must be at least 1, not %d", config.Jobs)
	}
	info, bots := config.Game.Info(), config.Bots
	if len(bots) == 0 {
		for _, name := range assets.BotNames(info.Name) {
			bot, _ := botcode.Bundled(info.Name, name)
			bots = append(bots, bot)
		}
	}
	if len(bots) == 0 {
		return nil, fmt.Errorf("%s has no bundled bots, so name one to play", info.Title)
	}
	spawns := config.Map.Seats(info)
	trial := arena.Setup{Map: config.Map, Settings: config.Settings, Bots: slices.Repeat(bots[:1], spawns)}
	if err := trial.Complete(config.Game); err != nil {
		return nil, err
	}
	s := &schedule{
		game: config.Game, bots: bots, settings: trial.Settings, seed: config.Seed, seats: spawns, teams: info.Teams,
	}
	s.roundSize = spawns * divideUp(len(orientations), spawns)
	s.looks = doublings(max(divideUp(least, s.roundSize), minRounds), divideUp(most, s.roundSize))
	for _, motion := range orientations {
		s.maps = append(s.maps, turnMap(config.Map, motion))
	}
	var err error
	s.groups, err = groupsOf(config.Game, &trial)
	return s, err
}

// doublings lists first, twice that and so on, and ends with last if that is more than first.
func doublings(first, last int) []int {
	list := []int{first}
	for next := first; next < last; {
		next = min(2*next, last)
		list = append(list, next)
	}
	return list
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// original is the map as it was given: the first orientation leaves it alone.
func (s *schedule) original() *gamemap.Map { return s.maps[0] }

func (s *schedule) fixture(index int) fixture { return s.round(index / s.roundSize)[index%s.roundSize] }

// round deals bots, orientations and turn orders independently of each other.
// The orders are rows of a shuffled Latin square, so every spawn has every seat equally often.
func (s *schedule) round(number int) []fixture {
	random := rand.New(rand.NewPCG(uint64(s.seed), uint64(number)))
	seats := s.seats
	bots, turns, rows := deal(random, len(s.bots), s.roundSize), deal(random, len(orientations),
		s.roundSize), deal(random, seats, s.roundSize)
	columns, spawns := random.Perm(seats), random.Perm(seats)
	fixtures := make([]fixture, s.roundSize)
	for i := range fixtures {
		f := fixture{index: number*s.roundSize + i, bot: bots[i], orientation: turns[i], seed: random.Int64()}
		for _, column := range columns {
			f.spawns = append(f.spawns, spawns[(rows[i]+column)%seats])
		}
		if s.teams {
			slices.Sort(f.spawns)
		}
		fixtures[i] = f
	}
	return fixtures
}

// deal draws numbers below kinds, each as equally often as count allows, in a random order.
func deal(random *rand.Rand, kinds, count int) []int {
	hand := slices.Repeat(random.Perm(kinds), divideUp(count, kinds))[:count]
	random.Shuffle(count, func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
	return hand
}

func (s *schedule) setup(f fixture) arena.Setup {
	turned := s.maps[f.orientation]
	seated := *turned
	if !s.teams {
		seated.Spawns = make([]grid.Point, len(f.spawns))
		for seat, spawn := range f.spawns {
			seated.Spawns[seat] = turned.Spawns[spawn]
		}
	}
	return arena.Setup{
		Map: &seated, Settings: s.settings, Seed: f.seed, Bots: slices.Repeat(s.bots[f.bot:f.bot+1], len(f.spawns)),
	}
}
