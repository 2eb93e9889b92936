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
	"github.com/nats-io/nats.go/jetstream"

	"grimoire/arena"
	"grimoire/scripting/source"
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
	stock      *stock
	watching   sync.WaitGroup
	// Only watch uses these: for how many beats JetStream has been missing, and the build of a worker that cannot help.
	refusals int
	stranger string

	mutex     sync.Mutex
	tickets   map[string]*ticket
	issued    int
	lastHeard time.Time
}

// A ticket is a match whose result is awaited.
type ticket struct {
	address string
	reports chan report
	// lost says that the match is neither on the queue nor in play.
	lost chan struct{}
	// sequence is the latest job's place in the stream.
	sequence uint64
	// queued is zero while the job is being sent. The coordinator's mutex guards it and heard.
	queued, heard time.Time
}

// Dial connects to a server, and prepares the queue there.
func Dial(ctx context.Context, server Server) (*Coordinator, error) {
	l, err := connect(ctx, server, "tournament")
	if err != nil {
		return nil, err
	}
	return coordinate(l)
}

func coordinate(l *link) (*Coordinator, error) {
	c := &Coordinator{link: l, tournament: rand.Text(), tickets: map[string]*ticket{}, lastHeard: time.Now()}
	c.stock = &stock{link: l, tournament: c.tournament, held: map[identity]*part{}}
	if _, err := l.conn.Subscribe(reportPrefix+c.tournament+".*", c.receive); err != nil {
		l.close()
		return nil, l.explain(err)
	}
	c.watching.Go(c.watch)
	return c, nil
}

// Close takes the bots and maps off the server. Call it after every Score has returned.
func (c *Coordinator) Close() {
	c.end(context.Canceled)
	c.watching.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), requestTime)
	defer cancel()
	c.stock.sweep(ctx, 0)
	c.close()
}

// Vet says why a bot cannot play on other machines.
func (c *Coordinator) Vet(bot arena.Bot) error { return checkLua(bot) }

// Score waits for a worker to play a match. Its map and its bots' files must never change afterwards.
func (c *Coordinator) Score(ctx context.Context, setup arena.Setup) (arena.Result, error) {
	if setup.Live || len(setup.Pieces) > 0 {
		return arena.Result{}, errors.New("only a plain match can be played on other machines")
	}
	for _, bot := range setup.Bots {
		if err := checkLua(bot); err != nil {
			return arena.Result{}, err
		}
	}
	ctx, release := c.bind(ctx)
	defer release()
	parts, t := c.stock.hold(setup), c.issue()
	defer c.stock.release(parts)
	defer c.forget(t)
	for try, failures := 0, 0; ; try++ {
		if err := c.enqueue(ctx, t, try, setup, parts); err != nil {
			return arena.Result{}, err
		}
		select {
		case r := <-t.reports:
			result, err := r.result(setup)
			if err == nil {
				return result, nil
			}
			if failures++; r.Final || failures == mostFailures {
				return arena.Result{}, fmt.Errorf("no worker could play it; on %q: %w", source.Clip(r.Worker, 80), err)
			}
		case <-t.lost:
		case <-ctx.Done():
			c.withdraw(t)
			return arena.Result{}, c.failure(ctx, ctx.Err())
		}
	}
}

func (c *Coordinator) issue() *ticket {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.issued++
	t := &ticket{address: fmt.Sprint(c.tournament, ".", c.issued), reports: make(chan report, 1), lost: make(chan struct{}, 1)}
	c.tickets[t.address] = t
	return t
}

func (c *Coordinator) forget(t *ticket) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delete(c.tickets, t.address)
}

func (c *Coordinator) setQueued(t *ticket, when time.Time) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	t.queued = when
}

func (c *Coordinator) enqueue(ctx context.Context, t *ticket, try int, setup arena.Setup, parts []*part) (err error) {
	c.setQueued(t, time.Time{})
	references := make([]reference, len(parts))
	for i, p := range parts {
		if references[i], err = c.stock.send(ctx, p, try > 0); err != nil {
			return err
		}
	}
	data, err := json.Marshal(job{c.build.ID, setup.Seed, setup.Settings, setup.Forfeits, references[0], references[1:]})
	if err != nil {
		return err
	}
	return c.persist(ctx, func() error {
		// It is seen through even when cancelled, or the job could not be withdrawn. The ID makes repeating it safe.
		stored, err := c.js.Publish(context.WithoutCancel(ctx), c.jobSubject(t.address), data, jetstream.WithMsgID(fmt.Sprint(t.address, ".", try)))
		if err == nil {
			t.sequence = stored.Sequence
			c.setQueued(t, time.Now())
		}
		return err
	})
}

func (c *Coordinator) withdraw(t *ticket) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*beat)
	defer cancel()
	_ = c.jobs.DeleteMsg(ctx, t.sequence) // or else a worker drops it, or it expires
}

// receive answers a worker. Of two reports of one match, the first counts.
func (c *Coordinator) receive(message *nats.Msg) {
	c.mutex.Lock()
	t := c.tickets[strings.TrimPrefix(message.Subject, reportPrefix)]
	answer := unwanted
	if t != nil {
		answer, t.heard, c.lastHeard = wanted, time.Now(), time.Now()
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
