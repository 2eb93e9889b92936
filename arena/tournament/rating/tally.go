package rating

// A seat is a Finish in two bytes: the player, and how it stands to the seat before.
type seat uint16

const (
	opensMatch   seat = 1 << 15
	tiesPrevious seat = 1 << 14
	playerBits        = tiesPrevious - 1
)

func (s seat) player() int { return int(s & playerBits) }

// eachMeeting visits every two seats that shared a match and held different
// players. The first is the one that finished ahead, unless they tied.
func eachMeeting(seats []seat, visit func(ahead, behind int, tied bool)) {
	match, tie := 0, 0
	for i, s := range seats {
		if s&opensMatch != 0 {
			match = i
		}
		if s&tiesPrevious == 0 {
			tie = i
		}
		for j := match; j < i; j++ {
			if ahead := seats[j].player(); ahead != s.player() {
				visit(ahead, s.player(), j >= tie)
			}
		}
	}
}

// A pairing sums the meetings of two players.
type pairing struct {
	a, b     int
	meetings float64
	score    float64 // a's: 1 for finishing ahead, ½ for a tie
}

// A tally counts what each player has scored against each other.
type tally struct {
	players    int
	halfPoints []uint32 // a row for each scorer
	met        []pairing
}

func newTally(players int) *tally {
	return &tally{players: players, halfPoints: make([]uint32, players*players)}
}

func (t *tally) add(seats []seat) {
	eachMeeting(seats, func(ahead, behind int, tied bool) {
		if tied {
			t.halfPoints[ahead*t.players+behind]++
			t.halfPoints[behind*t.players+ahead]++
		} else {
			t.halfPoints[ahead*t.players+behind] += 2
		}
	})
}

// pairings lists the players that have met. The next call overwrites the list.
func (t *tally) pairings() []pairing {
	t.met = t.met[:0]
	for a := range t.players {
		for b := range a {
			won, lost := t.halfPoints[a*t.players+b], t.halfPoints[b*t.players+a]
			if won+lost > 0 {
				t.met = append(t.met, pairing{a, b, float64(won+lost) / 2, float64(won) / 2})
			}
		}
	}
	return t.met
}
