package remote

import (
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"grimoire/assets/wording"
)

// watch looks after the matches that are awaited, until the link ends.
func (c *Coordinator) watch() {
	for told := ""; pause(c.life, heartbeat); {
		if !c.conn.IsConnected() {
			continue
		}
		c.store.sweep(c.life, partKeptFor)
		c.findLost()
		if whyIdle := c.whyIdle(); whyIdle != told && c.life.Err() == nil {
			told = whyIdle
			if whyIdle == "" {
				whyIdle = "A worker has joined."
			}
			c.notify(whyIdle)
		}
	}
}

// findLost finds the jobs that expired, that the server lost, or that a worker dropped while it could not reach this
// coordinator.
func (c *Coordinator) findLost() {
	asked := time.Now()
	onQueue, err := c.listJobs()
	switch {
	case c.noteOutage(err):
		return
	case errors.Is(err, jetstream.ErrJetStreamNotEnabled) || errors.Is(err, nats.ErrNoResponders):
		c.withoutJetStream(err)
		return
	case err != nil:
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.refusals = 0
	for _, t := range c.tickets {
		if !t.queued.IsZero() && t.queued.Before(asked) && onQueue[c.jobSubject(t.address)] == 0 && !t.inPlay(asked) {
			t.due = true
			c.wakeSender()
		}
	}
}

// listJobs counts this tournament's jobs by subject.
func (c *Coordinator) listJobs() (map[string]uint64, error) {
	// Info changes the stream that it is called on, so this is not the shared one.
	stream, err := c.js.Stream(c.life, jobStream)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	info, err := stream.Info(c.life, jetstream.WithSubjectFilter(c.jobSubject(c.tournament+".*")))
	if err != nil {
		return nil, err
	}
	return info.State.Subjects, nil
}

// withoutJetStream gives up on a server that has come back so. One that is shutting down says the same, briefly.
func (c *Coordinator) withoutJetStream(err error) {
	const mostRefusals = 10
	c.refusals++
	if c.refusals == mostRefusals {
		c.end(c.explain(err))
	}
}

// whyIdle says why no match is being played, unless that is only because the workers are busy.
func (c *Coordinator) whyIdle() string {
	c.mutex.Lock()
	quiet := time.Since(c.lastHeard)
	c.mutex.Unlock()
	if quiet < 2*heartbeat {
		return ""
	}
	if _, err := c.request(c.life, workerPrefix+c.build.ID, nil); !errors.Is(err, nats.ErrNoResponders) {
		return ""
	}
	if c.otherBuild == "" {
		c.otherBuild, _ = c.request(c.life, workerPrefix+anyBuild, nil) // there may be none
	}
	if c.otherBuild != "" {
		return fmt.Sprintf("Waiting for a worker of this build, %s. One at %s has another, %s.", c.build, c.hosts,
			wording.Clip(c.otherBuild, 120))
	}
	return fmt.Sprintf("Waiting for a worker. Start one with grimoire worker --nats URL, for the server at %s.",
		c.hosts)
}
