package remote

import (
	"context"
	"flag"
	"os"
	"reflect"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/arena/worker/remote/natstest"
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	// These tests mostly wait for time-outs, so more can run at once than there are cores. -parallel still counts.
	if err := flag.Set("test.parallel", "8"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func quiet(s *natstest.Server) Server { return Server{URL: s.URL(), Notify: func(string) {}} }

func dial(t testing.TB, server Server) *Coordinator {
	c := must(Dial(t.Context(), games.All, server))
	t.Cleanup(c.Close)
	return c
}

func work(t testing.TB, server Server, jobs int) {
	done := make(chan error, 1)
	go func() { done <- Work(t.Context(), games.All, server, jobs) }()
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
}

func shortMatch(game arena.Game, seed int64, bots ...botcode.Bot) arena.Setup {
	setup := arena.Setup{Seed: seed, Settings: arena.Settings{arena.MaxTicksSetting: 10}, Bots: bots, Forfeits: true}
	if err := setup.Complete(game); err != nil {
		panic(err)
	}
	return setup
}

func luaBot(name, code string) botcode.Bot {
	return botcode.Bot{Name: name, Entry: botcode.EntryFile, Files: map[string]string{botcode.EntryFile: code}}
}

var idle = luaBot("idle", "function tick() end")

type scored struct {
	result arena.Result
	err    error
}

func begin(ctx context.Context, c *Coordinator, setup arena.Setup) <-chan scored {
	done := make(chan scored, 1)
	go func() {
		result, err := c.Score(ctx, setup)
		done <- scored{result, err}
	}()
	return done
}

func expectLocalResult(t *testing.T, setup arena.Setup, got scored) {
	t.Helper()
	var pool worker.Pool
	defer pool.Close()
	if want := must(pool.Score(t.Context(), setup)); got.err != nil || !reflect.DeepEqual(got.result, want) {
		t.Errorf("got %+v, %v; want %+v", got.result, got.err, want)
	}
}

func streamState(t *testing.T, l *link, name string) jetstream.StreamState {
	return must(l.js.Stream(t.Context(), name)).CachedInfo().State
}

func awaitJobs(t *testing.T, l *link, count uint64) {
	t.Helper()
	natstest.Await(t, "the queue's length", func() bool { return streamState(t, l, jobStream).Msgs == count })
}

// takeJob stands in for a worker. It returns a job, and where to report.
func takeJob(t *testing.T, l *link) (jetstream.Msg, string) {
	message := must(must(l.consumer(t.Context())).Next())
	return message, reportPrefix + l.addressOf(message.Subject())
}
