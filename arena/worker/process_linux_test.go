package worker_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games"
)

func TestASuspendedWorkerIsLeftToFinish(t *testing.T) {
	if testing.Short() {
		t.Skip("waits out the watchdog")
	}
	pool := newPool(t)
	pool.Patience = 500 * time.Millisecond
	process := pool.NextWorker()
	if err := process.Signal(syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(2*pool.Patience, func() { _ = process.Signal(syscall.SIGCONT) })
	record, err := pool.Play(t.Context(), games.All.Default(),
		setupOf(t, arena.Settings{"max_ticks": 5}, wanderer, wanderer), nil)
	if err != nil || record.Result.Seats[0].Errors+record.Result.Seats[1].Errors != 0 || pool.NextWorker() != process {
		t.Errorf("%v, or a bot was blamed, or the worker replaced", err)
	}
}

// killWorkers plays a match, and signals its first few workers once they have begun.
func killWorkers(t *testing.T, signal syscall.Signal, times int) (*arena.Record, error) {
	busy := `function tick() for i = 1, 100000 do end end`
	pool, setup := newPool(t), setupOf(t, arena.Settings{"max_ticks": 40}, busy, busy)
	return pool.Play(t.Context(), games.All.Default(), setup, func(from int, _ []event.Chunk) {
		if from == 0 && times > 0 {
			times--
			signalChildren(t, signal)
		}
	})
}

func signalChildren(t *testing.T, signal syscall.Signal) {
	lists, err := filepath.Glob("/proc/self/task/*/children")
	if err != nil || len(lists) == 0 {
		t.Skip("this kernel does not list a process's children")
	}
	for _, list := range lists {
		pids, _ := os.ReadFile(list) // the thread may have ended
		for word := range strings.FieldsSeq(string(pids)) {
			if pid, err := strconv.Atoi(word); err == nil {
				_ = syscall.Kill(pid, signal)
			}
		}
	}
}

func TestNoBotIsBlamedForAWorkerThatIsKilled(t *testing.T) {
	if testing.Short() {
		t.Skip("starts many workers")
	}
	want, err := killWorkers(t, 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGQUIT} {
		got, err := killWorkers(t, signal, 3)
		if err != nil || got.Result.Hash != want.Result.Hash {
			t.Errorf("%v: %v, or the match differs", signal, err)
		}
	}
}

func TestAMatchWhoseEveryWorkerIsKilledFails(t *testing.T) {
	endless := runaways["endless loop"].bot()
	pool, setup := newPool(t), setupOf(t, arena.Settings{}, endless, endless)
	setup.Settings["lua_budget"] = 1e15
	kill := func(int, []event.Chunk) { signalChildren(t, syscall.SIGKILL) }
	_, err := pool.Play(t.Context(), games.All.Default(), setup, kill)
	if err == nil || !strings.Contains(err.Error(), "ended from outside (signal: killed), 5 times") {
		t.Error(err)
	}
}

func TestNoWorkerOutlivesAKilledParent(t *testing.T) {
	const asParent = "GRIMOIRE_TEST_PARENT"
	if os.Getenv(asParent) != "" {
		pool, setup := newPool(t), setupOf(t, arena.Settings{}, runaways["endless loop"].bot(), wanderer)
		setup.Settings["lua_budget"] = 1e15
		pid := pool.NextWorker().Pid
		_, err := pool.Play(t.Context(), games.All.Default(), setup, func(int, []event.Chunk) { fmt.Println(pid) })
		t.Fatalf("the endless match ended: %v", err)
	}
	parent := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	parent.Env = append(os.Environ(), asParent+"=1")
	output, err := parent.StdoutPipe()
	if err == nil {
		err = parent.Start()
	}
	var pid int
	if err == nil {
		_, err = fmt.Fscan(output, &pid)
	}
	if err != nil || !isRunning(pid) {
		t.Fatalf("no worker started: %v", err)
	}
	if err := parent.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = parent.Wait() // it was killed, so it reports a failure
	for deadline := time.Now().Add(time.Minute); isRunning(pid); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the worker lives on; killing it: %v", syscall.Kill(pid, syscall.SIGKILL))
		}
	}
}

// isRunning is false for a zombie, which a container may never reap.
func isRunning(pid int) bool {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	return err == nil && !strings.Contains(string(stat), ") Z ")
}
