// Package remote plays matches on other machines, through a NATS JetStream work queue.
//
// [Dial] returns a [Coordinator], which is a batch.Scorer, and [Work] makes this machine play for any
// coordinator of the same build. Both are given a [Server]. Only Lua bots can travel.
//
// A Coordinator puts each match on the queue as a small job, which names its bots and
// map in the object store. A worker acknowledges a job once the coordinator has
// answered its report, so a result that is lost is played again. The coordinator
// holds all that matters, and puts back whatever the server has lost.
package remote

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// The names on the server.
const (
	jobStream  = "GRIMOIRE_JOBS"
	partBucket = "GRIMOIRE_PARTS"
	// jobPrefix is followed by BUILD.TOURNAMENT.MATCH, and reportPrefix by TOURNAMENT.MATCH.
	jobPrefix    = "grimoire.jobs."
	reportPrefix = "grimoire.reports."
	// Each worker answers with its build under workerPrefix, followed by that build or by anyBuild.
	workerPrefix = "grimoire.workers."
	anyBuild     = "any"
)

const (
	// heartbeat is how often a worker says that it is still playing, and a coordinator looks for lost jobs.
	heartbeat = time.Second
	// ackWait is how long a worker may be silent before its matches go to others.
	ackWait = 5 * heartbeat
	// Whatever a killed tournament leaves expires. A running one puts back what it still needs.
	jobLife  = 10 * time.Minute
	partLife = time.Hour

	requestTime  = 5 * time.Second
	downloadTime = 5 * time.Minute
)

// prepare makes what the server lacks. What it has is left alone, for its owner may have tuned it.
func (l *link) prepare(ctx context.Context) (jobs jetstream.Stream, parts jetstream.ObjectStore, err error) {
	if jobs, err = l.js.Stream(ctx, jobStream); errors.Is(err, jetstream.ErrStreamNotFound) {
		jobs, err = l.js.CreateStream(ctx, jetstream.StreamConfig{
			Name: jobStream, Subjects: []string{jobPrefix + ">"}, Retention: jetstream.WorkQueuePolicy,
			MaxAge: jobLife, MaxMsgSize: maxJobBytes, Duplicates: 4 * requestTime,
		})
	}
	if err != nil {
		return nil, nil, err
	}
	if parts, err = l.js.ObjectStore(ctx, partBucket); errors.Is(err, jetstream.ErrBucketNotFound) {
		parts, err = l.js.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: partBucket, TTL: partLife})
	}
	return jobs, parts, err
}

// consumer is shared by the workers of one build, so they never see the jobs of another.
func (l *link) consumer(ctx context.Context) (jetstream.Consumer, error) {
	consumer, err := l.js.Consumer(ctx, jobStream, l.build.ID)
	if !errors.Is(err, jetstream.ErrConsumerNotFound) && !errors.Is(err, jetstream.ErrStreamNotFound) {
		return consumer, err
	}
	if _, _, err := l.prepare(ctx); err != nil {
		return nil, err
	}
	return l.js.CreateOrUpdateConsumer(ctx, jobStream, jetstream.ConsumerConfig{
		Durable: l.build.ID, FilterSubject: jobPrefix + l.build.ID + ".>",
		AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxAckPending: -1, MaxWaiting: 1 << 16,
		InactiveThreshold: partLife,
	})
}

// jobSubject takes a match's address, which is TOURNAMENT.MATCH.
func (l *link) jobSubject(address string) string {
	return fmt.Sprint(jobPrefix, l.build.ID, ".", address)
}

func (l *link) addressOf(jobSubject string) string {
	return strings.TrimPrefix(jobSubject, l.jobSubject(""))
}
