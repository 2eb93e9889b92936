package control

import "fmt"

// TrialTurns is how many calls a bot may fail, with none going well, before it counts as broken.
const TrialTurns = 10

// Forfeiting makes a broken bot resign. Left to stand still, it would outlast many that fight.
type Forfeiting struct {
	Controller Controller
	Seat       *Seat
	// OnTrial counts a bot as broken if it fails all its first TrialTurns. A retired bot always is.
	OnTrial bool

	turns int
}

// Turn implements Controller.
func (f *Forfeiting) Turn(tick, seat int) Order {
	order := f.Controller.Turn(tick, seat)
	f.turns++
	failedTrial := f.OnTrial && f.turns == TrialTurns && order == "" && f.Seat.recorder.Seat(seat).Errors >= TrialTurns
	if f.Seat.retired || failedTrial {
		return Resign
	}
	return order
}

// Banned stands in for a bot that brought down an earlier attempt at the match. It retires at its first turn.
type Banned struct {
	Seat *Seat
	// Cause completes "it …".
	Cause string
}

// Turn implements Controller.
func (b Banned) Turn(_, _ int) Order {
	return b.Seat.ask(func() (Order, error) {
		return "", Retire(fmt.Errorf("forfeits this match, because when it played it %s", b.Cause))
	})
}
