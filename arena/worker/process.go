package worker

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"
	"time"

	"grimoire/arena/outside"
)

// processName is what a list of processes calls a worker.
const processName = "grimoire-worker"

// A process is a running worker.
type process struct {
	running *os.Process
	// state is nil until it has been stopped.
	state   *os.ProcessState
	pipes   [3]*os.File
	encoder *gob.Encoder
	decoder *gob.Decoder
	// stderr may be read once listening is over.
	stderr    head
	listening sync.WaitGroup
}

// A crash is a worker that died or stopped answering.
type crash struct {
	// cause completes "it …".
	cause string
	// ownDoing is false unless the worker is known to have died of its work. Anyone may have killed it.
	ownDoing bool
	// suspect is nil if no bot is known to be at fault.
	suspect *suspect
}

func (c *crash) Error() string { return "the match's worker process " + c.cause }

func start() (*process, error) {
	registerMessages()
	program, err := outside.Self()
	if err != nil {
		return nil, err
	}
	ours, theirs, err := outside.Pipes()
	if err != nil {
		return nil, err
	}
	defer outside.CloseAll(theirs[:]...)
	running, err := startWorker(program, theirs)
	if err != nil {
		outside.CloseAll(ours[:]...)
		return nil, err
	}
	p := &process{running: running, pipes: ours, encoder: gob.NewEncoder(ours[0]), decoder: gob.NewDecoder(ours[1])}
	p.listening.Go(func() { _, _ = io.Copy(&p.stderr, ours[2]) }) // it ends with the worker
	return p, nil
}

func (p *process) kill() { _ = p.running.Kill() }

func (p *process) stop() {
	p.kill()
	if p.state == nil {
		p.state, _ = p.running.Wait() // with no state, nothing is known of how it ended
	}
	p.listening.Wait()
	outside.CloseAll(p.pipes[:]...)
}

func (p *process) send(m message) error { return p.encoder.Encode(&m) }

// ask sends a message to a worker, and waits for a reply of some type. It gives each notice to
// onNotice, unless that is nil. After an error the worker is stopped.
func ask[Reply message](
	ctx context.Context, p *process, question message, patience time.Duration, onNotice func(message),
) (Reply, error) {
	watchdog := p.watch(patience)
	defer watchdog.stop()
	keepAlive := context.AfterFunc(ctx, p.kill)
	defer keepAlive()

	var none Reply
	var blamed *suspect
	for err := p.send(question); err == nil; {
		var next message
		if p.decoder.Decode(&next) != nil {
			break
		}
		blamed = nil
		switch next := next.(type) {
		case failure:
			p.stop()
			return none, cmp.Or(ctx.Err(), errors.New(next.Message))
		case suspect:
			blamed = &next
		case Reply:
			if keepAlive() && !watchdog.fired.Load() {
				return next, nil
			}
			// It is being killed, so the next read fails.
		}
		watchdog.excuse(func() {
			if onNotice != nil {
				onNotice(next)
			}
		})
	}
	p.stop()
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	cause, ownDoing := p.causeOfDeath(watchdog.fired.Load(), patience)
	return none, &crash{cause, ownDoing, blamed}
}

// goFailure finds what Go prints when a program fails by itself. For a signal that was sent, it prints the name.
var goFailure = regexp.MustCompile(`(?m)^(panic|fatal error): `)

func (p *process) causeOfDeath(silent bool, patience time.Duration) (cause string, ownDoing bool) {
	said := p.stderr.String()
	firstLine, _, _ := strings.Cut(said, "\n")
	how := strings.TrimSpace(fmt.Sprintf("(%v) %s", p.state, firstLine))
	switch {
	case silent:
		return fmt.Sprintf("ran for more than %v without a break", patience), true
	case p.state.ExitCode() == exitOutOfMemory || strings.Contains(said, "out of memory") ||
		strings.Contains(said, "cannot allocate memory"):
		return fmt.Sprintf("used more than %d MiB of memory", MemoryLimit>>20), true
	case goFailure.MatchString(said):
		return "crashed " + how, true
	default:
		return "was ended from outside " + how, false
	}
}

// A head keeps the start of what is written to it.
type head struct{ strings.Builder }

func (h *head) Write(data []byte) (int, error) {
	const limit = 4096
	h.Builder.Write(data[:min(len(data), limit-h.Len())])
	return len(data), nil
}
