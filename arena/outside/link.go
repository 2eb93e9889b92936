// Package outside talks to bots that are other programs: over their standard
// input and output, or over the contest's WebSocket protocol.
//
// [Open] starts or connects to the outside bots of one match, and [Bots.Call] asks one of them for a reply.
// What the requests and replies mean is for the game's control.Correspondent to say.
//
// Each bot has a link, which matches replies to requests, over a transport: a program or a socket.
// A stopwatch charges a program only for the time that it would have taken on an idle machine. It runs under
// a keeper process, which ends it and its children however Grimoire ends; so main must call [KeepIfKeeper],
// as worker.ServeIfWorker does. On Windows a job does the keeper's work.
//
// All this runs in the process that the user started, never in a worker. So a program
// inherits none of a worker's limits, and a worker never learns an address.
package outside

import (
	"context"
	"fmt"
	"slices"
	"time"

	"grimoire/arena"
	"grimoire/arena/control"
)

// MaxReplyBytes is the longest reply.
const MaxReplyBytes = 4 << 20

// These times are on the bot's stopwatch.
const (
	// lateWait is how long one turn waits for the reply to an earlier one.
	lateWait = 2 * time.Second
	// patience is how long a match waits in vain for one bot before it forfeits.
	patience = 10 * time.Second
)

// maxPrints is how many lines that answer nothing are read before a request, and again after it.
const maxPrints = 100_000

// A transport carries whole messages.
type transport interface {
	meter
	// send never waits. It reports false if too many messages lie unread.
	send(message []byte) bool
	// lines ends with one that has gone set.
	lines() <-chan line
	// log takes what the bot has written to standard error.
	log() []string
	// lastLines is the end of all that it has written to standard error, redacted.
	lastLines() []string
	// redact removes from text what it repeats of the address.
	redact(text string) string
	close()
}

// A link keeps one bot in step. A reply that names no tick answers the oldest request that is unanswered,
// so the link must find out which requests the bot has skipped, and which of its lines are only prints.
type link struct {
	transport
	clock             meter
	timeout, lateWait time.Duration
	// startUp is how long the first reply may take on sinceLaunch, which is nil once that has been asked for.
	startUp     time.Duration
	sinceLaunch *stopwatch

	// unanswered holds the ticks of requests, oldest first.
	unanswered []int
	namesTicks bool
	// mayHaveSkipped says that the last request got a prompt reply, which was counted for an earlier one.
	mayHaveSkipped bool
	// gaveUp says that a request has been given up, so the next reply may yet be the one to that.
	gaveUp bool
	// These say which kinds of line the bot has printed before a reply, and which in place of one.
	printsFirst, printsInstead [likeReply]bool

	waitedInVain time.Duration
	// late is as in an arena.SeatResult.
	late int
	gone bool

	// shape and prints are this turn's.
	shape  control.ReplyShape
	prints prints
}

func newLink(t transport, clock meter, timeout, startUp time.Duration) *link {
	l := &link{transport: t, clock: clock, timeout: timeout, lateWait: lateWait, startUp: startUp}
	l.sinceLaunch = newStopwatch(clock)
	l.sinceLaunch.last = &usage{} // a new process has used nothing, and counts as asleep
	return l
}

func (l *link) call(ctx context.Context, call control.Call) control.Response {
	l.shape = call.Shape
	l.prints = prints{}
	response := l.exchange(ctx, call)
	if l.prints.count >= maxPrints {
		l.waitedInVain += l.lateWait // reading so many takes long, whatever the time-out
	}
	if limit := max(patience, 3*l.timeout); l.waitedInVain > limit && !response.Gone {
		response = gone(fmt.Sprintf("it has kept the match waiting in vain for more than %v", limit))
	}
	response.Log = slices.Concat(l.prints.earlier, l.log(), l.prints.since)
	for i, text := range response.Log {
		response.Log[i] = l.redact(text)
	}
	response.Failure = l.redact(response.Failure)
	if response.Gone {
		l.gone = true
		response.LastLines = l.lastLines()
	}
	return response
}

func failed(format string, args ...any) control.Response {
	return control.Response{Failure: fmt.Sprintf(format, args...)}
}

func gone(reason string) control.Response { return control.Response{Failure: reason, Gone: true} }

func (l *link) exchange(ctx context.Context, call control.Call) control.Response {
	allowed := l.timeout
	if l.sinceLaunch != nil {
		l.sinceLaunch.sample()
		allowed = max(allowed, l.startUp-l.sinceLaunch.used)
		l.sinceLaunch = nil
	}
	if call.Greeting != nil {
		l.send(call.Greeting) // if it does not fit, neither will the request
	}
	if !l.namesTicks {
		if reason := l.catchUp(ctx); reason != "" {
			return gone(reason)
		}
	}
	if response := l.dropUnasked(); response.Failure != "" {
		return response
	}
	if !l.send(call.Request) {
		return failed("it does not read its input")
	}
	l.unanswered = append(l.unanswered, call.Tick)
	return l.awaitReply(ctx, allowed)
}

// catchUp waits for late replies, and throws them away. It returns the reason if the bot has gone.
func (l *link) catchUp(ctx context.Context) string {
	for len(l.unanswered) > 0 {
		allowed := l.lateWait
		if l.mayHaveSkipped {
			allowed += l.lateWait / 2 // longer than a bot that was only slow took over its last reply
		}
		watch := newStopwatch(l.clock)
		next, outcome := l.listen(ctx, watch, allowed)
		switch {
		case outcome == ended:
			return next.gone
		case outcome == idle || outcome == expired && l.mayHaveSkipped:
			l.giveUpWaiting()
			return ""
		}
		l.waitedInVain += watch.used
		if outcome == expired {
			return "" // only another request can tell whether it is slow or has skipped
		}
		l.markAnswered(next)
	}
	return ""
}

