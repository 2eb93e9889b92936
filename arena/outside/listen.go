package outside

import (
	"context"
	"time"
)

// An outcome is how listening ends.
type outcome int

const (
	replied outcome = iota
	// ended: the bot has gone, or the match was stopped.
	ended
	// idle: the bot will say nothing more until it is asked again.
	idle
	expired
)

// listen reads up to the next reply, and keeps the prints before it.
func (l *link) listen(ctx context.Context, watch *stopwatch, allowed time.Duration) (reply, outcome) {
	timer := time.NewTimer(watch.untilNextSample(allowed))
	defer timer.Stop()
	for l.prints.count < maxPrints {
		select {
		case next := <-l.lines():
			if r, how, final := l.classify(next); final {
				return r, how
			}
		case <-timer.C:
			watch.sample()
			if watch.idle {
				return reply{}, idle
			}
			if watch.expired(allowed) {
				return l.readArrived()
			}
			timer.Reset(watch.untilNextSample(allowed))
		case <-ctx.Done():
			return reply{line: line{gone: "the match was stopped"}}, ended
		}
	}
	return reply{}, expired
}

// readArrived reads the lines that have already come.
func (l *link) readArrived() (reply, outcome) {
	for range len(l.lines()) {
		if r, how, final := l.classify(<-l.lines()); final {
			return r, how
		}
	}
	return reply{}, expired
}

// classify keeps a print. Any other line ends the listening.
func (l *link) classify(next line) (_ reply, _ outcome, final bool) {
	r, like := next.read(l.shape)
	switch {
	case next.gone != "":
		return r, ended, true
	case like == likeReply:
		return r, replied, true
	}
	l.prints.add(next.text, like)
	return reply{}, expired, false
}
