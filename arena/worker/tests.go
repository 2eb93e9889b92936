package worker

import (
	"cmp"
	"context"
	"errors"

	"grimoire/arena/bottest"
)

// A testRequest asks for one test to be run. It has no notices, so the watchdog limits the whole test's time.
type testRequest struct {
	File  bottest.File
	Index int
}

type testReply struct{ Outcome bottest.Outcome }

// testPatience is how many times the usual patience a whole test gets.
const testPatience = 3

// RunTest implements bottest.Workers.
func (p *Pool) RunTest(ctx context.Context, file bottest.File, index int) (bottest.Outcome, error) {
	for kills := 1; ; kills++ {
		worker, err := p.take()
		if err != nil {
			return bottest.Outcome{}, err
		}
		patience := testPatience * cmp.Or(p.Patience, DefaultPatience)
		reply, err := ask[testReply](ctx, worker, testRequest{file, index}, patience, nil)
		crashed, isCrash := errors.AsType[*crash](err)
		switch {
		case err == nil:
			p.release(worker)
			return reply.Outcome, nil
		case isCrash && crashed.ownDoing:
			return bottest.Outcome{}, bottest.Crash(crashed.cause)
		case !isCrash || kills == maxKills:
			return bottest.Outcome{}, err
		}
		p.stopIdle() // they may have been killed with it
	}
}

//nolint:unparam // every request has this method
func (r testRequest) serve(s *server) (message, error) {
	return testReply{bottest.RunHere(s.catalog, r.File, r.Index)}, nil
}