// dropUnasked reads what has come before the request. The response has a Failure if there is to be no request.
func (l *link) dropUnasked() control.Response {
	defer l.prints.setAside()
	for range maxPrints {
		if len(l.lines()) == 0 {
			return control.Response{}
		}
		next := <-l.lines()
		if next.gone != "" {
			return gone(next.gone)
		}
		if r, like := next.read(l.shape); like == likeReply && len(l.unanswered) > 0 {
			l.markAnswered(r)
		} else {
			l.prints.addUnasked(next.text)
		}
	}
	l.waitedInVain += l.lateWait
	return failed("it writes lines that nobody asked for")
}

// markAnswered takes the request that a reply answers, and all before it, off the unanswered ones.
// It reports false if the reply answers none.
func (l *link) markAnswered(r reply) bool {
	index := 0
	if r.tick != nil {
		named := slices.Index(l.unanswered, *r.tick)
		if named >= 0 {
			index = named
			l.namesTicks = true
		} else if l.namesTicks { // otherwise its "tick" may mean something else
			l.prints.addUnasked(r.text)
			return false
		}
	}
	l.unanswered = l.unanswered[index+1:]
	l.mayHaveSkipped = false
	for like, seen := range l.prints.seen {
		l.printsFirst[like] = l.printsFirst[like] || seen
	}
	return true
}

func (l *link) giveUpWaiting() {
	l.unanswered = nil
	l.mayHaveSkipped = false
	l.gaveUp = true
}

// awaitReply waits for the reply to the latest request.
func (l *link) awaitReply(ctx context.Context, allowed time.Duration) control.Response {
	for watch := newStopwatch(l.clock); ; {
		wait := allowed
		if l.namesTicks && len(l.unanswered) > 1 {
			wait = max(allowed, l.lateWait) // it may still be at an earlier request
		}
		next, outcome := l.listen(ctx, watch, wait)
		switch {
		case outcome == ended:
			return gone(next.gone)
		case outcome != replied:
			l.waitedInVain += max(min(watch.used, wait)-allowed, 0)
			return l.withoutReply(ctx, watch, allowed)
		case !l.markAnswered(next):
		case len(l.unanswered) > 0:
			// That one was late. The time for this turn begins now.
			l.mayHaveSkipped = true
			l.waitedInVain += watch.used
			l.prints.setAside()
			watch = newStopwatch(l.clock)
		case watch.overran(allowed) || wait > allowed && watch.used > allowed:
			return l.timedOut(watch, allowed)
		case l.gaveUp && !l.namesTicks:
			return l.confirm(ctx, next)
		default:
			return next.response()
		}
	}
}

func (r reply) response() control.Response {
	if r.tooLong {
		return failed("its reply is longer than %d MiB", MaxReplyBytes>>20)
	}
	return r.exception.addTo(control.Response{Reply: r.text})
}

// confirm waits for another reply, which would show that this one was to a request that had been given up.
func (l *link) confirm(ctx context.Context, latest reply) control.Response {
	count := 1
	for watch := newStopwatch(l.clock); count < maxPrints; count++ {
		next, outcome := l.listen(ctx, watch, l.timeout)
		if outcome == ended {
			return gone(next.gone)
		}
		if outcome != replied {
			break
		}
		l.prints.addUnasked(latest.text)
		latest = next
	}
	if count > 2 {
		l.waitedInVain += l.timeout
		return failed("it sent many replies at once; flush its output after each")
	}
	l.gaveUp = false
	return latest.response()
}

// withoutReply ends a turn in which the bot has gone idle, or its time has run out.
func (l *link) withoutReply(ctx context.Context, watch *stopwatch, allowed time.Duration) control.Response {
	like := l.prints.best()
	printed := l.prints.count > 0 && len(l.unanswered) == 1
	switch {
	case watch.idle && !printed:
		l.giveUpWaiting()
		l.waitedInVain += l.timeout
		return failed("it waits for input without having replied; answer every request, and flush")
	case watch.idle:
	case !printed || l.printsFirst[like]:
		return l.timedOut(watch, allowed)
	case !l.printsInstead[like] && allowed < l.lateWait:
		// The line was either its reply or a print before a late one. Only waiting tells which.
		next, outcome := l.listen(ctx, newStopwatch(l.clock), l.lateWait)
		if outcome == ended {
			return gone(next.gone)
		}
		if outcome == replied {
			l.markAnswered(next)
			return l.timedOut(watch, allowed)
		}
		l.printsInstead[like] = true
	}
	l.giveUpWaiting()
	if l.prints.best() == plainText {
		l.waitedInVain += l.timeout
	}
	return l.prints.asReply()
}

func (l *link) timedOut(watch *stopwatch, allowed time.Duration) control.Response {
	l.waitedInVain += l.timeout
	if watch.byWallClock {
		l.waitedInVain += max(time.Since(watch.began)-max(allowed, watch.used), 0) // it never got a processor
	}
	if watch.doubtful() {
		l.late++
	}
	switch {
	case allowed > l.timeout:
		return failed("it did not start and reply in time")
	case len(l.unanswered) > 1 || l.mayHaveSkipped:
		return failed("it has yet to reply to an earlier turn")
	}
	return failed("it did not reply within %d ms (%s)", l.timeout.Milliseconds(), arena.MoveTimeoutSetting)
}
