package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"grimoire/arena"
	"grimoire/arena/batch"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/worker"
	"grimoire/arena/worker/remote/natstest"
	"grimoire/assets"
	"grimoire/assets/source"
)

func TestTournamentsOfEveryGameShareAWorker(t *testing.T) {
	t.Parallel()
	server := quiet(natstest.Start(t, natstest.JetStream))
	setups := []arena.Setup{
		shortMatch(games.All.Default(), 1, idle, luaBot("odd\xff", `function tick() error("\255\254") end`)),
	}
	for _, game := range games.All {
		setups = append(setups, shortMatch(game, 2, must(botcode.OpenAll(game.Info().Name, twoBundled(game)))...))
	}
	var results []<-chan scored
	for _, setup := range setups {
		results = append(results, begin(t.Context(), dial(t, server), setup))
	}
	work(t, server, 2)
	for i, setup := range setups {
		expectLocalResult(t, setup, <-results[i])
	}
}

func twoBundled(game arena.Game) []string {
	names := assets.BotNames(game.Info().Name)
	return []string{names[0], names[len(names)-1]}
}

func TestLargePartsTravelOnceAndAreRemoved(t *testing.T) {
	if testing.Short() {
		t.Skip("sends the largest bot and map")
	}
	t.Parallel()
	server := quiet(natstest.Start(t, natstest.JetStream+"max_payload: 65536"))
	large := idle.Clone()
	for i := range botcode.MaxBytes / source.MaxCodeBytes {
		large.Files[fmt.Sprint(i, ".lua")] = strings.Repeat("-", source.MaxCodeBytes-10)
	}
	game := slices.MaxFunc(games.All, func(a, b arena.Game) int { return a.Info().MaxSide - b.Info().MaxSide })
	setup, side := shortMatch(game, 1, large, idle), game.Info().MaxSide
	setup.Map.Terrain = grid.New(side, side, game.Info().Tiles[0].Symbol)
	c, observer := must(Dial(t.Context(), games.All, server)), dial(t, server)
	work(t, server, 1)
	expectLocalResult(t, setup, <-begin(t.Context(), c, setup))
	first := streamState(t, c.link, "OBJ_"+partBucket)
	if _, err := c.Score(t.Context(), setup); err != nil || first.Bytes < botcode.MaxBytes ||
		streamState(t, c.link, "OBJ_"+partBucket).LastSeq != first.LastSeq {
		t.Errorf("%v after %+v", err, first)
	}
	c.Close()
	awaitJobs(t, observer.link, 0)
	if left := streamState(t, observer.link, "OBJ_"+partBucket).Bytes; left > 4096 {
		t.Errorf("%d bytes are left", left)
	}
}

func TestCancellingWithdrawsOnlyItsOwnJobs(t *testing.T) {
	t.Parallel()
	server, setup := quiet(natstest.Start(t, natstest.JetStream)), shortMatch(games.All.Default(), 1, idle, idle)
	c, other := dial(t, server), dial(t, server)
	ctx, cancel := context.WithCancel(t.Context())
	cancelled, kept := begin(ctx, c, setup), begin(t.Context(), other, setup)
	awaitJobs(t, c.link, 2)
	cancel()
	if got := <-cancelled; !errors.Is(got.err, context.Canceled) {
		t.Error(got.err)
	}
	awaitJobs(t, c.link, 1)
	work(t, server, 1)
	expectLocalResult(t, setup, <-kept)
}

func TestAServerThatComesBackEmptyIsFilledAgain(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for heartbeats or time-outs")
	}
	t.Parallel()
	s, setup := natstest.Start(t, natstest.JetStream), shortMatch(games.All.Default(), 1, idle, idle)
	c := dial(t, quiet(s))
	work(t, quiet(s), 1)
	must(c.Score(t.Context(), setup))
	s.Kill()
	s.Wipe()
	setup = shortMatch(games.All.Default(), 2, idle, luaBot("new", "function tick() end"))
	result := begin(t.Context(), c, setup)
	s.Resume()
	expectLocalResult(t, setup, <-result)
}

func TestALostJobAndExpiredPartsArePutBack(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for heartbeats or time-outs")
	}
	t.Parallel()
	server, setup := quiet(natstest.Start(t, natstest.JetStream)), shortMatch(games.All.Default(), 1, idle, idle)
	c := dial(t, server)
	result := begin(t.Context(), c, setup)
	message, _ := takeJob(t, c.link)
	if err := errors.Join(must(c.js.Stream(t.Context(), "OBJ_"+partBucket)).Purge(t.Context()),
		message.Ack()); err != nil {
		t.Fatal(err)
	}
	work(t, server, 1)
	expectLocalResult(t, setup, <-result)
}

