package outside

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
)

// StartUp is how long after its launch a program's first reply is due.
const StartUp = 10 * time.Second

// Bots holds the connections to the outside bots of one match.
type Bots struct {
	// links is by seat, and nil for Lua.
	links  []*link
	named  []botcode.Bot
	held   []chan struct{}
	hungUp bool
}

// Open starts or connects to each outside bot of a setup. One that cannot be reached says so when it is called.
// It first waits until no other match is using any of their sockets.
func Open(ctx context.Context, bots []botcode.Bot, terms Terms) (*Bots, error) {
	b := &Bots{links: make([]*link, len(bots)), named: bots}
	for _, bot := range bots {
		if bot.Outside && bot.Address.Check() != nil {
			return nil, fmt.Errorf("%s is an outside bot, which plays only when you name it", bot.Name)
		}
	}
	if err := b.reserve(ctx, bots); err != nil {
		b.Close()
		return nil, err
	}
	var group sync.WaitGroup
	for seat, bot := range bots {
		if bot.Outside {
			group.Go(func() { b.links[seat] = connect(ctx, bot, terms) })
		}
	}
	group.Wait()
	return b, nil
}

func connect(ctx context.Context, bot botcode.Bot, terms Terms) *link {
	if command, isCommand := bot.Address.Command(); isCommand {
		return terms.newLink(launch(command, terms.environment(bot)), StartUp)
	}
	return terms.newLink(dial(ctx, string(bot.Address)), warmUp)
}

// ports holds a lock for each port in use. Hosts are left out, since one may have many names.
var ports sync.Map

// reserve takes its locks in order, so that two matches cannot each hold what the other wants.
func (b *Bots) reserve(ctx context.Context, bots []botcode.Bot) error {
	var wanted []string
	for _, bot := range bots {
		if socket := bot.Address.Socket(); socket != nil {
			wanted = append(wanted, cmp.Or(socket.Port(), "80"))
		}
	}
	slices.Sort(wanted)
	for _, port := range slices.Compact(wanted) {
		stored, _ := ports.LoadOrStore(port, make(chan struct{}, 1))
		lock, _ := stored.(chan struct{})
		select {
		case lock <- struct{}{}:
			b.held = append(b.held, lock)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// Call asks a seat's bot, and waits no longer than it is allowed.
func (b *Bots) Call(ctx context.Context, seat int, call control.Call) control.Response {
	return b.links[seat].call(ctx, call)
}

// CountLate fills in each seat's Late.
func (b *Bots) CountLate(seats []arena.SeatResult) {
	for seat, l := range b.links {
		if l != nil {
			seats[seat].Late = l.late
		}
	}
}

// An AbsentError says that a bot was not there to play, so that its match says nothing about it.
type AbsentError struct{ Bot, Reason string }

func (e *AbsentError) Error() string { return e.Bot + " cannot be reached: " + e.Reason }

// CheckPresent ends the match's connections, and returns an AbsentError if a bot could not be reached, or if its
// server has since died. A server that dropped this match and still takes connections has only failed at its game.
func (b *Bots) CheckPresent(ctx context.Context) error {
	b.hangUp()
	for seat, l := range b.links {
		if l == nil {
			continue
		}
		bot, reached := b.named[seat], l.transport
		if _, isSocket := reached.(*socket); isSocket && (l.gone || len(l.unanswered) > 0) {
			reached = dial(ctx, string(bot.Address))
			reached.close()
		}
		if missing, isAbsent := reached.(*absent); isAbsent {
			return cmp.Or[error](ctx.Err(), &AbsentError{bot.Name, missing.reason})
		}
	}
	return nil
}

func (b *Bots) hangUp() {
	if b.hungUp {
		return
	}
	b.hungUp = true
	var group sync.WaitGroup
	for _, l := range b.links {
		if l != nil {
			group.Go(l.close)
		}
	}
	group.Wait()
}

// Close returns once every program has ended.
func (b *Bots) Close() {
	b.hangUp()
	for _, lock := range b.held {
		<-lock
	}
}
