package outside

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"grimoire/arena"
)

// StartUp is how long after its launch a program's first reply is due.
const StartUp = 10 * time.Second

// A Table is the outside bots of one match.
type Table struct {
	// links is by seat, and nil for Lua.
	links []*link
	held  []chan struct{}
}

// Open starts or connects to each outside bot of a setup. One that cannot be reached says so when it is called.
// It first waits until no other match is using any of their sockets.
func Open(ctx context.Context, bots []arena.Bot, timeout time.Duration) (*Table, error) {
	t := &Table{links: make([]*link, len(bots))}
	for _, bot := range bots {
		if bot.Outside && bot.Address.Check() != nil {
			return nil, fmt.Errorf("%s is an outside bot, which plays only when you name it", bot.Name)
		}
	}
	if err := t.reserve(ctx, bots); err != nil {
		t.Close()
		return nil, err
	}
	var group sync.WaitGroup
	for seat, bot := range bots {
		if bot.Outside {
			group.Go(func() { t.links[seat] = connect(ctx, bot.Address, timeout) })
		}
	}
	group.Wait()
	return t, nil
}

func connect(ctx context.Context, address arena.Address, timeout time.Duration) *link {
	if command, isCommand := address.Command(); isCommand {
		return &link{transport: launch(command), timeout: timeout, readyBy: time.Now().Add(StartUp)}
	}
	socket := dial(ctx, string(address))
	return &link{transport: socket, timeout: timeout, readyBy: time.Now().Add(warmUp)}
}

// ports holds a lock for each port in use. Hosts are left out, since one may have many names.
var ports sync.Map

// reserve takes its locks in order, so that two matches cannot each hold what the other wants.
func (t *Table) reserve(ctx context.Context, bots []arena.Bot) error {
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
			t.held = append(t.held, lock)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// Call asks a seat's bot, and waits no longer than it is allowed.
func (t *Table) Call(ctx context.Context, seat int, call arena.Call) arena.Response {
	return t.links[seat].call(ctx, call)
}

// Close returns once every program has ended.
func (t *Table) Close() {
	var group sync.WaitGroup
	for _, l := range t.links {
		if l != nil {
			group.Go(l.close)
		}
	}
	group.Wait()
	for _, lock := range t.held {
		<-lock
	}
}
