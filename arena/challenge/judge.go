package challenge

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"grimoire/arena"
	"grimoire/assets/source"
)

// Workers call RunHere in other processes. A worker.Pool does.
type Workers interface {
	RunAttempt(ctx context.Context, attempt Attempt) (Outcome, error)
}

// A Result is how an answer did.
type Result struct {
	// Mistake is nil unless the answer could not be read or compiled. There is then nothing else.
	Mistake *source.Diagnostic
	// Layouts has the outcome on each, and Setups its match, which ends where the attempt did.
	Layouts []Outcome
	Setups  []arena.Setup
	// Scores count only if it is Solved.
	Scores Scores
}

// FirstFailure is the first layout that was not solved, or -1.
func (r *Result) FirstFailure() int {
	return slices.IndexFunc(r.Layouts, func(o Outcome) bool { return !o.Solved() })
}

// Solved reports whether every layout was.
func (r *Result) Solved() bool { return r.Mistake == nil && r.FirstFailure() < 0 }

// Judge plays the program in a file on every layout. An error is the challenge's, and not the answer's.
func (c *Challenge) Judge(ctx context.Context, workers Workers, file string) (*Result, error) {
	answer, program, err := OpenAnswer(file)
	if err != nil {
		return &Result{Mistake: mistakeIn(file, err)}, nil
	}
	result := &Result{Scores: Scores{Length: len(program.Statements)}}
	for i := range c.Layouts {
		setup, err := c.Setup(i, answer)
		if err != nil {
			return nil, err
		}
		outcome, err := workers.RunAttempt(ctx, Attempt{
			Setup: setup, Files: c.files, Given: c.Layouts[i].Given().Literal(), Hold: c.Hold, Folder: c.folder,
		})
		if err != nil {
			return nil, fmt.Errorf("%w (on layout %s)", err, c.Layouts[i].Name)
		}
		setup.Settings[arena.MaxTicksSetting] = outcome.End
		result.Layouts = append(result.Layouts, outcome)
		result.Setups = append(result.Setups, setup)
		result.Scores.Gas += outcome.Gas
		result.Scores.Ticks += outcome.Ticks
	}
	return result, nil
}

// mistakeIn gives the first mistake of an answer, with a path that starts as the answer's does.
func mistakeIn(file string, err error) *source.Diagnostic {
	mistakes, _ := errors.AsType[source.Diagnostics](err)
	if len(mistakes) == 0 {
		return &source.Diagnostic{Message: err.Error()}
	}
	first := mistakes[0]
	first.File = filepath.Join(filepath.Dir(file), first.File)
	return &first
}
