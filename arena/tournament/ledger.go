package tournament

import (
	"cmp"
	"slices"

	"grimoire/arena"
	"grimoire/arena/tournament/rating"
)

// A Match is the result of one. Numbers and rounds count from 0.
type Match struct {
	Number, Round int
	// Pool indexes the named maps, or is Generated.
	Pool  int
	Seed  int64
	Ticks int
	Hash  string
	Seats []Seat
}

// A Seat is how one player did in a match.
type Seat struct {
	Player, Place, Points, Kills, Errors int
	// Faults and Late are as in an arena.SeatResult.
	Faults, Late int
	// FirstError is kept only with the first few matches in which the player has one.
	FirstError string
}

func seatOf(player int, s arena.SeatResult) Seat {
	return Seat{player, s.Place, s.Points, s.Kills, s.Errors, s.Faults, s.Late, s.FirstError}
}

// SeatOf returns the seat that a player had, or -1.
func (m *Match) SeatOf(player int) int {
	return slices.IndexFunc(m.Seats, func(s Seat) bool { return s.Player == player })
}

// Winners lists those in first place.
func (m *Match) Winners() (players []int) {
	for _, seat := range m.Seats {
		if seat.Place == 1 {
			players = append(players, seat.Player)
		}
	}
	return players
}

// Totals sums some of a player's matches. Only results that copies share have fractions.
type Totals struct {
	Matches int     `json:"matches"`
	Points  float64 `json:"points"`
	// Wins counts first places that were not shared.
	Wins   float64 `json:"wins"`
	Kills  float64 `json:"kills"`
	Errors float64 `json:"errors"`
}

func (t *Totals) add(more Totals) {
	*t = Totals{t.Matches + more.Matches, t.Points + more.Points, t.Wins + more.Wins, t.Kills + more.Kills, t.Errors + more.Errors}
}

// Mean is the points of an average match.
func (t Totals) Mean() float64 { return t.Points / float64(max(t.Matches, 1)) }

// Meetings counts how one player finished against another.
type Meetings struct {
	Ahead  int `json:"ahead"`
	Level  int `json:"level"`
	Behind int `json:"behind"`
}

// Count is how many matches they shared.
func (m Meetings) Count() int { return m.Ahead + m.Level + m.Behind }

// Share is how often the one finished ahead, with a tie as a half.
func (m Meetings) Share() float64 {
	return (float64(m.Ahead) + float64(m.Level)/2) / float64(max(m.Count(), 1))
}

// A Loss is a match of a comparison in which the new version did worse than the old did from the same seat.
type Loss struct {
	// Match has the new version in that seat, and Twin the old.
	Match, Twin Match
	Seat        int
	// Deficit is how many points fewer the new version took from both matches together.
	Deficit int
}

// MaxLosses is how many of a comparison's worst losses are kept.
const MaxLosses = 50

// An account is one player's sums.
type account struct {
	// rated is the player whose rating it shares: itself, or its first copy in a league.
	rated      int
	byMap      map[int]*Totals
	byStage    map[int]*Totals
	meetings   map[int]*Meetings
	firstError string
	// faulty counts the matches in which it had errors.
	faulty int
}

func entry[V Totals | Meetings](m map[int]*V, key int) *V {
	if m[key] == nil {
		m[key] = new(V)
	}
	return m[key]
}

// A ledger sums up matches as they come, in order.
type ledger struct {
	spec           *Spec
	matches, ticks int
	accounts       []account
	ratings        rating.Table
	finishes       []rating.Finish

	// These serve a comparison. last is the match before.
	test   rating.Test
	last   Match
	losses []Loss
}

func newLedger(spec *Spec) *ledger {
	return &ledger{spec: spec, test: rating.Test{Margin: float64(spec.Margin)}}
}

// enrol opens an account for the last of the players.
func (l *ledger) enrol(players []Player) {
	rated := len(players) - 1
	if l.spec.Format == League {
		rated = slices.IndexFunc(players, func(p Player) bool { return p.digest == players[len(players)-1].digest })
	}
	l.accounts = append(l.accounts, account{rated: rated, byMap: map[int]*Totals{}, byStage: map[int]*Totals{}, meetings: map[int]*Meetings{}})
}

func (l *ledger) add(m Match) {
	l.matches, l.ticks, l.finishes = l.matches+1, l.ticks+m.Ticks, l.finishes[:0]
	winners := m.Winners()
	for _, seat := range m.Seats {
		a, totals := &l.accounts[seat.Player], Totals{1, float64(seat.Points), 0, float64(seat.Kills), float64(seat.Errors)}
		if len(winners) == 1 && seat.Place == 1 {
			totals.Wins = 1
		}
		if entry(a.byMap, m.Pool).add(totals); l.spec.Format == Knockout {
			entry(a.byStage, m.Round/l.spec.Rounds).add(totals)
		}
		for _, rival := range m.Seats {
			if rival.Player != seat.Player {
				entry(a.meetings, rival.Player).add(seat.Place, rival.Place)
			}
		}
		a.firstError, a.faulty = cmp.Or(a.firstError, seat.FirstError), a.faulty+min(seat.Errors, 1)
		l.finishes = append(l.finishes, rating.Finish{Player: a.rated, Place: seat.Place})
	}
	if l.ratings.Add(m.Round, l.finishes); l.spec.Format == Comparison && m.Number%2 == 1 {
		l.addPair(l.last, m)
	}
	l.last = m
}

func (m *Meetings) add(place, rivals int) {
	switch {
	case place < rivals:
		m.Ahead++
	case place > rivals:
		m.Behind++
	default:
		m.Level++
	}
}

func (l *ledger) addPair(first, second Match) {
	var meetings Meetings
	var loss Loss
	worst := 0
	for i, pair := range [][2]Match{{first, second}, {second, first}} {
		m, twin := pair[0], pair[1]
		seat := m.SeatOf(New)
		meetings.add(m.Seats[seat].Place, m.Seats[m.SeatOf(Old)].Place)
		lost := twin.Seats[seat].Points - m.Seats[seat].Points
		if loss.Deficit += lost; i == 0 || lost > worst {
			loss.Match, loss.Twin, loss.Seat, worst = m, twin, seat, lost
		}
	}
	if l.test.Add(meetings.Share()); loss.Deficit > 0 {
		at, _ := slices.BinarySearchFunc(l.losses, loss, func(kept, loss Loss) int { return cmp.Or(loss.Deficit-kept.Deficit, -1) })
		l.losses = slices.Insert(l.losses, at, loss)[:min(len(l.losses)+1, MaxLosses)]
	}
}

func (l *ledger) bracket() Bracket {
	return drawBracket(l.spec, len(l.accounts), func(stage, player int) Totals { return *entry(l.accounts[player].byStage, stage) })
}

// over reports whether the last match has been played.
func (l *ledger) over(bots int) bool {
	return l.matches >= cmp.Or(l.spec.Matches(bots), MaxMatches) || l.test.Verdict() != rating.Undecided
}
