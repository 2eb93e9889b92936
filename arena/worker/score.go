package worker

import (
	"cmp"
	"context"
	"runtime"

	"grimoire/arena"
)

// Score is PlayCounted for a match of which only the result is wanted, and which has no outside bots.
func (p *Pool) Score(ctx context.Context, setup arena.Setup) (arena.Result, error) {
	record, err := p.persist(ctx, job{Setup: setup, ResultOnly: true, needsAll: true}, nil)
	if err != nil {
		return arena.Result{}, err
	}
	return record.Result, nil
}

// Jobs is how many matches to play at once when a user asks for some, or with 0 for one a core.
// Many more than the cores would only take memory.
func Jobs(asked int) int {
	const mostPerCore = 4
	cores := runtime.GOMAXPROCS(0)
	return min(cmp.Or(asked, cores), mostPerCore*cores)
}
