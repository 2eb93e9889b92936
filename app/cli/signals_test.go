//go:build unix

package cli_test

import (
	"bufio"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/worker/remote/natstest"
)

// A server is serve in a process group of its own, as a shell would start it.
type server struct {
	*exec.Cmd
	replayFile string
	output     *os.File
	lines      *bufio.Reader
}

// startServer returns once the game is live. The program runs under the wrapper, if one is given.
func startServer(t *testing.T, wrapper ...string) server {
	s := server{replayFile: write(t, t.TempDir(), "live.replay", "an earlier game")}
	args := []string{"serve", "--listen", "127.0.0.1:0", "--tick", "20ms", "--replay", s.replayFile, "prospector"}
	plain := process(t.Context(), args)
	line := append(append(wrapper, plain.Path), args...)
	s.Cmd = exec.CommandContext(t.Context(), line[0], line[1:]...)
	s.Env, s.SysProcAttr = plain.Env, &syscall.SysProcAttr{Setpgid: true}
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer input.Close()
	s.Stdout = input
	s.Stderr = t.Output()
	s.output = output
	s.lines = bufio.NewReader(output)
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = s.Wait()
		output.Close()
	})
	if first, err := s.lines.ReadString('\n'); !strings.Contains(first, "is live") {
		t.Fatal(first, err)
	}
	return s
}

func (s server) signal(signal syscall.Signal) { _ = syscall.Kill(-s.Process.Pid, signal) }

func (s server) savedTicks() int {
	saved, err := replay.Load(games.All, s.replayFile)
	if err != nil {
		return -1
	}
	return saved.Record.Result.Ticks
}

func TestServeSavesItsReplayAndScoresHoweverItIsAskedToStop(t *testing.T) {
	t.Parallel()
	for name, signals := range map[string][]syscall.Signal{
		"interrupt":        {syscall.SIGINT},
		"quit":             {syscall.SIGQUIT},
		"closed terminal":  {syscall.SIGHUP, syscall.SIGHUP},
		"end of a session": {syscall.SIGTERM, syscall.SIGHUP, syscall.SIGTERM},
	} {
		t.Run(name, func(t *testing.T) {
			if signal.Ignored(signals[0]) && signals[0] == syscall.SIGHUP {
				t.Skip("the tests run under nohup")
			}
			s := startServer(t)
			for _, signal := range signals {
				s.signal(signal)
			}
			printed, _ := s.lines.ReadString(0)
			if scores := succeed(t, "replay", s.replayFile); !strings.HasSuffix(printed, scores) {
				t.Errorf("the replay says\n%s\nbut serve said\n%s", scores, printed)
			}
		})
	}
}

func TestServeSavesItsReplayThoughNobodyReadsItsOutput(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.output.Close()
	s.signal(syscall.SIGTERM)
	_ = s.Wait()
	if !s.ProcessState.Exited() || s.savedTicks() < 0 {
		t.Errorf("%v, with %d ticks saved", s.ProcessState, s.savedTicks())
	}
}

func TestServeOutlivesItsTerminalUnderNohupAndAKillLeavesTheGameSoFar(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	s := startServer(t, "nohup")
	s.signal(syscall.SIGHUP)
	natstest.Await(t, "a checkpoint", func() bool { return s.savedTicks() > 0 })
	first := s.savedTicks()
	natstest.Await(t, "another", func() bool { return s.savedTicks() > first })
	s.signal(syscall.SIGKILL)
	_ = s.Wait()
	succeed(t, "replay", s.replayFile, "--verify")
	kept, _ := filepath.Glob(filepath.Join(filepath.Dir(s.replayFile), ".trash", "*.replay"))
	if len(kept) != 1 || read(t, kept[0]) != "an earlier game" {
		t.Errorf("the trash holds %q", kept)
	}
}
