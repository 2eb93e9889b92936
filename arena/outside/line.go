package outside

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"grimoire/arena/control"
)

// A line is something that a bot sent, or the reason why it sends no more.
type line struct {
	text    []byte
	tooLong bool
	gone    string
}

// A lineKind is how much a line looks like a reply.
type lineKind int

const (
	// plainText is a print, unless it is all that the bot has to say.
	plainText lineKind = iota
	// otherJSON is a print too, or else a wrong reply. It may only look like JSON.
	otherJSON
	// likeReply is a reply, though its details may be wrong.
	likeReply
)

// A reply is a line that is likeReply.
type reply struct {
	line
	// tick is nil unless the reply names one.
	tick      *int
	exception exception
}

func (l line) read(shape control.ReplyShape) (reply, lineKind) {
	r := reply{line: l}
	if l.tooLong {
		return r, likeReply
	}
	if !bytes.HasPrefix(l.text, []byte("{")) && !bytes.HasPrefix(l.text, []byte("[]")) && string(l.text) != "null" {
		return r, plainText
	}
	var fields map[string]json.RawMessage
	if json.Unmarshal(l.text, &fields) != nil {
		return r, otherJSON
	}
	if json.Unmarshal(fields["tick"], &r.tick) != nil {
		r.tick = nil
	}
	delete(fields, "tick")
	r.exception = readException(fields["exception"])
	if fits(fields, shape) {
		return r, likeReply
	}
	return r, otherJSON
}

func fits(fields map[string]json.RawMessage, shape control.ReplyShape) bool {
	for name, value := range fields {
		if strings.EqualFold(name, shape.Field) { // as replies are decoded
			var word string
			return shape.Words == nil || json.Unmarshal(value, &word) == nil && slices.Contains(shape.Words, word)
		}
	}
	return shape.Words == nil && len(fields) == 0
}
