package outside

import (
	"context"
	"sync/atomic"
)

// A mailbox stands between a link, which must never wait, and the goroutines that read and write.
type mailbox struct {
	outgoing chan []byte
	incoming chan line
	// unwritten counts the messages that have been sent and not yet written. After a failure none will be.
	unwritten atomic.Int32
	broken    atomic.Bool
	// open ends when the transport is closed.
	open context.Context
	shut context.CancelFunc
}

func newMailbox() *mailbox {
	const unread, unanswered = 16, 16
	m := &mailbox{outgoing: make(chan []byte, unread), incoming: make(chan line, unanswered)}
	m.open, m.shut = context.WithCancel(context.Background())
	return m
}

func (m *mailbox) send(message []byte) bool {
	if len(m.outgoing) == cap(m.outgoing) {
		return false
	}
	m.unwritten.Add(1)
	m.outgoing <- message
	return true
}

func (m *mailbox) writing() bool { return m.unwritten.Load() > 0 && !m.broken.Load() }

func (m *mailbox) lines() <-chan line { return m.incoming }

// deliver reports false once the transport is closed.
func (m *mailbox) deliver(l line) bool {
	select {
	case m.incoming <- l:
		return true
	case <-m.open.Done():
		return false
	}
}

// forward writes messages until one fails. The reader then finds out why.
func (m *mailbox) forward(write func(message []byte) error) {
	for {
		select {
		case message := <-m.outgoing:
			if write(message) != nil {
				m.broken.Store(true)
				return
			}
			m.unwritten.Add(-1)
		case <-m.open.Done():
			return
		}
	}
}

// absent is the transport of a bot that could not be reached.
type absent struct {
	*mailbox
	unmetered
	reason string
}

func newAbsent(reason string) *absent {
	a := &absent{mailbox: newMailbox(), reason: reason}
	a.deliver(line{gone: reason})
	return a
}

func (*absent) log() []string             { return nil }
func (*absent) lastLines() []string       { return nil }
func (*absent) redact(text string) string { return text }
func (a *absent) close()                  { a.shut() }
