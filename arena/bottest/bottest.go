// Package bottest runs the tests that users write for their bots: files called *_test.lua, which call test and play.
//
// Start from [Run], which hands each test to a worker and gives back a [Result] for each, in a fixed order.
// In the worker, [RunHere] runs the file afresh in a sandbox of its own and then calls one of its tests, so no test
// depends on another, or on which worker took it. [API] is what the sandbox adds to Lua. [WriteJUnit] writes results
// for other programs, and [Propose] writes a first test of a situation.
//
// A test may be a stranger's. It requires only the Lua that a bot in its place could, and plays only the situations
// and bots that lie in its [File]'s Root: see [Play.Open].
package bottest

import (
	"context"
	"errors"
	"time"

	"grimoire/arena/batch"
	"grimoire/assets/source"
)

// A File is a file of tests. Its paths are absolute.
type File struct {
	Path string
	// Root is the folder that its situations and bots must lie in: its workspace, if it has one.
	Root string
}

// A Test is one call of test in a file.
type Test struct {
	// Name is empty for the stand-in of a file that could not be run.
	Name string
	Line int
}

// A Result is how one test went.
type Result struct {
	File File
	Test
	// Failure is nil if the test passed. Its place is in the test's own file.
	Failure *source.Diagnostic
	// Troubles are the errors of bots and the faults of minions in the matches that it played.
	Troubles []Trouble
	Printed  []string
	// Played is the last match that it played, or nil.
	Played *Play
	// Uses lists the files and folders in which a change could change the result.
	Uses []string
	Time time.Duration
}

// Passed reports whether the test ran to its end.
func (r *Result) Passed() bool { return r.Failure == nil }

// Place is where the test failed, or else where it starts.
func (r *Result) Place() source.Place {
	if r.Failure != nil {
		return r.Failure.Place
	}
	return source.Place{File: r.File.Path, Line: r.Line}
}

// Title is the test's name, or what stands for that if its file could not be run.
func (r *Result) Title() string {
	if r.Name == "" {
		return "the file cannot be run"
	}
	return r.Name
}

// An Outcome is what a worker makes of one test.
type Outcome struct {
	Result Result
	// Tests lists all those of the file, when Listing was asked for.
	Tests []Test
}

// Listing is the index that asks for a file's tests to be listed, and none to be run.
const Listing = -1

// Workers call RunHere in other processes. A worker.Pool does.
type Workers interface {
	// RunTest returns a Crash if the test brought its worker down.
	RunTest(ctx context.Context, file File, index int) (Outcome, error)
}

// A Crash is what a test did to its worker. It completes "it …".
type Crash string

func (c Crash) Error() string { return "the test was stopped: it " + string(c) }

// Run runs every test in some files, on all cores. It gives take each result, in the order of the files and then of
// their lines. A file that cannot be run gives one failure. An error means that the run itself was cut short.
func Run(ctx context.Context, workers Workers, files []File, take func(Result)) error {
	var listings, tests []job
	for _, file := range files {
		listings = append(listings, job{file: file, index: Listing})
	}
	err := runJobs(ctx, workers, listings, func(listed Outcome) {
		if !listed.Result.Passed() {
			tests = append(tests, job{known: &listed})
		}
		for index, test := range listed.Tests {
			tests = append(tests, job{file: listed.Result.File, index: index, test: test})
		}
	})
	if err != nil {
		return err
	}
	return runJobs(ctx, workers, tests, func(outcome Outcome) { take(outcome.Result) })
}

// A job is one request to a worker, unless its outcome is known.
type job struct {
	file  File
	index int
	test  Test
	known *Outcome
}

func runJobs(ctx context.Context, workers Workers, jobs []job, take func(Outcome)) error {
	return batch.Batch[Outcome]{
		Next: func(context.Context) (batch.Play[Outcome], time.Duration, error) {
			if len(jobs) == 0 {
				return nil, 0, nil
			}
			next := jobs[0]
			jobs = jobs[1:]
			return func(ctx context.Context) (Outcome, error) { return next.run(ctx, workers) }, 0, nil
		},
		Take: func(outcome Outcome) bool {
			take(outcome)
			return false
		},
	}.Run(ctx)
}

func (j job) run(ctx context.Context, workers Workers) (Outcome, error) {
	if j.known != nil {
		return *j.known, nil
	}
	started := time.Now()
	outcome, err := workers.RunTest(ctx, j.file, j.index)
	if crash, isCrash := errors.AsType[Crash](err); isCrash {
		place := source.Place{File: j.file.Path, Line: max(j.test.Line, 1)}
		outcome.Result = Result{
			File: j.file, Test: j.test, Uses: []string{j.file.Root},
			Failure: &source.Diagnostic{Place: place, Message: crash.Error()},
		}
		err = nil
	}
	outcome.Result.Time = time.Since(started)
	return outcome, err
}
