package worker

import (
	"context"
	"os"
	"slices"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/explain"
)

// A playRequest asks for a match to be played. Its notices are ticksPlayed, suspect and outsideCall.
type playRequest struct {
	Setup arena.Setup
	// ResultOnly leaves out the events and the bots, and gathers the facts that explain the match instead.
	ResultOnly bool
	// Announce names each bot as the suspect before calling it. That is slow, so it is
	// asked for only to find out which bot brings a worker down.
	Announce bool
	Bans     []ban
}

// A ban keeps a bot out of a match in which it brought a worker down.
type ban struct {
	Seat int
	// Cause completes "it …".
	Cause string
}

type playReply struct {
	Result arena.Result
	// Bots hold the files that they read.
	Bots []botcode.Bot
}

// ticksPlayed holds the ticks since the last such message.
type ticksPlayed struct {
	Chunks []event.Chunk
	// Bots is nil unless one has read another file.
	Bots []botcode.Bot
}

// An outsideCall asks the parent to call an outside bot. The worker waits for the outsideResponse.
type outsideCall struct {
	Seat int
	Call control.Call
}

type outsideResponse struct{ Response control.Response }

func (r playRequest) serve(s *server) (message, error) {
	game, err := s.catalog.Find(r.Setup.Map.Game)
	if err != nil {
		return nil, err
	}
	m := &servedMatch{server: s, announce: r.Announce}
	run, lineup := arena.StartBots(game, &r.Setup, m.callOutside)
	defer lineup.Close()
	for _, ban := range slices.Backward(r.Bans) { // a seat's first ban counts
		lineup[ban.Seat] = control.Banned{Seat: run.Seat(ban.Seat), Cause: ban.Cause}
	}
	m.lineup = lineup
	if !r.ResultOnly {
		m.bots = r.Setup.Bots
	}
	var gatherer *explain.Gatherer
	if r.ResultOnly {
		gatherer = explain.NewGatherer(game.Info(), r.Setup.Map.Terrain, len(r.Setup.Bots), run.Opening)
		run.Watch(gatherer)
	}
	s.lastSent = time.Time{} // the opening goes at once
	if r.ResultOnly {
		s.lastSent = time.Now()
	}
	result, err := run.Play(context.Background(), run.WithForfeits(m), func(chunk event.Chunk) error {
		if !r.ResultOnly {
			m.unsent = append(m.unsent, chunk)
		}
		if time.Since(s.lastSent) > noticeInterval {
			s.send(m.takeTicks())
			s.collector.Tidy()
		}
		return nil
	})
	if len(m.unsent) > 0 {
		s.send(m.takeTicks())
	}
	if r.ResultOnly {
		result.Facts = gatherer.Pack()
		return playReply{Result: result}, err
	}
	return playReply{result, r.Setup.Bots}, err
}

// A servedMatch is a match in a worker. As a Controller, it finds out which bot is to blame for a crash.
type servedMatch struct {
	server   *server
	announce bool
	lineup   control.Lineup
	unsent   []event.Chunk
	// bots are those whose files the parent wants, and files counts the ones that it has.
	bots  []botcode.Bot
	files int
}

func (m *servedMatch) takeTicks() ticksPlayed {
	ticks := ticksPlayed{Chunks: m.unsent}
	m.unsent = nil
	files := 0
	for _, bot := range m.bots {
		files += len(bot.Files)
	}
	if files > m.files {
		ticks.Bots = m.bots
		m.files = files
	}
	return ticks
}

func (m *servedMatch) callOutside(seat int, call control.Call) control.Response {
	m.server.send(m.takeTicks(), outsideCall{seat, call})
	return receive[outsideResponse](m.server).Response
}

// Turn implements control.Controller.
func (m *servedMatch) Turn(tick, seat int) control.Order {
	if m.announce {
		m.server.send(m.takeTicks(), suspect{seat})
	}
	order := m.lineup.Turn(tick, seat)
	if memoryIsFull() {
		m.server.send(m.takeTicks(), suspect{heaviest(m.lineup)})
		os.Exit(exitOutOfMemory)
	}
	if m.announce {
		m.server.send(m.takeTicks()) // any message clears the suspect
	}
	return order
}
