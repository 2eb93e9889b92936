package tournament

import (
	"slices"

	"grimoire/arena"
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
	// Faults, Late and Broken are as in an arena.SeatResult. Faults may be Uncounted.
	Faults, Late int
	Broken       bool
	// FirstError is kept only with the first few matches in which the player has one.
	FirstError string
}

func seatOf(player int, s arena.SeatResult) Seat {
	return Seat{player, s.Place, s.Points, s.Kills, s.Errors, s.Faults, s.Late, s.Broken, s.FirstError}
}

// Uncounted stands for the faults of a match that was stored in format 1.
const Uncounted = -1

// SeatOf returns the seat that a player had, or -1.
func (m *Match) SeatOf(player int) int {
	return slices.IndexFunc(m.Seats, func(s Seat) bool { return s.Player == player })
}

// wasLate reports whether the wall clock may have decided the match.
func (m *Match) wasLate() bool {
	return slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.Late > 0 })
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
	Faults float64 `json:"faults"`
	// FaultsUncounted is how many of the matches Faults leaves out.
	FaultsUncounted int `json:"faults_uncounted,omitempty"`
}

func totalsOf(m *Match, seat Seat) Totals {
	totals := Totals{
		Matches: 1, Points: float64(seat.Points), Kills: float64(seat.Kills),
		Errors: float64(seat.Errors), Faults: float64(max(seat.Faults, 0)),
	}
	if seat.Place == 1 && len(m.Winners()) == 1 {
		totals.Wins = 1
	}
	if seat.Faults == Uncounted {
		totals.FaultsUncounted = 1
	}
	return totals
}

func (t *Totals) add(more Totals) {
	t.Matches += more.Matches
	t.Points += more.Points
	t.Wins += more.Wins
	t.Kills += more.Kills
	t.Errors += more.Errors
	t.Faults += more.Faults
	t.FaultsUncounted += more.FaultsUncounted
}

// sharedAmong returns the part of some copies' totals that is due to one of them.
func (t Totals) sharedAmong(own Totals) Totals {
	share := func(sum float64) float64 { return sum * float64(own.Matches) / float64(t.Matches) }
	own.Points = share(t.Points)
	own.Wins = share(t.Wins)
	own.Kills = share(t.Kills)
	own.Errors = share(t.Errors)
	own.Faults = share(t.Faults)
	return own
}

// FaultsText writes Faults, and marks a count that is not complete.
func (t Totals) FaultsText() string {
	switch t.FaultsUncounted {
	case 0:
		return Figure(t.Faults)
	case t.Matches:
		return "?"
	}
	return Figure(t.Faults) + "+"
}

// Mean is the points of an average match.
func (t Totals) Mean() float64 { return t.Points / float64(max(t.Matches, 1)) }

// Meetings counts how often one player took more points than another, as many, and fewer.
type Meetings struct {
	Ahead  int `json:"ahead"`
	Level  int `json:"level"`
	Behind int `json:"behind"`
}

// Count is how many matches they shared.
func (m Meetings) Count() int { return m.Ahead + m.Level + m.Behind }

// Share is how often the one took more points, with a tie as a half.
func (m Meetings) Share() float64 {
	return (float64(m.Ahead) + float64(m.Level)/2) / float64(max(m.Count(), 1))
}

func (m *Meetings) add(points, rivals int) {
	switch {
	case points > rivals:
		m.Ahead++
	case points < rivals:
		m.Behind++
	default:
		m.Level++
	}
}
