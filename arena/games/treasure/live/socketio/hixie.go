package socketio

import (
	"bufio"
	"context"
	"crypto/md5"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Hixie-76 frame is text between these bytes. The two the other way round close the connection.
const (
	frameStart = 0x00
	frameEnd   = 0xFF
)

type hixieWire struct {
	conn   net.Conn
	reader *bufio.Reader
}

func isHixie(r *http.Request) bool { return r.Header.Get("Sec-WebSocket-Key1") != "" }

var errHixieKey = errors.New("a Sec-WebSocket-Key is not a multiple of its count of spaces")

// appendKey adds the number that a key's digits make, divided by its count of spaces.
func appendKey(challenge []byte, key string) ([]byte, error) {
	digits := slices.DeleteFunc([]byte(key), func(b byte) bool { return b < '0' || b > '9' })
	number, err := strconv.ParseUint(string(digits), 10, 64)
	spaces := uint64(strings.Count(key, " "))
	if err != nil || spaces == 0 || number%spaces != 0 || number/spaces > math.MaxUint32 {
		return nil, errHixieKey
	}
	return binary.BigEndian.AppendUint32(challenge, uint32(number/spaces)), nil
}

func acceptHixie(ctx context.Context, w http.ResponseWriter, r *http.Request) (wire, error) {
	challenge, err := appendKey(nil, r.Header.Get("Sec-WebSocket-Key1"))
	if err == nil {
		challenge, err = appendKey(challenge, r.Header.Get("Sec-WebSocket-Key2"))
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return nil, err
	}
	conn, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return nil, err
	}
	h := &hixieWire{conn, buffered.Reader}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	defer context.AfterFunc(ctx, h.cut)()
	if err := h.answer(r, challenge); err != nil {
		h.cut()
		return nil, err
	}
	return h, conn.SetDeadline(time.Time{})
}

// answer sends its headers first, since some clients hold back their last 8 bytes until they have those.
func (h *hixieWire) answer(r *http.Request, challenge []byte) error {
	_, err := fmt.Fprintf(h.conn,
		"HTTP/1.1 101 WebSocket Protocol Handshake\r\nUpgrade: WebSocket\r\nConnection: Upgrade\r\n"+
			"Sec-WebSocket-Origin: %s\r\nSec-WebSocket-Location: ws://%s%s\r\n\r\n", r.Header.Get("Origin"), r.Host,
		r.URL.RequestURI())
	if err != nil {
		return err
	}
	var last [8]byte
	if _, err := io.ReadFull(h.reader, last[:]); err != nil {
		return err
	}
	digest := md5.Sum(append(challenge, last[:]...))
	_, err = h.conn.Write(digest[:])
	return err
}

func (h *hixieWire) read() (frame []byte, err error) {
	switch first, err := h.reader.ReadByte(); {
	case err != nil:
		return nil, err
	case first == frameEnd:
		return nil, io.EOF
	case first != frameStart:
		return nil, ErrFraming
	}
	for {
		part, err := h.reader.ReadSlice(frameEnd)
		frame = append(frame, part...)
		switch {
		case len(frame) > MaxFrameBytes+1:
			return nil, ErrOversized
		case err == nil:
			return frame[:len(frame)-1], nil
		case !errors.Is(err, bufio.ErrBufferFull):
			return nil, err
		}
	}
}

func (h *hixieWire) write(frame []byte) error {
	_, err := h.conn.Write(slices.Concat([]byte{frameStart}, frame, []byte{frameEnd}))
	return err
}

func (h *hixieWire) finish() { _, _ = h.conn.Write([]byte{frameEnd, frameStart}) }

func (h *hixieWire) cut() { _ = h.conn.Close() }
