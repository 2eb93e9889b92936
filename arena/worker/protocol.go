// Package worker runs bots' Lua in child processes. Go cannot survive running
// out of memory or stop a busy goroutine, so strangers' Lua runs only there.
//
// Start from a [Pool], which starts workers and reuses them. It plays a match ([Pool.Play], [Pool.Score]),
// profiles a bot in a finished one ([Pool.Profile]), and lends a worker to a [Stepper], for debugging, to
// a [HostedBot], for a hosted match, or to a [Hand], for a match that a person plays.
//
// A worker is this same program, started with an environment variable, so main and the TestMain
// of any test that uses a Pool must call [ServeIfWorker] first.
//
// The two sides exchange typed messages as gob, over the worker's input and output. The parent sends a request.
// The worker may send any number of notices, and then sends the request's reply, or a failure. To add a kind of
// work, declare a request with a serve method and a type for its reply, list both in registerMessages,
// and call ask. A worker that computes for long must send notices, or its watchdog takes it for stuck.
package worker

import (
	"encoding/gob"
	"sync"
)

const environmentFlag = "GRIMOIRE_WORKER"

// A message is a value of any type that registerMessages lists.
type message any

var registerMessages = sync.OnceFunc(func() {
	for _, kind := range []message{
		failure{}, suspect{},
		playRequest{}, playReply{}, ticksPlayed{}, outsideCall{}, outsideResponse{},
		profileRequest{}, profileReply{}, debugRequest{}, stepRequest{}, stepReply{}, tickReached{},
		followRequest{}, Answer{},
		HandRequest{}, handOrder{}, HandTurn{},
		testRequest{}, testReply{}, attemptRequest{}, attemptReply{},
	} {
		gob.Register(kind)
	}
})

// A request is a message that starts some work.
type request interface {
	// serve does the work, in the worker, and returns the reply.
	serve(*server) (message, error)
}

// A failure takes the place of a reply.
type failure struct{ Message string }

// A suspect is a notice that a seat's bot is to blame if the worker dies before its next message.
type suspect struct{ Seat int }
