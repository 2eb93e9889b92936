package socketio

import (
	"bufio"
	"bytes"
	"encoding/json"
	"slices"
	"testing"
)

func FuzzAPacketIsRefusedOrUnderstood(f *testing.F) {
	for _, frame := range []string{
		"2::", "1::/chat", `5:12::{"name":"move","args":[{"dir":"n"}]}`, `5:1+::{"name":"set name","args":"a"}`,
	} {
		f.Add([]byte(frame))
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		p, err := parsePacket(frame)
		if err != nil {
			return
		}
		if answer := p.acknowledgement(); answer != nil {
			if ack, err := parsePacket(answer); err != nil || ack.kind != typeAck || !bytes.Equal(ack.data, p.id) {
				t.Errorf("it is acknowledged by %q", answer)
			}
		}
		event, err := parseEvent(p.data)
		if err != nil {
			return
		}
		echoed, _ := parsePacket(eventPacket(event.Name, event.Argument))
		if again, err := parseEvent(echoed.data); err != nil || again.Name != event.Name ||
			len(event.Argument) > 0 && !json.Valid(event.Argument) {
			t.Errorf("%+v comes back as %+v, %v", event, again, err)
		}
	})
}

func FuzzHixieFramesAreWhatWasSent(f *testing.F) {
	f.Add("4 @1  46546xW%0l 1 5", []byte("\x002::\xff\x00a frame that is longer than the buffer\xff\xff\x00"))
	f.Fuzz(func(t *testing.T, key string, stream []byte) {
		if challenge, err := appendKey(nil, key); err == nil && len(challenge) != 4 {
			t.Errorf("the key gives %x", challenge)
		}
		wire := hixieWire{reader: bufio.NewReaderSize(bytes.NewReader(stream), 16)}
		for frame, err := wire.read(); err == nil; frame, err = wire.read() {
			var sent bool
			stream, sent = bytes.CutPrefix(stream, slices.Concat([]byte{frameStart}, frame, []byte{frameEnd}))
			if !sent || len(frame) > MaxFrameBytes {
				t.Fatalf("read %q", frame)
			}
		}
	})
}
