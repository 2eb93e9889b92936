package arena

import (
	"errors"
	"fmt"
	"net"
	"time"

	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
)

// MaxHostedSeats is how many may play in a hosted match at once.
const MaxHostedSeats = 256

// Hosting is the optional part of a Game that lets it be hosted: without end, and
// with guests who come and go over the network. Its matches ask every seat for
// an order before anything moves.
type Hosting interface {
	// Pace is the time between ticks and the settings that go with it: the usual ones, or the original server's.
	Pace(classic bool) (time.Duration, Settings)
	// Open is Start for a hosted setup. It seats the bots, and no guests yet.
	Open(*Setup, *event.Recorder) OpenMatch
}

// HostingOf returns a game's Hosting, or says that it has none.
func HostingOf(rules Rules) (Hosting, error) {
	if hosting := rules.Abilities().Hosting; hosting != nil {
		return hosting, nil
	}
	return nil, fmt.Errorf("%s cannot be played live", rules.Info().Title)
}

// An OpenMatch is a match whose players change between ticks.
type OpenMatch interface {
	Match
	// HasRoom reports whether one more could join.
	HasRoom() bool
	// Seat carries out a checked change.
	Seat(event.Seating)
	// Serve speaks the game's protocol on a listener, which it takes over unless it fails.
	// Web pages may connect only from loopback and from some origins.
	Serve(listener net.Listener, origins []string) (Door, error)
}

// A Door connects a hosted match with its guests on the network.
// Only the goroutine that plays the match uses it, and only Close waits.
type Door interface {
	// TakeOrders fills in, by seat, what the guests have ordered since the last call.
	TakeOrders(orders []control.Order)
	// ChangeGuests proposes each change of guests since the last call.
	ChangeGuests(admit func(event.Seating) error)
	// Announce tells each guest how things stand.
	Announce()
	Close()
}

// ErrFull refuses a guest.
var ErrFull = errors.New("the game is full")

// BotSeats is how many seats, from the first, belong to Lua bots.
func (s *Setup) BotSeats() int { return len(s.Bots) - s.Guests }

func (s *Setup) checkHosted(rules Rules) error {
	if _, err := HostingOf(rules); err != nil {
		return err
	}
	if most := rules.Info().MaxSeats; s.BotSeats() > most {
		return fmt.Errorf("%s takes up to %d Lua bots, not %d", rules.Info().Title, most, s.BotSeats())
	}
	return nil
}

// AddGuestSeats adds empty seats for guests until there are at least so many seats in all.
func (s *Setup) AddGuestSeats(seats int) {
	for len(s.Bots) < seats {
		s.Bots = append(s.Bots, botcode.Bot{Name: "nobody"})
		s.Guests++
	}
}

// admit checks, records and carries out a seating, which may come from anyone's replay.
func (r *Run) admit(s event.Seating) error {
	switch {
	case s.Seat < r.Setup.BotSeats() || s.Seat >= MaxHostedSeats || s.Change < event.Joined || s.Change > event.Left ||
		r.taken[s.Seat] == (s.Change == event.Joined):
		return fmt.Errorf("seat %d cannot change so", s.Seat)
	case s.Change == event.Joined && !r.open.HasRoom():
		return ErrFull
	}
	r.Setup.AddGuestSeats(s.Seat + 1)
	r.recorder.Widen(len(r.Setup.Bots))
	r.taken[s.Seat] = s.Change != event.Left
	r.Setup.Bots[s.Seat].Name = s.Name
	r.recorder.Emit(event.Event{Type: event.Seated, Seat: s.Seat, Code: int(s.Change), Text: s.Name})
	r.open.Seat(s)
	return nil
}

// Serve opens the door of a hosted run.
func (r *Run) Serve(listener net.Listener, origins []string) (Door, error) {
	return r.open.Serve(listener, origins)
}

// placeByPoints ranks a match that never ended.
func placeByPoints(seats []SeatResult) {
	for i, place := range Places(seats, func(a, b SeatResult) int { return b.Points - a.Points }) {
		seats[i].Place = place
	}
}
