package cli_test

import (
	"bufio"
	"context"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"grimoire/app/cli"
	"grimoire/arena/games/treasure/live/socketio/siotest"
)

func TestServeHostsUntilInterruptedAndSavesAReplay(t *testing.T) {
	file := filepath.Join(t.TempDir(), "live.replay")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	output, stdout := io.Pipe()
	var stderr strings.Builder
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		args := []string{
			"serve", "--game", "treasure", "--listen", "127.0.0.1:0", "--classic", "--tick", "20ms", "--replay",
			file, "prospector",
		}
		status <- cli.Run(ctx, cli.Config{Args: args, Stdout: stdout, Stderr: &stderr})
	}()
	lines := bufio.NewReader(output)
	first, _ := lines.ReadString('\n')
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(first)
	if address == "" {
		t.Fatal(first, stderr.String())
	}
	guest := siotest.Modern(t, address)
	guest.Emit("set name", `"a\u001b[2Jb"`)
	guest.Await("a[2Jb")
	if taken := grimoire(t, "serve", "--listen", address); taken.status != 1 ||
		!strings.Contains(taken.stderr, "cannot listen on "+address) {
		t.Errorf("%+v", taken)
	}
	interrupt()
	scores, _ := io.ReadAll(lines)
	if <-status != 0 || !strings.Contains(string(scores), "a[2Jb") ||
		!strings.Contains(stderr.String(), "took seat 2, from 127.0.0.1:") {
		t.Errorf("%s\n%s", scores, &stderr)
	}
	succeed(t, "replay", file, "--verify")
	if stored := succeed(t, "replay", file); stored != string(scores) {
		t.Errorf("the replay says\n%s\nbut serve said\n%s", stored, scores)
	}
}

func TestServeRefusesWhatItCannotHost(t *testing.T) {
	for want, args := range map[string][]string{
		"cannot be played live": {"--game", "ritual"},
		"a tick must last":      {"--tick", "1ms"},
		"is not an address":     {"--listen", "127.0.0.1:eight"},
		"is not an origin":      {"--allow-origin", "example.org"},
		"live.replay":           {"--replay", filepath.Join(t.TempDir(), "missing", "live.replay")},
	} {
		if got := grimoire(t, append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...); got.status != 1 ||
			!strings.Contains(got.stderr, want) {
			t.Errorf("%q: %+v", args, got)
		}
	}
}