func TestALongMatchStaysWithItsWorkerUntilItIsUnwanted(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for heartbeats or time-outs")
	}
	t.Parallel()
	server := quiet(natstest.Start(t, natstest.JetStream))
	c, setup := dial(t, server), shortMatch(games.All.Default(), 1, idle, idle)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	begin(ctx, c, setup)
	message, coordinator := takeJob(t, c.link)
	dropped := make(chan struct{})
	go func() {
		(&remoteWorker{link: c.link}).keepAlive(t.Context(), message, coordinator)
		close(dropped)
	}()
	if again, err := must(c.consumer(t.Context())).Next(jetstream.FetchMaxWait(ackWait + 2*heartbeat)); err == nil {
		t.Errorf("%s was delivered again", again.Subject())
	}
	cancel()
	<-dropped
}

func TestAResultCountsOnceAndOnlyIfItIsPossible(t *testing.T) {
	t.Parallel()
	c, setup := dial(t, quiet(natstest.Start(t, natstest.JetStream))), shortMatch(games.All.Default(), 1, idle, idle)
	var pool worker.Pool
	defer pool.Close()
	honest, result := must(json.Marshal(reportOf(must(pool.Score(t.Context(), setup))))), begin(t.Context(), c, setup)
	var coordinator string
	for _, data := range []string{"{", strings.Replace(string(honest), `"Place":1`, `"Place":3`, 1), string(honest)} {
		var message jetstream.Msg
		message, coordinator = takeJob(t, c.link)
		must(c.request(t.Context(), coordinator, []byte(data)))
		_ = message.Ack()
	}
	expectLocalResult(t, setup, <-result)
	if answer := must(c.request(t.Context(), coordinator, honest)); answer != unwanted {
		t.Errorf("a second result is %s", answer)
	}
}

func TestAMatchThatNoWorkerCanPlayFailsWithTheReason(t *testing.T) {
	t.Parallel()
	server, setup := quiet(natstest.Start(t, natstest.JetStream)), shortMatch(games.All.Default(), 1, idle, idle)
	c := dial(t, server)
	deadly := begin(t.Context(), c, setup)
	for range mostDeliveries {
		message, _ := takeJob(t, c.link)
		_ = message.Nak()
	}
	work(t, server, 1)
	if err := (<-deadly).err; err == nil || !strings.Contains(err.Error(), "never finished") {
		t.Error(err)
	}
	setup.Settings[arena.LuaBudget.Name] = 1 << 30
	if _, err := c.Score(t.Context(), setup); err == nil || !strings.Contains(err.Error(), "no worker could play it") ||
		!strings.Contains(err.Error(), "lua_budget must be") {
		t.Error(err)
	}
}

func TestWorkForAnotherBuildIsLeftAloneAndTheTournamentIsTold(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for heartbeats or time-outs")
	}
	t.Parallel()
	server, notices := quiet(natstest.Start(t, natstest.JetStream)), make(chan string, 16)
	other := dial(t, server)
	work(t, server, 1)
	setup := shortMatch(games.All.Default(), 1, idle, idle)
	must(other.Score(t.Context(), setup))
	server.Notify = func(notice string) { notices <- notice }
	l := must(connect(t.Context(), games.All, server, "tournament"))
	l.build.ID = "older"
	c := must(coordinate(l))
	t.Cleanup(c.Close)
	begin(t.Context(), c, setup)
	if notice := <-notices; !strings.Contains(notice, "has another, "+other.build.ID) {
		t.Error(notice)
	}
	if message, _ := takeJob(t, l); must(message.Metadata()).NumDelivered != 1 {
		t.Error("a worker of another build took it")
	} else if _, err := (&remoteWorker{link: other.link}).unpack(t.Context(), message.Data()); err == nil ||
		!strings.Contains(err.Error(), `for build "older"`) {
		t.Error(err)
	}
}

// BenchmarkMatch plays a very short match, one at a time, so the difference is the overhead.
func BenchmarkMatch(b *testing.B) {
	server, setup := quiet(natstest.Start(b, natstest.JetStream)), shortMatch(games.All.Default(), 1, idle, idle)
	var pool worker.Pool
	defer pool.Close()
	work(b, server, 1)
	for name, scorer := range map[string]batch.Scorer{"local": &pool, "remote": dial(b, server)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(scorer.Score(b.Context(), setup))
			}
		})
	}
}
