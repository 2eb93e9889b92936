package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// send keeps the queue in the order of the tickets, until the link ends. A tournament can count a result
// only after all those before it, so a match that is played out of turn is neither saved nor of use to a verdict.
func (c *Coordinator) send() {
	for {
		select {
		case <-c.life.Done():
			return
		case <-c.wake:
		}
		c.withdraw(c.takeAbandoned())
		if err := c.retry(c.life, c.sendDue); err != nil {
			c.end(err)
		}
	}
}

func (c *Coordinator) wakeSender() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *Coordinator) sendAgain(t *ticket) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	t.due = true
	c.wakeSender()
}

// takeDue returns the tickets that need a job, in order. Those whose jobs would be ahead of an earlier
// ticket's are among them, and are also returned as misplaced.
func (c *Coordinator) takeDue() (due, misplaced []*ticket) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	now := time.Now()
	byNumber := func(a, b *ticket) int { return a.number - b.number }
	for _, t := range slices.SortedFunc(maps.Values(c.tickets), byNumber) {
		isMisplaced := !t.due && len(due) > 0 && !t.inPlay(now)
		if isMisplaced {
			misplaced = append(misplaced, t)
		}
		if t.due || isMisplaced {
			due = append(due, t)
			t.due = false
			t.queued = time.Time{}
		}
	}
	return due, misplaced
}

func (c *Coordinator) takeAbandoned() []*ticket {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	abandoned := c.abandoned
	c.abandoned = nil
	return abandoned
}

// sendDue sends every job before it waits for the first receipt, so that a distant server costs one round trip.
func (c *Coordinator) sendDue() (err error) {
	due, misplaced := c.takeDue()
	c.withdraw(misplaced)
	var receipts []jetstream.PubAckFuture
	confirmed := map[*part]bool{}
	for _, t := range due {
		var receipt jetstream.PubAckFuture
		if receipt, err = c.publish(t, confirmed); err != nil {
			break
		}
		receipts = append(receipts, receipt)
	}
	// Each is awaited even when the link ends, or its job could not be withdrawn.
	for i, receipt := range receipts {
		select {
		case stored := <-receipt.Ok():
			c.noteQueued(due[i], stored.Sequence)
		case refusal := <-receipt.Err():
			err = cmp.Or(err, refusal)
			c.sendAgain(due[i])
		}
	}
	for _, t := range due[len(receipts):] {
		c.sendAgain(t)
	}
	return err
}

// publish sends a job after its parts. confirmed holds those that the server has just been seen to have.
func (c *Coordinator) publish(t *ticket, confirmed map[*part]bool) (_ jetstream.PubAckFuture, err error) {
	if err := c.life.Err(); err != nil {
		return nil, err
	}
	parts := c.store.hold(t.setup) // the match may be cancelled meanwhile
	defer c.store.release(parts)
	references := make([]reference, len(parts))
	for i, p := range parts {
		inDoubt := t.sent > 0 && !confirmed[p]
		if references[i], err = c.store.send(c.life, p, inDoubt); err != nil {
			return nil, err
		}
		confirmed[p] = confirmed[p] || inDoubt
	}
	setup := t.setup
	data, err := json.Marshal(
		job{c.build.ID, setup.Seed, setup.Settings, setup.Forfeits, references[0], references[1:]})
	if err != nil {
		return nil, err
	}
	id := jetstream.WithMsgID(fmt.Sprint(t.address, ".", t.sent)) // which makes repeating it safe
	return c.js.PublishAsync(c.jobSubject(t.address), data, id, jetstream.WithRetryAttempts(0))
}

func (c *Coordinator) noteQueued(t *ticket, sequence uint64) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	t.sent++
	t.sequence = sequence
	t.queued = time.Now()
}

// withdraw takes jobs off the queue. Any that stays expires, or a worker drops it or plays it for nothing.
func (c *Coordinator) withdraw(tickets []*ticket) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*heartbeat)
	defer cancel()
	var requests sync.WaitGroup
	for _, t := range tickets {
		if t.sent > 0 {
			requests.Go(func() { _ = c.jobs.DeleteMsg(ctx, t.sequence) })
		}
	}
	requests.Wait()
}
