// Package host plays a hosted match by the clock, for any game that has arena.Hosting.
//
// [Start] returns a [Host], which plays until Stop. Meanwhile Config.Watch is told of each tick,
// [Host.Record] gives the match so far, and [Host.Checkpoint] keeps that saved.
//
// The rules run in this process, and nothing else does. Guests play over the network, through the game's
// arena.Door, and each Lua bot runs in a worker of its own. A tick waits for neither: an order counts in the
// tick by which it arrives. So a hosted match can be re-run from its record, but not from its setup.
package host

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/worker"
)

// DefaultAddress can be reached only from this machine.
const DefaultAddress = loopback + ":8000"

const loopback = "127.0.0.1"

// The range of the time between ticks.
const (
	MinTick = 10 * time.Millisecond
	MaxTick = time.Minute
)

// Config is a match to host.
type Config struct {
	Game arena.Game
	// Setup is a completed hosted one.
	Setup arena.Setup
	Tick  time.Duration
	// Listen is HOST:PORT. With no host it is on loopback.
	Listen string
	// Origins are the web pages that may connect, besides those on loopback.
	Origins []string
	Pool    *worker.Pool
	// RecordBytes replaces MaxRecordBytes, unless it is 0.
	RecordBytes int
	// Watch, unless nil, is told of the opening and then of each tick. The match waits for it.
	Watch func(Report)
}

// A Report is what one tick brought.
type Report struct {
	Chunk event.Chunk
	// Seats is how many have ever been in use at once.
	Seats    int
	Seatings []event.Seating
	// Lateness is how long after it was due the tick had been played and announced.
	Lateness time.Duration
}

// A Host is a hosted match. It is safe for concurrent use.
type Host struct {
	config  Config
	address *net.TCPAddr
	stop    context.CancelFunc
	running sync.WaitGroup

	mutex   sync.Mutex
	run     *arena.Run
	lineup  control.Lineup
	bots    []*luaBot
	guests  *guests
	archive archive
}

// Start listens, and plays until Stop.
func Start(config Config) (*Host, error) {
	if config.Tick < MinTick || config.Tick > MaxTick {
		return nil, fmt.Errorf("a tick must last from %v to %.0fs, not %v", MinTick, MaxTick.Seconds(), config.Tick)
	}
	listener, err := listen(config.Listen)
	if err != nil {
		return nil, err
	}
	h := newHost(config)
	h.address, _ = listener.Addr().(*net.TCPAddr)
	h.guests.door, err = h.run.Serve(listener, config.Origins)
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	h.stop = stop
	for seat, bot := range h.bots {
		h.running.Go(func() { bot.relay(ctx, config.Pool.HostedBot(config.Setup, seat)) })
	}
	h.running.Go(func() { h.play(ctx) })
	return h, nil
}

// newHost opens the match and gives each seat its controller. The guests still lack their door.
func newHost(config Config) *Host {
	run := arena.Start(config.Game, new(copyOf(config.Setup)))
	h := &Host{config: config, run: run, archive: newArchive(run, config)}
	h.guests = &guests{playing: map[int]event.Seating{}}
	run.ChangeGuests = h.guests.change
	h.lineup = arena.EverySeat(h.guests)
	for seat := range config.Setup.BotSeats() {
		bot := newLuaBot(run, seat)
		h.bots = append(h.bots, bot)
		h.lineup[seat] = bot
	}
	return h
}

func copyOf(setup arena.Setup) arena.Setup {
	setup.Bots = slices.Clone(setup.Bots)
	return setup
}

func listen(address string) (net.Listener, error) {
	address = strings.TrimSpace(address)
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	name, port, err := net.SplitHostPort(address)
	if _, notPort := strconv.ParseUint(port, 10, 16); err != nil || notPort != nil {
		return nil, fmt.Errorf("%q is not an address; write one as %s",
			strings.TrimPrefix(address, ":"), DefaultAddress)
	}
	if name == "" {
		name = loopback
	}
	address = net.JoinHostPort(name, port)
	listener, err := net.Listen("tcp", address)
	if cause, isNetwork := errors.AsType[*net.OpError](err); isNetwork {
		return nil, fmt.Errorf("cannot listen on %s: %w", address, cause.Err)
	}
	return listener, err
}

// Address is the HOST:PORT to give to players.
func (h *Host) Address() string {
	if h.address.IP.IsUnspecified() {
		return net.JoinHostPort(outwardAddress(), strconv.Itoa(h.address.Port))
	}
	return h.address.String()
}

// outwardAddress is one by which other machines may know this one.
func outwardAddress() string {
	addresses, _ := net.InterfaceAddrs() // with none, loopback still works
	for _, address := range addresses {
		if network, isIP := address.(*net.IPNet); isIP && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return network.IP.String()
		}
	}
	return loopback
}

// Exposed reports whether other machines can connect.
func (h *Host) Exposed() bool { return !h.address.IP.IsLoopback() }

// Stop disconnects everyone, and returns once the workers have gone.
func (h *Host) Stop() {
	h.stop()
	h.running.Wait()
}

// Result sums up the whole match so far.
func (h *Host) Result() arena.Result {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.run.Result()
}

// Guests lists the last seating of each guest who is playing, by seat.
func (h *Host) Guests() (guests []event.Seating) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, seat := range slices.Sorted(maps.Keys(h.guests.playing)) {
		guests = append(guests, h.guests.playing[seat])
	}
	return guests
}

// Visited reports whether any guest has ever played.
func (h *Host) Visited() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.guests.visited
}

// Record returns the match so far, or as much of its start as is kept.
func (h *Host) Record() *arena.Record {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.archive.record()
}

func (h *Host) play(ctx context.Context) {
	defer h.guests.door.Close()
	for _, bot := range h.bots {
		bot.ask()
	}
	h.tell(Report{Chunk: h.run.Opening, Seats: len(h.run.Setup.Bots)})
	clock := time.NewTicker(h.config.Tick) // it skips the ticks for which the machine had no time
	defer clock.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case due := <-clock.C:
			report := h.tick()
			report.Lateness = time.Since(due)
			h.tell(report)
		}
	}
}

func (h *Host) tick() Report {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.guests.beginTick()
	chunk := h.run.Tick(h.lineup)
	h.guests.door.Announce()
	for _, bot := range h.bots {
		bot.ask(chunk)
	}
	h.archive.add(chunk)
	return Report{Chunk: chunk, Seats: len(h.run.Setup.Bots), Seatings: h.guests.seatings}
}

func (h *Host) tell(report Report) {
	if h.config.Watch != nil {
		h.config.Watch(report)
	}
}

// Game is the game that is being played.
func (h *Host) Game() arena.Game { return h.config.Game }
