// Package worker plays matches in child processes. Go cannot survive running
// out of memory or stop a busy goroutine, so strangers' Lua runs only there.
//
// A worker is this same program, started with an environment variable. It
// reads jobs from its input and writes reports to its output, both as gob.
package worker

import (
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
)

const environmentFlag = "GRIMOIRE_WORKER"

// A ban keeps a bot out of a match in which it brought a worker down.
type ban struct {
	Seat int
	// Cause completes "it …".
	Cause string
}

type job struct {
	Setup arena.Setup
	// ResultOnly leaves the events and the bots out of the reports.
	ResultOnly bool
	// Announce reports each call before it is made. That is slow, so it is
	// asked for only to find out which bot brings a worker down.
	Announce bool
	Bans     []ban
	// needsAll, which only the pool reads, makes it an error for an outside bot to be absent.
	needsAll bool
	// moveTimeout, which only the pool reads, is how long an outside bot has for a reply.
	moveTimeout time.Duration
	// Inquiry, unless nil, takes the place of all the rest.
	Inquiry *inquiry
	// Cue, unless nil, asks for a turn in a live match. Only the first comes with its Setup.
	Cue *cue
	// Response answers a relay, in the middle of a job.
	Response control.Response
}

type report struct {
	Chunks []event.Chunk
	// Suspect is to blame if the worker dies before its next report.
	Suspect *suspect
	// Done ends a job, with either Error or both Result and Bots.
	Done   bool
	Error  string
	Result arena.Result
	Bots   []botcode.Bot
	// Finding answers an inquiry.
	Finding finding
	// Answer answers a cue.
	Answer Answer
	// Relay, unless nil, makes the worker wait for a response.
	Relay *relay
}

type suspect struct{ Seat int }
