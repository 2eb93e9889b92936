package remote

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"grimoire/assets/source"
)

// upload has no deadline of its own, so that each chunk has one: a slow line is waited for, and a dead one is not.
func (l *link) upload(ctx context.Context, name string, data []byte) error {
	chunks := &jetstream.ObjectMetaOptions{ChunkSize: uint32(min(128<<10, l.conn.MaxPayload()/2))}
	_, err := l.parts.Put(ctx, jetstream.ObjectMeta{Name: name, Opts: chunks},
		pacedReader{bytes.NewReader(data), l.conn})
	return err
}

// A pacedReader gives a chunk only once the server has the one before.
type pacedReader struct {
	io.Reader
	conn *nats.Conn
}

func (p pacedReader) Read(chunk []byte) (int, error) {
	if err := p.conn.FlushTimeout(requestTime); err != nil {
		return 0, err
	}
	return p.Reader.Read(chunk)
}

// download waits through any outage, which must not count as a failure to play the match.
func (l *link) download(ctx context.Context, r reference) ([]byte, error) {
	for {
		reconnects := l.conn.Stats().Reconnects
		data, err := l.fetch(ctx, r)
		wasCutOff := err != nil && (l.noteOutage(err) || l.conn.Stats().Reconnects != reconnects)
		if !wasCutOff || !pause(ctx, heartbeat/2) {
			return data, err
		}
	}
}

// fetch checks the digest, so that no tournament can plant a part for another.
func (l *link) fetch(ctx context.Context, r reference) ([]byte, error) {
	reconnects := l.conn.Stats().Reconnects
	if _, err := l.parts.GetInfo(ctx, r.Name); err != nil { // within Get, this would have the whole transfer's time
		return nil, fmt.Errorf("a bot or map cannot be fetched: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, downloadTime)
	defer cancel()
	var data []byte
	done := make(chan error, 1)
	go func() { // a read that waits notices neither cancelling nor a lost server
		object, err := l.parts.Get(ctx, r.Name)
		if err == nil {
			defer object.Close()
			data, err = source.ReadAll(object, "a bot or map", maxPartBytes)
		}
		done <- err
	}()
	for ctx.Err() == nil && l.conn.Stats().Reconnects == reconnects {
		select {
		case err := <-done:
			if err == nil && digestOf(data) != r.Digest {
				return nil, errors.New("a bot or map is not the one that its job names")
			}
			return data, err
		case <-time.After(heartbeat / 4):
		}
	}
	return nil, errors.New("fetching a bot or map was cut short")
}
