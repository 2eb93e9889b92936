// Package outside talks to bots that are other programs: over their standard
// input and output, or over the contest's WebSocket protocol.
//
// It runs in the process that the user started, never in a worker. So a program
// inherits none of a worker's limits, and a worker never learns an address.
package outside

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"grimoire/arena"
	"grimoire/scripting/source"
)

// MaxReplyBytes is the longest reply.
const MaxReplyBytes = 4 << 20

const (
	// lateWait is how long, over all the turns that it costs, one late reply is waited for.
	lateWait = 2 * time.Second
	// patience is how long a match waits in vain for one bot before it forfeits.
	patience = 10 * time.Second
	// maxStrayLines is how many lines that answer nothing are read in a turn.
	maxStrayLines = 100
)

// A transport carries whole messages.
type transport interface {
	// send never waits. It reports false if too many messages lie unread.
	send(message []byte) bool
	// lines ends with one that has gone set.
	lines() <-chan line
	// log takes what the bot has written aside.
	log() []string
	// redact removes from text what it repeats of the address.
	redact(text string) string
	close()
}

// A line is something that a bot sent, or the reason why it sends no more.
type line struct {
	text    []byte
	tooLong bool
	gone    string
}

// answers tells a reply, however wrong, from a stray print.
func (l line) answers() bool {
	return l.tooLong || bytes.HasPrefix(l.text, []byte("{")) || bytes.HasPrefix(l.text, []byte("[]")) || string(l.text) == "null"
}

// A link keeps one bot in step. Replies carry no number, so no request is sent while one is unanswered.
type link struct {
	transport
	timeout time.Duration
	// readyBy is when the first reply is due.
	readyBy time.Time
	// owes says that a request is unanswered, and lateFor how long that has been waited for since it was due.
	owes            bool
	lateFor, wasted time.Duration
	// chatty says that the bot prints besides its replies, so that a print never stands for one.
	chatty bool
	// babbles says that a line which is not JSON has been all its reply.
	babbles bool
	// stray holds its prints since this turn's request, and unasked what came before that.
	stray, unasked []string
}

func (l *link) call(ctx context.Context, call arena.Call) arena.Response {
	l.stray, l.unasked = nil, nil
	response := l.exchange(ctx, call)
	if limit := max(patience, 3*l.timeout); l.wasted > limit && !response.Gone {
		response = arena.Response{Gone: true, Failure: fmt.Sprintf("it has kept the match waiting in vain for more than %v", limit)}
	}
	response.Log = slices.Concat(l.unasked, l.log(), l.stray)
	for i, text := range response.Log {
		response.Log[i] = l.redact(text)
	}
	response.Failure = l.redact(response.Failure)
	return response
}

func failed(format string, args ...any) arena.Response {
	return arena.Response{Failure: fmt.Sprintf(format, args...)}
}

func (l *link) exchange(ctx context.Context, call arena.Call) arena.Response {
	if call.Greeting != nil {
		l.send(call.Greeting) // if it does not fit, neither will the request
	}
	if response, ready := l.catchUp(ctx); !ready {
		return response
	}
	if !l.send(call.Request) {
		return failed("it does not read its input")
	}
	l.owes, l.lateFor = true, 0
	began, allowed := time.Now(), max(l.timeout, time.Until(l.readyBy))
	l.readyBy = time.Time{}
	response, answered := l.await(ctx, allowed)
	if answered {
		return response
	}
	l.wasted += min(time.Since(began), l.timeout)
	if len(l.stray) > 0 && !l.chatty && !l.babbles && allowed < lateWait {
		// The line was either its reply or a print before a late one. Only waiting tells which.
		if response, _ = l.await(ctx, lateWait); response.Gone {
			return response
		}
	}
	if len(l.stray) > 0 && !l.chatty {
		l.owes, l.babbles = false, true
		return failed("its reply %q is not a JSON object", source.Clip(l.stray[0], 80))
	}
	if l.owes && allowed > l.timeout {
		l.lateFor = lateWait
		return failed("it did not start and reply in time")
	}
	return failed("it did not reply within %d ms (%s)", l.timeout.Milliseconds(), arena.MoveTimeoutSetting)
}

// catchUp throws away a late reply, and all that the bot has sent unasked.
func (l *link) catchUp(ctx context.Context) (_ arena.Response, ready bool) {
	if l.owes {
		began := time.Now()
		response, answered := l.await(ctx, min(l.timeout, lateWait-l.lateFor))
		l.lateFor, l.wasted = l.lateFor+time.Since(began), l.wasted+time.Since(began)
		if !answered {
			return failed("it has yet to reply to an earlier turn"), false
		} else if response.Gone {
			return response, false
		}
	}
	for range maxStrayLines {
		next, found := l.next(ctx, nil)
		if !found {
			l.unasked, l.stray = append(l.stray, l.unasked...), nil
			return arena.Response{}, true
		} else if next.gone != "" {
			return arena.Response{Failure: next.gone, Gone: true}, false
		}
		l.unasked = append(l.unasked, "(not asked for) "+source.Clip(string(next.text), 200))
	}
	return failed("it writes lines that nobody asked for"), false
}

// await reads up to the reply that is owed.
func (l *link) await(ctx context.Context, allowed time.Duration) (_ arena.Response, answered bool) {
	timer := time.NewTimer(allowed)
	defer timer.Stop()
	for expiry := timer.C; len(l.stray) < maxStrayLines; {
		next, found := l.next(ctx, expiry)
		switch {
		case !found && expiry == nil:
			return arena.Response{}, false
		case !found:
			expiry = nil // what has come by now still counts
		case next.gone != "":
			return arena.Response{Failure: next.gone, Gone: true}, true
		case next.answers():
			if l.owes, l.chatty = false, l.chatty || len(l.stray) > 0; next.tooLong {
				return failed("its reply is longer than %d MiB", MaxReplyBytes>>20), true
			}
			return arena.Response{Reply: next.text}, true
		default:
			l.stray = append(l.stray, source.Clip(string(next.text), arena.MaxLineBytes))
		}
	}
	return arena.Response{}, false
}

// next waits for a line until expiry, or with nil not at all.
func (l *link) next(ctx context.Context, expiry <-chan time.Time) (_ line, found bool) {
	if expiry == nil && len(l.lines()) == 0 {
		return line{}, false
	}
	select {
	case next := <-l.lines():
		return next, true
	case <-expiry:
		return line{}, false
	case <-ctx.Done():
		return line{gone: "the match was stopped"}, true
	}
}
