package remote

import (
	"context"
	"errors"
	"slices"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// mostTries is how often a step may fail for any cause but an outage.
const mostTries = 8

// A cluster that lacks a node answers with one of these, or not at all.
var (
	outageCodes = []jetstream.ErrorCode{
		10004, // incomplete results
		10005, // no suitable peers
		10007, // not assigned to this server
		10008, // temporarily unavailable
		10009, // cannot handle the request, for want of a leader
		10118, // the stream is offline
		10119, // the consumer is offline
	}
	silences = []error{
		context.DeadlineExceeded, nats.ErrTimeout, nats.ErrNoResponders, nats.ErrDisconnected,
		jetstream.ErrAsyncPublishTimeout, jetstream.ErrNoStreamResponse, jetstream.ErrJetStreamNotEnabled,
	}
)

// noteOutage takes the outcome of a request, and reports whether it failed for want of a server that may return.
// In a cluster, that need not be the one at the end of the connection.
func (l *link) noteOutage(err error) bool {
	if err == nil {
		if l.inOutage.Swap(false) {
			l.notify("The NATS cluster's queue is back.")
		}
		return false
	}
	if !l.conn.IsConnected() {
		return true
	}
	refusal, isRefusal := errors.AsType[*jetstream.APIError](err)
	lacksNode := isRefusal && slices.Contains(outageCodes, refusal.ErrorCode) ||
		slices.ContainsFunc(silences, func(silence error) bool { return errors.Is(err, silence) })
	if !lacksNode || l.conn.ConnectedClusterName() == "" {
		return false
	}
	if !l.inOutage.Swap(true) {
		l.notify("The NATS cluster at " + l.hosts + " cannot reach its queue. Waiting for it.")
	}
	return true
}

// retry repeats a step through any outage, but only a few times while the server is there.
func (l *link) retry(ctx context.Context, step func() error) error {
	for tries := 1; ; {
		err := step()
		if err == nil {
			return nil
		}
		if !l.noteOutage(err) {
			tries++
		}
		if l.conn.IsConnected() {
			_, _, _ = l.prepare(ctx) // it may have come back empty; if this fails, so does the step
		}
		if tries > mostTries || !pause(ctx, heartbeat/2) {
			return l.failure(ctx, err)
		}
	}
}

// awaitQueue waits for a cluster that lacks a node, but not for one that shows no sign of having JetStream.
func (l *link) awaitQueue(ctx context.Context) (err error) {
	for {
		l.jobs, l.parts, err = l.prepare(ctx)
		lacksJetStream := errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrJetStreamNotEnabled)
		if lacksJetStream || !l.noteOutage(err) || !pause(ctx, heartbeat/2) {
			return err
		}
	}
}
