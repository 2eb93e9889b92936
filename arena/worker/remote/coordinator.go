package remote

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets/wording"
)

// How many matches a tournament has on the queue or in play, by default and at most.
const (
	DefaultJobs = 256
	MaxJobs     = 4096
)

// mostFailures is how often workers may fail at a match. The fault may be one machine's, or a part may have expired.
const mostFailures = 4

// A Coordinator has one tournament's matches played by workers. It is safe for concurrent use.
type Coordinator struct {
	*link
	// tournament is drawn afresh for each run, so nothing from a killed one is taken for this one's.
	tournament string
	store      *partStore
	watching   sync.WaitGroup
	// Only watch uses these: for how many heartbeats JetStream has been missing,
	// and the build of a worker that cannot help.
	refusals   int
	otherBuild string

	// wake tells send that it has work.
	wake chan struct{}

	mutex     sync.Mutex
	tickets   map[string]*ticket
	issued    int
	lastHeard time.Time
	// abandoned are the tickets whose jobs have yet to be withdrawn.
	abandoned []*ticket
}

// A ticket is a match whose result is awaited.
type ticket struct {
	// number is its place in the order of play.
	number  int
	address string
	setup   arena.Setup
	reports chan report

	// Only send uses these: how many jobs the server has taken for it, and the latest one's place in the stream.
	sent     int
	sequence uint64

	// The coordinator's mutex guards the rest. A ticket is due while it needs a job, and queued once it has one.
	due           bool
	queued, heard time.Time
}

// inPlay reports whether a worker has lately asked about it.
func (t *ticket) inPlay(now time.Time) bool { return now.Sub(t.heard) <= ackWait }

// Dial connects to a server, and prepares the queue there.
func Dial(ctx context.Context, catalog arena.Catalog, server Server) (*Coordinator, error) {
	l, err := connect(ctx, catalog, server, "tournament")
	if err != nil {
		return nil, err
	}
	return coordinate(l)
}

func coordinate(l *link) (*Coordinator, error) {
	c := &Coordinator{link: l, tournament: rand.Text(), tickets: map[string]*ticket{}, lastHeard: time.Now()}
	c.wake = make(chan struct{}, 1)
	c.store = &partStore{link: l, tournament: c.tournament, held: map[identity]*part{}}
	if _, err := l.conn.Subscribe(reportPrefix+c.tournament+".*", c.receive); err != nil {
		l.close()
		return nil, l.explain(err)
	}
	c.watching.Go(c.watch)
	c.watching.Go(c.send)
	return c, nil
}

// Close takes the jobs, bots and maps off the server. Call it after every Score has returned.
func (c *Coordinator) Close() {
	c.end(context.Canceled)
	c.watching.Wait()
	c.withdraw(c.takeAbandoned())
	ctx, cancel := context.WithTimeout(context.Background(), requestTime)
	defer cancel()
	c.store.sweep(ctx, 0)
	c.close()
}

// Vet says why a bot cannot play on other machines.
func (c *Coordinator) Vet(bot botcode.Bot) error { return checkLua(bot) }

// Score waits for a worker to play a match. Its map and its bots' files must never change afterwards.
func (c *Coordinator) Score(ctx context.Context, setup arena.Setup) (arena.Result, error) {
	return c.Queue(setup)(ctx)
}

// Queue is Score in two steps, so that one goroutine can set the order of play. wait must be called, once.
func (c *Coordinator) Queue(setup arena.Setup) (wait func(context.Context) (arena.Result, error)) {
	if err := checkPlain(setup); err != nil {
		return func(context.Context) (arena.Result, error) { return arena.Result{}, err }
	}
	parts := c.store.hold(setup)
	t := c.issue(setup)
	return func(ctx context.Context) (arena.Result, error) {
		defer c.store.release(parts)
		result, err := c.await(ctx, t)
		c.forget(t, err != nil)
		return result, err
	}
}

func checkPlain(setup arena.Setup) error {
	if setup.Hosted || setup.Position != nil {
		return errors.New("only a plain match can be played on other machines")
	}
	for _, bot := range setup.Bots {
		if err := checkLua(bot); err != nil {
			return err
		}
	}
	return nil
}

func (c *Coordinator) await(ctx context.Context, t *ticket) (arena.Result, error) {
	ctx, release := c.bind(ctx)
	defer release()
	for reports := 1; ; reports++ {
		select {
		case r := <-t.reports:
			result, err := r.result(t.setup)
			if err == nil {
				return result, nil
			}
			if r.Final || reports == mostFailures {
				return arena.Result{}, fmt.Errorf("no worker could play it; on %q: %w", wording.Clip(r.Worker, 80), err)
			}
			c.sendAgain(t)
		case <-ctx.Done():
			return arena.Result{}, c.failure(ctx, ctx.Err())
		}
	}
}

func (c *Coordinator) issue(setup arena.Setup) *ticket {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.issued++
	address := fmt.Sprint(c.tournament, ".", c.issued)
	t := &ticket{number: c.issued, address: address, setup: setup, reports: make(chan report, 1), due: true}
	c.tickets[address] = t
	c.wakeSender()
	return t
}

func (c *Coordinator) forget(t *ticket, abandoned bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delete(c.tickets, t.address)
	if abandoned {
		c.abandoned = append(c.abandoned, t)
		c.wakeSender()
	}
}

// receive answers a worker. Of two reports of one match, the first counts.
func (c *Coordinator) receive(message *nats.Msg) {
	c.mutex.Lock()
	t := c.tickets[strings.TrimPrefix(message.Subject, reportPrefix)]
	answer := unwanted
	if t != nil {
		answer = wanted
		t.heard = time.Now()
		c.lastHeard = time.Now()
	}
	c.mutex.Unlock()
	if t != nil && len(message.Data) > 0 {
		var r report
		if json.Unmarshal(message.Data, &r) != nil {
			r = report{Failure: "its report cannot be read"}
		}
		select {
		case t.reports <- r:
		default:
		}
	}
	_ = message.Respond([]byte(answer)) // or else the worker asks again
}
