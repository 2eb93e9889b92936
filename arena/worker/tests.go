package worker

import (
	"cmp"
	"context"
	"errors"

	"grimoire/arena/bottest"
	"grimoire/arena/challenge"
)

// A testRequest asks for one test to be run. It has no notices, so the watchdog limits the whole test's time.
type testRequest struct {
	File  bottest.File
	Index int
}

type testReply struct{ Outcome bottest.Outcome }

// An attemptRequest asks for one layout of a challenge to be played. It is limited as a test is.
type attemptRequest struct{ Attempt challenge.Attempt }

type attemptReply struct{ Outcome challenge.Outcome }

// testPatience is how many times the usual patience a whole test gets.
const testPatience = 3

// RunTest implements bottest.Workers.
func (p *Pool) RunTest(ctx context.Context, file bottest.File, index int) (bottest.Outcome, error) {
	reply, err := askPatiently[testReply](ctx, p, testRequest{file, index})
	return reply.Outcome, err
}

// RunAttempt implements challenge.Workers.
func (p *Pool) RunAttempt(ctx context.Context, attempt challenge.Attempt) (challenge.Outcome, error) {
	reply, err := askPatiently[attemptReply](ctx, p, attemptRequest{attempt})
	return reply.Outcome, err
}

// askPatiently is for a request that has no notices. It asks again if the worker died through no fault of the request.
func askPatiently[Reply message](ctx context.Context, p *Pool, asked request) (none Reply, err error) {
	for kills := 1; ; kills++ {
		worker, err := p.take()
		if err != nil {
			return none, err
		}
		patience := testPatience * cmp.Or(p.Patience, DefaultPatience)
		reply, err := ask[Reply](ctx, worker, asked, patience, nil)
		crashed, isCrash := errors.AsType[*crash](err)
		switch {
		case err == nil:
			p.release(worker)
			return reply, nil
		case isCrash && crashed.ownDoing:
			return none, bottest.Crash(crashed.cause)
		case !isCrash || kills == maxKills:
			return none, err
		}
		p.stopIdle() // they may have been killed with it
	}
}

func (r attemptRequest) serve(s *server) (message, error) {
	outcome, err := r.Attempt.RunHere(s.catalog)
	return attemptReply{outcome}, err
}

func (r testRequest) serve(s *server) (message, error) {
	return testReply{bottest.RunHere(s.catalog, r.File, r.Index)}, nil
}
