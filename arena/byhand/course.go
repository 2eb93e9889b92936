// Package byhand is a match that a person plays a seat of, from some tick of a finished one. It has no widgets.
//
// A [Course] holds the turns so far, and undoes and redoes them. A worker keeps the match waiting at the last turn, so
// an order is answered in the time of one tick. Whatever has been played becomes the past of an ordinary setup
// ([Course.HandBack]), which the bots finish. A [Plan] turns a person's keys and clicks into the order of one turn.
//
// Nothing here is safe for concurrent use, except the functions that a course returns to be run in the background.
package byhand

import (
	"fmt"
	"slices"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/worker"
)

// A Turn is a moment at which the match waits for the person, or at which the person's part ends.
type Turn struct {
	worker.HandTurn
	// Tick is the one that is unfinished.
	Tick int
}

// A Course is the way that a match goes in a person's hands.
type Course struct {
	// Seat is the person's, and From the tick in which it was taken.
	Seat, From int

	pool     *worker.Pool
	original *arena.Record
	setup    arena.Setup
	// turns holds those that were undone after the one at now.
	turns []Turn
	now   int
	// hand is nil unless its match waits at the turn at now, or is on its way there.
	hand *worker.Hand
}

// Check says why no seat of a match can be taken over.
func Check(rules arena.Rules, record *arena.Record) error {
	if rules.Abilities().HandPlay == nil {
		return fmt.Errorf("%s cannot be played by hand: its bots order too many units at once", rules.Info().Title)
	}
	return record.CanPlayOn(rules)
}

// Take starts a course. It has no turn until the result of Await has been given to Add.
func Take(pool *worker.Pool, rules arena.Rules, record *arena.Record, seat, tick int) (*Course, error) {
	if err := Check(rules, record); err != nil {
		return nil, err
	}
	tick = max(tick, record.Setup.FirstTick())
	setup, err := record.PlayOn(rules, tick, nil)
	return &Course{Seat: seat, From: tick, pool: pool, original: record, setup: setup, now: -1}, err
}

// Now is the present turn, or nil before the first.
func (c *Course) Now() *Turn {
	if c.now < 0 {
		return nil
	}
	return &c.turns[c.now]
}

// Orders is how many the person has given, and not undone.
func (c *Course) Orders() int { return max(c.now, 0) }

// Chunks returns the opening and every tick that has ended.
func (c *Course) Chunks() []event.Chunk {
	chunks := slices.Clone(c.original.Chunks[:c.From+1])
	for _, turn := range c.turns[:c.now+1] {
		chunks = append(chunks, turn.Chunks...)
	}
	return chunks
}

// Await returns slow work that brings a worker to the present turn, or to the first.
func (c *Course) Await() func() (worker.HandTurn, error) { return c.waiting().Turn }

// Give returns work that answers the present turn, which must have an offer. Its result is for Add.
// After an error, call Release.
func (c *Course) Give(order control.Order) func() (worker.HandTurn, error) {
	hand := c.waiting()
	return func() (worker.HandTurn, error) { return hand.Give(order) }
}

func (c *Course) waiting() *worker.Hand {
	if c.hand == nil {
		c.hand = c.pool.Hand(worker.HandRequest{
			Setup: c.setup.AfterHandPlay(arena.Stint{Seat: c.Seat, From: c.From, Until: arena.MaxTicks}, c.Chunks()),
			Seat:  c.Seat, BotOrders: c.laterOrders(),
		})
	}
	return c.hand
}

// laterOrders are those that the bot went on to give in the original, the nearest last.
// They show how it fills in orders of a kind that it has yet to give.
func (c *Course) laterOrders() (orders []control.Order) {
	for _, chunk := range slices.Backward(c.original.Chunks[c.From+1:]) {
		for e := range chunk.Events() {
			if e.Type == event.Ordered && e.Seat == c.Seat {
				orders = append(orders, control.Order(e.Text))
			}
		}
	}
	return orders
}

// Add makes a turn the present one. What was undone can no longer be redone.
func (c *Course) Add(turn worker.HandTurn) {
	tick := c.From
	if c.Now() != nil {
		tick = c.Now().Tick
	}
	c.now++
	c.turns = append(c.turns[:c.now], Turn{turn, tick + len(turn.Chunks)})
}

// CanMove reports whether Move may be called.
func (c *Course) CanMove(turns int) bool { return c.now+turns >= 0 && c.now+turns < len(c.turns) }

// Move undoes some turns if negative, or else redoes them. It is quick: a worker catches up only when it is needed.
func (c *Course) Move(turns int) {
	c.now += turns
	c.Release()
}

// HandBack returns the setup of the whole match: all that has been played, and then the bots.
func (c *Course) HandBack() arena.Setup {
	chunks := c.Chunks()
	stint := arena.Stint{Seat: c.Seat, From: c.From, Until: len(chunks) - 1}
	if c.Orders() == 0 {
		stint.Until = c.From
	}
	return c.setup.AfterHandPlay(stint, chunks)
}

// Absent lists the seats of outside bots. They are never called, and only repeat the orders that they once gave.
func (c *Course) Absent() []int {
	if c.setup.Past == nil {
		return nil
	}
	return c.setup.Past.Absent
}

// Release stops the worker. The course stays whole, and takes another if it needs one.
func (c *Course) Release() {
	if c.hand != nil {
		c.hand.Close()
		c.hand = nil
	}
}
