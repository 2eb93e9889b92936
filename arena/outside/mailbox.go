package outside

import "context"

// A mailbox stands between a link, which must never wait, and the goroutines that read and write.
type mailbox struct {
	outgoing chan []byte
	incoming chan line
	// open ends when the transport is closed.
	open context.Context
	shut context.CancelFunc
}

func newMailbox() mailbox {
	const unread, unanswered = 4, 16
	m := mailbox{outgoing: make(chan []byte, unread), incoming: make(chan line, unanswered)}
	m.open, m.shut = context.WithCancel(context.Background())
	return m
}

func (m *mailbox) send(message []byte) bool {
	select {
	case m.outgoing <- message:
		return true
	default:
		return false
	}
}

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
				return
			}
		case <-m.open.Done():
			return
		}
	}
}

// absent is the transport of a bot that could not be reached.
type absent struct{ mailbox }

func newAbsent(reason string) *absent {
	a := &absent{newMailbox()}
	a.deliver(line{gone: reason})
	return a
}

func (*absent) log() []string             { return nil }
func (*absent) redact(text string) string { return text }
func (a *absent) close()                  { a.shut() }
