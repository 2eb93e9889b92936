package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"

	"grimoire/arena/worker/remote/natstest"
)

// A background is a command in a process of its own, whose output goes to files.
type background struct {
	*exec.Cmd
	stdout, stderr string
}

func inBackground(t *testing.T, args ...string) background {
	create := func() *os.File {
		file, err := os.CreateTemp(t.TempDir(), "")
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { file.Close() })
		return file
	}
	command, stdout, stderr := process(t.Context(), args), create(), create()
	command.Stdout, command.Stderr = stdout, stderr
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() })
	return background{command, stdout.Name(), stderr.Name()}
}

func (b background) awaitNotice(t *testing.T, text string) {
	t.Helper()
	natstest.Await(t, text, func() bool { return strings.Contains(read(t, b.stderr), text) })
}

func startWorker(t *testing.T, url string) background {
	worker := inBackground(t, "worker", "--nats", url, "--jobs", "1")
	worker.awaitNotice(t, "Playing 1 match at a time")
	return worker
}

// watchResults returns a function that waits until workers have reported some more matches.
func watchResults(t *testing.T, url string) (await func(count int), stop func()) {
	conn, err := nats.Connect(url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(conn.Close)
	reports := make(chan *nats.Msg, 4096)
	if _, err := conn.ChanSubscribe("grimoire.reports.>", reports); err != nil || conn.Flush() != nil {
		t.Fatal("cannot watch the reports", err)
	}
	return func(count int) {
		natstest.Await(t, "results", func() bool {
			for len(reports) > 0 {
				count -= min(len((<-reports).Data), 1)
			}
			return count <= 0
		})
	}, conn.Close
}

func slowLeague(t *testing.T, rounds string) []string {
	return []string{
		"tournament", "--seed", "5", "--rounds", rounds, "--seats", "2", "--set", "max_ticks=10",
		write(t, t.TempDir(), "slow.lua", slowBot), "stalker", "wyvern", "cinder",
	}
}

func TestThreeWorkersGiveTheLocalStandingsThoughOneIsKilledAndTheServerRestarts(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	server, args, matches := natstest.Start(t, natstest.JetStream), slowLeague(t,
		"40"), filepath.Join(t.TempDir(), "matches.csv")
	workers := []background{startWorker(t, server.URL()), startWorker(t, server.URL()), startWorker(t, server.URL())}
	awaitResults, _ := watchResults(t, server.URL())
	tournament := inBackground(t,
		slices.Concat(args, []string{"--nats", server.URL(), "--json", "--matches-csv", matches})...)
	awaitResults(3)
	_ = workers[0].Process.Kill()
	awaitResults(3)
	server.Kill()
	tournament.awaitNotice(t, "Lost the NATS server") // so it was not over
	server.Resume()
	want := outputs(t, args)
	if err := tournament.Wait(); err != nil {
		t.Fatal(err, read(t, tournament.stderr))
	}
	if got := read(t, tournament.stdout) + read(t, matches); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	for _, worker := range workers[1:] {
		_ = worker.Process.Signal(os.Interrupt)
		if worker.Wait() != nil {
			t.Error(read(t, worker.stderr))
		}
	}
}

func TestARemoteTournamentWaitsForAWorkerContinuesAfterAKillAndKeepsNoSecret(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	server := natstest.Start(t, natstest.JetStream+"authorization {user: ann, password: hunter2}")
	url, file, args := "nats://ann:hunter2@"+server.Address, filepath.Join(t.TempDir(),
		"cup.tournament"), slowLeague(t, "8")
	remotely := slices.Concat(args, []string{"--nats", url, "--out", file})
	awaitResults, stopWatching := watchResults(t, url)
	killed := inBackground(t, remotely...)
	killed.awaitNotice(t, "Waiting for a worker")
	worker := startWorker(t, url)
	awaitResults(8)
	stopWatching() // or the server would not know at once that nobody listens for reports
	_ = killed.Process.Kill()
	_ = killed.Wait()
	if got, want := outputs(t, remotely), outputs(t, args); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	comparison := []string{
		"compare", "--seed", "1", "--seats", "2", "--margin", "300", "--jobs", "4", "--set", "max_ticks=10",
		"stalker", "wyvern",
	}
	if got, want := outputs(t, slices.Concat(comparison, []string{"--nats", url})), outputs(t,
		comparison); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if strings.Contains(read(t, file)+read(t, killed.stderr)+read(t, worker.stderr), "hunter2") {
		t.Error("the password was written down")
	}
}

func TestAServerThatCannotBeUsedIsExplainedWithoutItsSecret(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	gone := natstest.Start(t, natstest.JetStream)
	denying := func(subject string) string {
		const users = `authorization {users: [{user: ann, password: hunter2, permissions: {publish: {deny: %q}, subscribe: {deny: "grimoire.workers.*"}}}]}`
		return "ann:hunter2@" + natstest.Start(t, natstest.JetStream+fmt.Sprintf(users, subject)).Address
	}
	cases := map[string]string{
		"hunter2@" + gone.Address:             "no NATS server answers at " + gone.Address,
		natstest.Start(t, "").URL():           "has no JetStream",
		denying("$JS.>"):                      "no permission",
		denying("grimoire.>"):                 "no permission",
		"ann:hunter2/x@" + gone.Address:       "is not like nats://",
		"nats://ann:hunter2%@" + gone.Address: "is not like nats://",
		"hunter2@" + natstest.Start(t, natstest.JetStream+"authorization {token: other}").Address: "refuses the login",
	}
	gone.Kill()
	for url, want := range cases {
		for _, command := range []string{"worker", "tournament"} {
			if got := grimoire(t, command, "--nats", url); got.status != 1 || !strings.Contains(got.stderr, want) ||
				strings.Contains(got.stderr, "hunter2") {
				t.Errorf("%s %s: %+v", command, url, got)
			}
		}
	}
	for _, args := range [][]string{
		{"worker"}, {"worker", "hunter2@" + gone.Address}, {"tournament", "--nats", ""},
		{"tournament", "--nats-creds", "x"},
	} {
		if got := grimoire(t, args...); got.status != 2 || strings.Contains(got.stderr, "hunter2") {
			t.Errorf("%q: %+v", args, got)
		}
	}
}
