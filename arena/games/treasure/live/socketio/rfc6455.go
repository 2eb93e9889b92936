package socketio

import (
	"context"
	"errors"
	"net/http"

	"github.com/coder/websocket"
)

type modernWire struct {
	conn *websocket.Conn
	// open ends when the wire is cut.
	open   context.Context
	cancel context.CancelFunc
}

func acceptRFC6455(_ context.Context, w http.ResponseWriter, r *http.Request) (wire, error) {
	// Origins has judged the request.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(MaxFrameBytes)
	open, cancel := context.WithCancel(context.Background())
	return &modernWire{conn, open, cancel}, nil
}

func (m *modernWire) read() ([]byte, error) {
	_, frame, err := m.conn.Read(m.open)
	if errors.Is(err, websocket.ErrMessageTooBig) {
		return nil, ErrOversized
	}
	return frame, err
}

func (m *modernWire) write(frame []byte) error {
	return m.conn.Write(m.open, websocket.MessageText, frame)
}

// finish does not wait for the client's answer, which could take seconds not to come.
func (m *modernWire) finish() {
	go func() { _ = m.conn.Close(websocket.StatusNormalClosure, "") }()
}

func (m *modernWire) cut() {
	m.cancel()
	_ = m.conn.CloseNow()
}
