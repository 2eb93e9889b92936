package socketio

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"
)

// A wire carries text frames. One goroutine reads it, another writes it, and any may cut it.
type wire interface {
	read() ([]byte, error)
	write(frame []byte) error
	// finish is the writer's last call, which ends the connection politely.
	finish()
	cut()
}

// A Client is one connection. Its methods never wait, and are safe for concurrent use.
type Client struct {
	// Address is where it connects from.
	Address string

	ctx     context.Context
	drop    context.CancelCauseFunc
	backlog chan []byte
}

// farewell is how long a dropped client has to take its last packets.
const farewell = 500 * time.Millisecond

func newClient(address string) *Client {
	c := &Client{Address: address, backlog: make(chan []byte, MaxBacklog)}
	c.ctx, c.drop = context.WithCancelCause(context.Background())
	return c
}

// Emit sends an event. It keeps no hold of the argument.
func (c *Client) Emit(name string, argument json.RawMessage) { c.send(eventPacket(name, argument)) }

// Drop disconnects the client. Its peer hears the first cause given.
func (c *Client) Drop(cause error) { c.drop(cause) }

func (c *Client) send(frame []byte) {
	select {
	case c.backlog <- frame:
	default:
		c.drop(ErrBacklog)
	}
}

// serve returns when the client has gone.
func (c *Client) serve(w wire, config Config) {
	heartbeat := cmp.Or(config.Heartbeat, usualHeartbeat)
	context.AfterFunc(c.ctx, func() { time.AfterFunc(farewell, w.cut) })
	c.send(bare(typeConnect))
	peer, err := config.Welcome(c)
	if err != nil {
		c.drop(err)
		c.speak(w, heartbeat)
		return
	}
	var speaking sync.WaitGroup
	speaking.Go(func() { c.speak(w, heartbeat) })
	silence := time.Duration(float64(heartbeat) / usualHeartbeat.Seconds() * sessionSeconds)
	c.drop(c.listen(w, peer, silence))
	peer.OnClose(context.Cause(c.ctx))
	speaking.Wait()
}

func (c *Client) speak(w wire, heartbeat time.Duration) {
	defer w.finish()
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	for {
		select {
		case <-beats.C:
			c.send(bare(typeHeartbeat))
		case frame := <-c.backlog:
			if w.write(frame) != nil {
				c.drop(ErrLeft)
				return
			}
		case <-c.ctx.Done():
			for len(c.backlog) > 0 && w.write(<-c.backlog) == nil { //nolint:revive // the condition does the work
			}
			_ = w.write(bare(typeDisconnect)) // it may have gone already
			return
		}
	}
}

// listen returns why the client can be heard no more.
func (c *Client) listen(w wire, peer Peer, silence time.Duration) error {
	packets := meter{perSecond: MaxPacketsPerSecond}
	timeout := time.AfterFunc(silence, func() { c.drop(ErrSilent) })
	defer timeout.Stop()
	for c.ctx.Err() == nil {
		frame, err := w.read()
		if err != nil {
			return causeOf(err)
		}
		timeout.Reset(silence)
		if !packets.allows(1) {
			return ErrFlood
		}
		if err := c.handle(frame, peer); err != nil {
			peer.OnBadPacket(err)
		}
	}
	return context.Cause(c.ctx)
}

func causeOf(readError error) error {
	for _, cause := range []error{ErrOversized, ErrFlood, ErrFraming} {
		if errors.Is(readError, cause) {
			return cause
		}
	}
	return ErrLeft
}

func (c *Client) handle(frame []byte, peer Peer) error {
	p, err := parsePacket(frame)
	switch {
	case err != nil:
		return err
	case len(p.endpoint) > 0 && string(p.endpoint) != "/":
		return errors.New("this server has no namespaces")
	case p.kind == typeDisconnect:
		c.drop(ErrLeft)
	case p.kind == typeEvent:
		event, err := parseEvent(p.data)
		if err != nil {
			return err
		}
		peer.OnEvent(event)
	}
	if ack := p.acknowledgement(); ack != nil {
		c.send(ack)
	}
	return nil
}
