package socketio

import (
	"errors"
	"fmt"
	"net"
	"time"

	"golang.org/x/net/netutil"
)

// The limits on clients. A rate may be passed for a moment: two seconds' worth can be saved up.
const (
	MaxFrameBytes       = 16 << 10
	MaxPacketsPerSecond = 500
	MaxBytesPerSecond   = 128 << 10
	// MaxBacklog is how many packets may wait for a client once the network's own buffers are full.
	MaxBacklog     = 32
	MaxConnections = 1000

	sendBufferBytes = 128 << 10
)

// Why a client parts.
var (
	ErrLeft      = errors.New("it left")
	ErrOversized = fmt.Errorf("it sent a frame of more than %d KiB", MaxFrameBytes>>10)
	ErrFlood     = errors.New("it sent too much too fast")
	ErrBacklog   = errors.New("it does not read what it is sent")
	ErrSilent    = errors.New("it does not answer heartbeats")
	ErrFraming   = errors.New("it sent something that is not a WebSocket frame")
)

// A meter measures use against a rate.
type meter struct {
	perSecond, used float64
	last            time.Time
}

func (m *meter) allows(amount int) bool {
	now := time.Now()
	m.used = max(m.used-now.Sub(m.last).Seconds()*m.perSecond, 0) + float64(amount)
	m.last = now
	return m.used <= 2*m.perSecond
}

func guard(listener net.Listener) net.Listener {
	return netutil.LimitListener(meteredListener{listener}, MaxConnections)
}

type meteredListener struct{ net.Listener }

func (l meteredListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	if tcp, isTCP := conn.(*net.TCPConn); isTCP {
		_ = tcp.SetWriteBuffer(sendBufferBytes) // or the system would hold megabytes for a client that never reads
	}
	return &meteredConn{conn, meter{perSecond: MaxBytesPerSecond}}, nil
}

// A meteredConn counts raw bytes, which catches floods that never make a packet, such as pings.
type meteredConn struct {
	net.Conn
	bytes meter
}

func (c *meteredConn) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	if !c.bytes.allows(n) {
		return 0, ErrFlood
	}
	return n, err
}
