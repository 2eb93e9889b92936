//go:build linux

package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A meter takes measurements. One that fails is reported, and gives NaN.
type meter struct {
	ctx      context.Context
	folder   string
	binary   string
	suites   map[suite]results
	failures int
	// onlyRows is a text that the rows of real matches must hold to be measured.
	onlyRows string
}

func (m *meter) fail(what, why string) float64 {
	m.failures++
	if m.ctx.Err() == nil {
		fmt.Fprintf(os.Stderr, "%s: %s\n", what, why)
	}
	return math.NaN()
}

// A suite is one run of go test.
type suite struct {
	folder, pattern string
	// length is as -benchtime takes it.
	length  string
	repeats int
	// oneCore keeps the collector off the other cores.
	oneCore bool
}

type metric struct{ benchmark, unit string }

// results has a value for each repeat.
type results map[metric][]float64

var resultLine = regexp.MustCompile(`(?m)^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+(.*)$`)

func parseResults(output string) results {
	found := results{}
	for _, line := range resultLine.FindAllStringSubmatch(output, -1) {
		for pair := range slices.Chunk(strings.Fields(line[2]), 2) {
			if value, err := strconv.ParseFloat(pair[0], 64); err == nil && len(pair) == 2 {
				key := metric{line[1], pair[1]}
				found[key] = append(found[key], value)
			}
		}
	}
	return found
}

func (m *meter) values(s suite, key metric) []float64 {
	if m.suites[s] == nil {
		args := []string{
			"test", "./" + s.folder, "-vet=off", "-run=^$", "-bench=" + s.pattern, "-benchtime=" + s.length,
			fmt.Sprint("-count=", s.repeats),
		}
		if s.oneCore {
			args = append(args, "-cpu=1")
		}
		output, err := exec.CommandContext(m.ctx, "go", args...).CombinedOutput()
		if err != nil {
			m.fail(s.folder, fmt.Sprintf("%v\n%s", err, output))
		}
		m.suites[s] = parseResults(string(output))
	}
	if values := m.suites[s][key]; len(values) > 0 {
		return values
	}
	return []float64{m.fail(s.folder, "no result for "+key.benchmark)}
}

// time is a benchmark's best, in milliseconds.
func (m *meter) time(s suite, benchmark string) float64 {
	return slices.Min(m.values(s, metric{benchmark, "ns/op"})) / 1e6
}

// slowest is the time of the slowest of a benchmark's cases.
func (m *meter) slowest(s suite, benchmark string, cases ...string) (worst float64) {
	for _, c := range cases {
		worst = max(worst, m.time(s, benchmark+"/"+c))
	}
	return worst
}

func (m *meter) ticksPerSecond(s suite, benchmark string) float64 {
	return slices.Max(m.values(s, metric{benchmark, "ticks/s"}))
}

// A cost is what a command took, and what it printed.
type cost struct {
	// milliseconds is the elapsed time, and processor the processor time of all its processes.
	milliseconds, processor float64
	// mebibytes is the peak of its largest process.
	mebibytes float64
	output    []byte
}

// grimoire is the program, built without the window.
func (m *meter) grimoire() string {
	if m.binary == "" {
		m.binary = filepath.Join(m.folder, "grimoire")
		build := exec.CommandContext(m.ctx, "go", "build", "-o", m.binary, ".")
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		if output, err := build.CombinedOutput(); err != nil {
			m.fail("go build", string(output))
		}
	}
	return m.binary
}

// once runs a command in the meter's folder.
func (m *meter) once(program string, args ...string) cost {
	var messages strings.Builder
	command := exec.CommandContext(m.ctx, program, args...)
	command.Dir, command.Stderr = m.folder, &messages
	start := time.Now()
	output, err := command.Output()
	if err != nil {
		failed := m.fail(command.String(), fmt.Sprintf("%v\n%s", err, &messages))
		return cost{failed, failed, failed, nil}
	}
	usage, _ := command.ProcessState.SysUsage().(*syscall.Rusage)
	processor := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	return cost{time.Since(start).Seconds() * 1000, processor.Seconds() * 1000, float64(usage.Maxrss) / 1024, output}
}

// command is the best time of up to five runs of Grimoire, or of as many as start within half a second.
func (m *meter) command(line string) float64 {
	program, best := m.grimoire(), math.Inf(1)
	for runs, start := 0, time.Now(); runs < 5 && time.Since(start) < time.Second/2; runs++ {
		best = min(best, m.once(program, strings.Fields(line)...).milliseconds)
	}
	return best
}
