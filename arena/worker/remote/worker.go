package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/worker"
	"grimoire/assets/wording"
)

const (
	// mostDeliveries stops a match that takes each worker down with it.
	mostDeliveries = 8
	// mostMisses is for how many heartbeats a coordinator may fail to answer, before its match is dropped.
	mostMisses = 5
)

// A remoteWorker plays the matches of any tournament that has the same build.
type remoteWorker struct {
	*link
	name string
	pool worker.Pool
	maps cache[*gamemap.Map]
	bots cache[botcode.Bot]
	// silent holds the tournaments that have just let a question time out.
	silent sync.Map
}

// Work plays some matches at once, until it is cancelled or the server refuses it. It hands unfinished ones back.
func Work(ctx context.Context, catalog arena.Catalog, server Server, jobs int) error {
	l, err := connect(ctx, catalog, server, "worker")
	if err != nil {
		return err
	}
	defer l.close()
	w := &remoteWorker{link: l}
	defer w.pool.Close()
	w.name, _ = os.Hostname() // it is only for messages
	ctx, release := l.bind(ctx)
	defer release()
	if err := w.announceBuild(); err != nil {
		return l.failure(ctx, err)
	}
	consumer, err := w.awaitConsumer(ctx)
	if err != nil {
		return err
	}
	l.notify(fmt.Sprintf("Playing %s at a time for %s, as build %s.", wording.Count(jobs, "match"), l.hosts, l.build))
	var slots sync.WaitGroup
	for range jobs {
		slots.Go(func() { w.pull(ctx, consumer) })
	}
	slots.Wait()
	_ = l.conn.FlushTimeout(heartbeat) // or else the matches go to others a little later
	return context.Cause(l.life)
}

func (w *remoteWorker) announceBuild() error {
	for _, build := range []string{w.build.ID, anyBuild} {
		answer := func(call *nats.Msg) { _ = call.Respond([]byte(w.build.String())) } // the call is repeated
		if _, err := w.conn.QueueSubscribe(workerPrefix+build, "workers", answer); err != nil {
			return err
		}
	}
	return nil
}

func (w *remoteWorker) awaitConsumer(ctx context.Context) (consumer jetstream.Consumer, err error) {
	err = w.retry(ctx, func() (err error) {
		consumer, err = w.consumer(ctx)
		return err
	})
	if err == nil {
		w.noteOutage(nil)
	}
	return consumer, err
}

// pull takes a job only when it can play it at once, so that none waits here while another worker is idle.
func (w *remoteWorker) pull(ctx context.Context, consumer jetstream.Consumer) {
	for ctx.Err() == nil {
		wait, cancel := context.WithTimeout(ctx, 3*heartbeat)
		message, err := consumer.Next(jetstream.FetchContext(wait))
		cancel()
		if err == nil {
			w.serve(ctx, message)
			continue
		}
		if !errors.Is(err, nats.ErrTimeout) {
			pause(ctx, heartbeat/4)
		}
		// A server that came back empty looks like one with no work.
		if _, err := w.awaitConsumer(ctx); err != nil && ctx.Err() == nil {
			w.end(err)
			return
		}
	}
}

// serve sees a job through. If an acknowledgement is lost, the job comes again and is found unwanted.
// If a job is dropped that was still wanted, its coordinator puts it back.
func (w *remoteWorker) serve(ctx context.Context, message jetstream.Msg) {
	coordinator := reportPrefix + w.addressOf(message.Subject())
	if w.isWanted(ctx, coordinator) {
		match, drop := context.WithCancel(ctx)
		var beating sync.WaitGroup
		beating.Go(func() {
			w.keepAlive(match, message, coordinator)
			drop()
		})
		w.deliver(match, coordinator, w.play(ctx, match, message))
		drop()
		beating.Wait()
	}
	if ctx.Err() != nil {
		_ = message.Nak()
	} else {
		_ = message.Ack()
	}
}

// isWanted waits only once for a coordinator whose machine has died, or its jobs would hold up other tournaments for
// minutes.
func (w *remoteWorker) isWanted(ctx context.Context, coordinator string) bool {
	tournament := coordinator[:strings.LastIndex(coordinator, ".")]
	if _, isSilent := w.silent.Load(tournament); isSilent {
		return false
	}
	answer, err := w.request(ctx, coordinator, nil)
	if errors.Is(err, context.DeadlineExceeded) {
		w.silent.Store(tournament, true)
		time.AfterFunc(2*heartbeat, func() { w.silent.Delete(tournament) })
	}
	return answer == wanted
}

// keepAlive returns when the match is no longer wanted. A match goes on through any outage of the server.
func (w *remoteWorker) keepAlive(match context.Context, message jetstream.Msg, coordinator string) {
	for misses := 0; misses < mostMisses && pause(match, heartbeat); {
		_ = message.InProgress() // at worst, another worker plays it too
		switch answer, _ := w.request(match, coordinator, nil); {
		case answer == unwanted:
			return
		case answer == wanted || !w.conn.IsConnected():
			misses = 0
		default:
			misses++
		}
	}
}

// play fetches under the worker's context rather than the match's, as other matches may wait for the same part.
func (w *remoteWorker) play(ctx, match context.Context, message jetstream.Msg) report {
	if about, err := message.Metadata(); err == nil && about.NumDelivered > mostDeliveries {
		return report{Failure: fmt.Sprintf("%d times a worker took it and never finished", mostDeliveries), Final: true}
	}
	setup, err := w.unpack(ctx, message.Data())
	var result arena.Result
	if err == nil {
		result, err = w.pool.Score(match, setup)
	}
	if err != nil {
		return report{Failure: wording.Clip(err.Error(), 500)}
	}
	return reportOf(result)
}

func (w *remoteWorker) deliver(match context.Context, coordinator string, r report) {
	r.Worker = w.name
	if r.Failure != "" && match.Err() == nil {
		w.notify("Could not play a match: " + r.Failure)
	}
	for match.Err() == nil {
		data, _ := json.Marshal(r) // its types cannot fail
		_, err := w.request(match, coordinator, data)
		if err == nil {
			return
		} else if errors.Is(err, nats.ErrMaxPayload) {
			r = report{Worker: w.name, Failure: "its result is larger than the server's max_payload", Final: true}
		}
		pause(match, heartbeat/4)
	}
}
