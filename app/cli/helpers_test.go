package cli_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/app/cli"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/assets/testhome"
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	if os.Getenv(asCommand) != "" {
		os.Exit(cli.Run(context.Background(), cli.Config{Args: os.Args[1:], Stdout: os.Stdout, Stderr: os.Stderr}))
	}
	os.Exit(testhome.Run(m))
}

type outcome struct {
	status         int
	stdout, stderr string
}

func grimoire(t *testing.T, args ...string) outcome {
	var stdout, stderr strings.Builder
	noWindow := func(_ context.Context, path string) error { return errors.New("window on " + path) }
	status := cli.Run(t.Context(), cli.Config{Args: args, Stdout: &stdout, Stderr: &stderr, OpenWindow: noWindow})
	return outcome{status, stdout.String(), stderr.String()}
}

// succeed runs a command that must succeed quietly, and returns its output.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	got := grimoire(t, args...)
	if got.status != 0 || got.stderr != "" {
		t.Fatalf("%q: %+v", args, got)
	}
	return got.stdout
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.200q", err, text)
	}
	return value
}

func write(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// skipIfShort keeps a test that takes seconds out of make quick.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it takes seconds")
	}
}
