package socketio

import (
	"bytes"
	"encoding/json"
	"errors"
)

// A packet is TYPE:ID:ENDPOINT, and then perhaps :DATA. These are the types.
const (
	typeDisconnect = '0'
	typeConnect    = '1'
	typeHeartbeat  = '2'
	typeEvent      = '5'
	typeAck        = '6'
	typeLast       = '8'
)

type packet struct {
	kind               byte
	id, endpoint, data []byte
}

var (
	errNotPacket = errors.New("that is not a Socket.IO 0.9 packet")
	errNotEvent  = errors.New(`an event is 5:::{"name":…,"args":[…]}`)
)

func bare(kind byte) []byte { return []byte{kind, ':', ':'} }

func parsePacket(frame []byte) (packet, error) {
	var fields [4][]byte
	count := copy(fields[:], bytes.SplitN(frame, []byte(":"), len(fields)))
	if kind := fields[0]; count < 3 || len(kind) != 1 || kind[0] < typeDisconnect || kind[0] > typeLast {
		return packet{}, errNotPacket
	}
	return packet{fields[0][0], fields[1], fields[2], fields[3]}, nil
}

// acknowledgement is nil unless the packet asks for one. An id that ends in + asks for a reply, and there are none.
func (p packet) acknowledgement() []byte {
	if len(p.id) == 0 || len(bytes.Trim(p.id, "0123456789")) > 0 {
		return nil
	}
	return append(append(bare(typeAck), ':'), p.id...)
}

// An Event is what a client emitted.
type Event struct {
	Name string
	// Argument is the first, or nil.
	Argument json.RawMessage
}

func parseEvent(data []byte) (Event, error) {
	var sent struct {
		Name string          `json:"name"`
		Args json.RawMessage `json:"args"`
	}
	if json.Unmarshal(data, &sent) != nil || sent.Name == "" {
		return Event{}, errNotEvent
	}
	var list []json.RawMessage
	if json.Unmarshal(sent.Args, &list) != nil {
		list = []json.RawMessage{sent.Args} // some libraries do not wrap a lone argument
	}
	return Event{sent.Name, append(list, nil)[0]}, nil
}

func eventPacket(name string, argument json.RawMessage) []byte {
	quoted, _ := json.Marshal(name) // a string always can be
	return bytes.Join([][]byte{[]byte(`5:::{"name":`), quoted, []byte(`,"args":[`), argument, []byte(`]}`)}, nil)
}
