package tournament

import (
	"cmp"
	"slices"

	"grimoire/arena/tournament/rating"
)

// An account is one player's sums.
type account struct {
	entrant int
	// rated is the player whose rating it shares: itself, or its first copy in a league.
	rated      int
	byMap      map[int]*Totals
	byStage    map[int]*Totals
	meetings   map[int]*Meetings
	firstError string
	// faulty counts the matches in which it had errors, broken those in which it never played, and late those in
	// which it lost turns to the wall clock.
	faulty, broken, late int
}

func entry[K comparable, V Totals | Meetings | rating.Table](m map[K]*V, key K) *V {
	if m[key] == nil {
		m[key] = new(V)
	}
	return m[key]
}

// A ledger sums up matches as they come, in order.
type ledger struct {
	spec           *Spec
	matches, ticks int
	// late counts the matches in which any bot lost turns to the wall clock.
	late     int
	last     Match
	seatings seatings
	accounts []account
	ratings  rating.Table
	// ties rates the two players of each tie of a knockout, the lower number first, against each other.
	ties       map[[2]int]*rating.Table
	comparison comparison
	// findings is nil but in a tuning.
	findings *Findings
}

func newLedger(spec *Spec) *ledger {
	l := &ledger{spec: spec, seatings: seatings{seats: spec.Seats}, ties: map[[2]int]*rating.Table{}}
	l.comparison.test.Margin = spec.Margin
	if spec.Search != nil {
		l.comparison.leastPairs = spec.Search.leastPairs()
	}
	return l
}

// enrol opens an account for the last of the players.
func (l *ledger) enrol(players []Player) {
	rated := len(players) - 1
	if l.spec.Format == League {
		rated = slices.IndexFunc(players, func(p Player) bool { return p.digest == players[len(players)-1].digest })
	}
	l.accounts = append(l.accounts, account{
		entrant: players[len(players)-1].Entrant, rated: rated,
		byMap: map[int]*Totals{}, byStage: map[int]*Totals{}, meetings: map[int]*Meetings{},
	})
}

func (l *ledger) add(m Match) {
	l.matches++
	l.seatings.add(&m)
	l.ticks += m.Ticks
	if m.wasLate() {
		l.late++
	}
	for _, seat := range m.Seats {
		l.credit(&m, seat)
	}
	l.rate(&m)
	if l.spec.Format == Comparison && m.Number%2 == 1 {
		l.comparison.add(l.last, m)
	}
	l.last = m
}

func (l *ledger) credit(m *Match, seat Seat) {
	a, totals := &l.accounts[seat.Player], totalsOf(m, seat)
	entry(a.byMap, m.Pool).add(totals)
	if l.spec.Format == Knockout {
		entry(a.byStage, m.Round/l.spec.Rounds).add(totals)
	}
	for _, rival := range m.Seats {
		if rival.Player != seat.Player {
			entry(a.meetings, rival.Player).add(seat.Points, rival.Points)
		}
	}
	a.firstError = cmp.Or(a.firstError, seat.FirstError)
	a.faulty += min(seat.Errors, 1)
	a.late += min(seat.Late, 1)
	if seat.Broken {
		a.broken++
	}
}

// countFaults fills in those of a player in a match that was added with them Uncounted.
func (l *ledger) countFaults(m *Match, player, faults int) {
	a, found := &l.accounts[player], Totals{Faults: float64(faults), FaultsUncounted: -1}
	entry(a.byMap, m.Pool).add(found)
	if l.spec.Format == Knockout {
		entry(a.byStage, m.Round/l.spec.Rounds).add(found)
	}
}

func (l *ledger) rate(m *Match) {
	scores := make([]rating.Score, 0, 8)
	for i, seat := range m.Seats {
		score := rating.Score{Player: l.accounts[seat.Player].rated, Points: float64(seat.Points)}
		if l.spec.Format == Gauntlet {
			score.Points = l.gauntletScore(seat, m.Seats[1-i])
		}
		scores = append(scores, score)
	}
	l.ratings.Add(m.Round, scores)
	if l.spec.Format == Knockout {
		a, b := m.Seats[0], m.Seats[1]
		if a.Player > b.Player {
			a, b = b, a
		}
		sides := []rating.Score{{Player: 0, Points: float64(a.Points)}, {Player: 1, Points: float64(b.Points)}}
		entry(l.ties, [2]int{a.Player, b.Player}).Add(m.Round, sides)
	}
}

// gauntletScore measures each bot against the first, by the points that it took beyond an even share of their duel.
// Points alone would not do, since some duels give both sides many.
func (l *ledger) gauntletScore(own, other Seat) float64 {
	if l.accounts[own.Player].entrant == 0 {
		return 0
	}
	return float64(own.Points-other.Points) / 2
}

func (l *ledger) bracket() Bracket {
	totals := func(stage, player int) Totals { return *entry(l.accounts[player].byStage, stage) }
	return drawBracket(l.spec, len(l.accounts), totals)
}

// isFull reports whether the schedule has no further match.
func (l *ledger) isFull(bots int) bool { return l.matches >= cmp.Or(l.spec.Matches(bots), MaxMatches) }

// over reports whether the last match has been played.
func (l *ledger) over(bots int) bool {
	return l.isFull(bots) || l.comparison.isOver() || l.findings.keepsUsual()
}
