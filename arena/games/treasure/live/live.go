// Package live opens Treasure War to bots on the network, in the protocol of its original server.
package live

import (
	"net"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games/treasure"
	"grimoire/arena/games/treasure/live/socketio"
)

// Hosting implements arena.Hosting.
type Hosting struct{}

// Pace implements arena.Hosting.
func (Hosting) Pace(classic bool) (time.Duration, arena.Settings) {
	if classic {
		return 200 * time.Millisecond, arena.Settings{treasure.VisionSetting: 3}
	}
	return time.Second, nil
}

// Open implements arena.Hosting.
func (Hosting) Open(setup *arena.Setup, recorder *event.Recorder) arena.OpenMatch {
	roomy := *setup
	roomy.Bots = make([]botcode.Bot, arena.MaxHostedSeats)
	match, _ := treasure.LiveRules{}.Start(&roomy, recorder).(*treasure.Match)
	residents := arena.Setup{Bots: setup.Bots[:setup.BotSeats()]}
	for seat, name := range residents.SeatNames() {
		_ = match.JoinAt(seat, name) // a checked setup has a spawn for each
	}
	return openMatch{match, setup.BotSeats()}
}

type openMatch struct {
	*treasure.Match
	residents int
}

func (m openMatch) Seat(s event.Seating) {
	switch s.Change {
	case event.Joined:
		_ = m.JoinAt(s.Seat, s.Name) // the seat is free, and there is room
	case event.Renamed:
		m.Rename(s.Seat, s.Name)
	case event.Left:
		m.Leave(s.Seat)
	}
}

func (m openMatch) Serve(listener net.Listener, origins []string) (arena.Door, error) {
	allowed, err := socketio.ParseOrigins(origins)
	if err != nil {
		return nil, err
	}
	d := &door{match: m.Match, arrivals: make(chan *guest, arena.MaxHostedSeats)}
	d.places.Store(int32(arena.MaxHostedSeats - m.residents))
	d.server = socketio.Serve(listener, socketio.Config{Origins: allowed, Welcome: d.welcome})
	return d, nil
}
