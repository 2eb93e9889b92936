package remote

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/arena/worker/remote/natstest"
)

// queueMatches queues matches whose seeds count from 0, and cancels them as the test ends.
func queueMatches(t *testing.T, c *Coordinator, count int) {
	var waiting sync.WaitGroup
	t.Cleanup(waiting.Wait)
	setup := shortMatch(games.All.Default(), 1, idle, idle)
	for seed := range count {
		setup.Seed = int64(seed)
		wait := c.Queue(setup)
		waiting.Go(func() { _, _ = wait(t.Context()) })
	}
}

// awaitOrder waits until the queue holds just those matches, in order, and all after some place in the stream.
func awaitOrder(t *testing.T, c *Coordinator, count int, after uint64) {
	natstest.Await(t, "the jobs in order", func() bool {
		state := streamState(t, c.link, jobStream)
		if state.Msgs != uint64(count) || state.FirstSeq <= after {
			return false
		}
		for seed := range count {
			var queued job
			stored, err := c.jobs.GetMsg(t.Context(), state.FirstSeq+uint64(seed))
			if err != nil || json.Unmarshal(stored.Data, &queued) != nil || queued.Seed != int64(seed) {
				return false
			}
		}
		return true
	})
}

func TestAJobThatIsLostGoesBackAheadOfLaterOnes(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for heartbeats or time-outs")
	}
	t.Parallel()
	const count = 40
	c := dial(t, quiet(natstest.Start(t, natstest.JetStream)))
	queueMatches(t, c, count)
	awaitOrder(t, c, count, 0)
	if err := c.jobs.DeleteMsg(t.Context(), 1); err != nil {
		t.Fatal(err)
	}
	awaitOrder(t, c, count, count)
}

func TestJobsThatExpireGoBackInOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for heartbeats or time-outs")
	}
	t.Parallel()
	const count = 40
	c := dial(t, quiet(natstest.Start(t, natstest.JetStream)))
	config := c.jobs.CachedInfo().Config
	config.MaxAge, config.Duplicates = 3*time.Second, time.Second
	must(c.js.UpdateStream(t.Context(), config))
	queueMatches(t, c, count)
	awaitOrder(t, c, count, count)
}

func TestOneWorkerPlaysAComparisonInTheOrderOfItsSchedule(t *testing.T) {
	t.Parallel()
	server := quiet(natstest.Start(t, natstest.JetStream))
	c := dial(t, server)
	reports := make(chan *nats.Msg, 16*DefaultJobs)
	must(c.conn.ChanSubscribe(reportPrefix+">", reports))
	work(t, server, 1)
	plan := tournament.Plan{Format: tournament.Comparison, Bots: twoBundled(games.All.Default()), Seats: 2}
	plan.Seed = new(int64(1))
	plan.Set = []string{"max_ticks=10"}
	comparison := must(tournament.Begin(t.Context(), games.All, "", plan))
	defer comparison.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	const enough = 16
	stopAtEnough := func(progress tournament.Progress) {
		if progress.Matches >= enough {
			cancel()
		}
	}
	_ = comparison.Run(ctx, tournament.Options{Scorer: c, Jobs: DefaultJobs, Progress: stopAtEnough})
	played := 0
	for len(reports) > 0 {
		message := <-reports
		var r report
		if json.Unmarshal(message.Data, &r) != nil {
			continue // it only asks whether the match is wanted
		}
		number := must(strconv.Atoi(message.Subject[strings.LastIndex(message.Subject, ".")+1:]))
		if number > played+1 {
			t.Fatalf("match %d was played after only %d", number, played)
		}
		played = max(played, number)
	}
	if counted := comparison.Report(0).Matches; counted == 0 || played < counted {
		t.Errorf("%d were played, and %d counted", played, counted)
	}
}

func TestEveryoneWaitsForTheNodeThatHoldsTheQueue(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for heartbeats or time-outs")
	}
	t.Parallel()
	nodes := natstest.StartCluster(t)
	observer := dial(t, quiet(nodes[0]))
	holder := must(strconv.Atoi(observer.jobs.CachedInfo().Cluster.Leader))
	var waiting atomic.Int32
	other := Server{URL: nodes[(holder+1)%len(nodes)].URL(), Notify: func(notice string) {
		if strings.Contains(notice, "cannot reach its queue") {
			waiting.Add(1)
		}
	}}
	c, setup := dial(t, other), shortMatch(games.All.Default(), 1, idle, idle)
	work(t, other, 1)
	must(c.Score(t.Context(), setup))

	// An outage may outlast all the tries that a lone server is given.
	tries := 0
	err := observer.retry(t.Context(), func() error {
		tries++
		if tries > mostTries+1 {
			return nil
		}
		return jetstream.ErrNoStreamResponse
	})
	if err != nil {
		t.Error(err)
	}

	nodes[holder].Kill()
	setup = shortMatch(games.All.Default(), 2, idle, luaBot("new", "function tick() end"))
	result := begin(t.Context(), c, setup)
	work(t, other, 1) // a latecomer
	natstest.Await(t, "all three to say that they wait", func() bool { return waiting.Load() >= 3 })
	nodes[holder].Resume()
	expectLocalResult(t, setup, <-result)
}
