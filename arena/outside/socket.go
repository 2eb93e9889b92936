package outside

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"grimoire/assets/source"
)

const (
	// dialTime includes further tries, for a bot that is still starting or restarts between matches.
	dialTime, redial = 3 * time.Second, 50 * time.Millisecond
	// warmUp is how long after connecting the first reply is due.
	warmUp = 2 * time.Second
	// closeWait is how long a bot has to agree that the connection is closed.
	closeWait = 200 * time.Millisecond
)

// direct reaches only the address that the user named: by no proxy, and no redirect.
var direct = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// A socket speaks the contest's protocol.
type socket struct {
	*mailbox
	unmetered
	connection *websocket.Conn
	packer     *gzip.Writer
}

func dial(ctx context.Context, address string) transport {
	ctx, stop := context.WithTimeout(ctx, dialTime)
	defer stop()
	for reason := "it did not answer"; ctx.Err() == nil; time.Sleep(redial) {
		//nolint:bodyclose // Dial closes it
		connection, response, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: direct})
		if err == nil {
			return newSocket(connection)
		}
		// The error itself would repeat the address.
		_, unknown := errors.AsType[*net.DNSError](err)
		switch {
		case response != nil:
			return newAbsent(fmt.Sprintf("could not connect: it answered with HTTP status %d, not as a WebSocket",
				response.StatusCode))
		case unknown:
			return newAbsent("could not connect: its host is unknown")
		case source.IsRefused(err):
			reason = "nothing listens on its port"
		}
		if deadline, _ := ctx.Deadline(); time.Until(deadline) < 2*redial {
			return newAbsent("could not connect: " + reason)
		}
	}
	return newAbsent("could not connect in time")
}

func newSocket(connection *websocket.Conn) *socket {
	s := &socket{mailbox: newMailbox(), connection: connection}
	s.packer, _ = gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	connection.SetReadLimit(MaxReplyBytes)
	go s.forward(func(frame []byte) error { return connection.Write(s.open, websocket.MessageText, frame) })
	go s.read()
	return s
}

// send packs the message first, so that the time for that is not the bot's.
func (s *socket) send(message []byte) bool {
	var packed bytes.Buffer
	s.packer.Reset(&packed)
	_, _ = s.packer.Write(message) // a buffer takes everything
	_ = s.packer.Close()
	return s.mailbox.send(base64.StdEncoding.AppendEncode(nil, packed.Bytes()))
}

func (s *socket) read() {
	for {
		_, text, err := s.connection.Read(s.open)
		switch {
		case errors.Is(err, websocket.ErrMessageTooBig):
			s.deliver(line{gone: fmt.Sprintf("it sent a message of more than %d MiB", MaxReplyBytes>>20)})
			return
		case err != nil:
			s.deliver(line{gone: "it closed the connection"})
			return
		case !s.deliver(line{text: bytes.TrimSpace(text)}):
			return
		}
	}
}

func (*socket) log() []string { return nil }

func (*socket) lastLines() []string { return nil }

func (*socket) redact(text string) string { return text }

func (s *socket) close() {
	defer s.shut() // which drops the connection, if the bot has not agreed
	agreed := make(chan struct{})
	go func() {
		_ = s.connection.Close(websocket.StatusNormalClosure, "") // the match is over either way
		close(agreed)
	}()
	select {
	case <-agreed:
	case <-time.After(closeWait):
	}
}
