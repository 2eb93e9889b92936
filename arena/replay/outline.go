package replay

import (
	"bytes"
	"errors"
	"io"

	"grimoire/arena/mapfile"
)

const (
	// maxHeaderValues is well above what the most bots, files and results take.
	maxHeaderValues = 1 << 16
	maxOutlineBytes = 32 << 20
	// maxOutlineString is the longest string that an outline keeps, outside the map.
	maxOutlineString = 256
)

var errBloated = damaged(errors.New("its header lists more than a match can have"))

// An outline is a header with its long strings emptied, which is all that checking the events needs.
// It counts the values too, since decoding could fill memory: three bytes of a list become a whole bot.
// A map may hold any JSON, so it is judged by its size.
type outline struct {
	json []byte

	depth           int
	quoted, escaped bool
	// start is where the latest string's text begins in json, and length how long that is in the file.
	start, length int
	inMap         bool

	values, mapValues, mapBytes int
}

// readOutline reads the first line.
func readOutline(in io.ByteReader) ([]byte, error) {
	var o outline
	for {
		c, err := in.ReadByte()
		if errors.Is(err, io.EOF) || err == nil && c == '\n' {
			return o.json, nil
		} else if err != nil {
			return nil, err
		}
		if len(o.json) == 0 && c != '{' && c != ' ' {
			return nil, errNotReplay
		}
		o.add(c)
		if o.isBloated() {
			return nil, errBloated
		}
	}
}

func (o *outline) add(c byte) {
	if o.inMap {
		o.mapBytes++
	}
	if o.quoted {
		o.addQuoted(c)
		return
	}
	switch c {
	case '"':
		o.quoted = true
		o.start = len(o.json) + 1
		o.length = 0
	case '{', '[':
		o.depth++
	case '}', ']':
		o.depth--
	case ':':
		if o.depth == 1 {
			o.inMap = bytes.HasPrefix(o.json[o.start:], []byte(`map"`))
		}
	case ',':
		o.inMap = o.inMap && o.depth > 1
		if o.inMap {
			o.mapValues++
		} else {
			o.values++
		}
	}
	o.json = append(o.json, c)
}

func (o *outline) addQuoted(c byte) {
	o.quoted = c != '"' || o.escaped
	o.escaped = c == '\\' && !o.escaped
	if o.quoted {
		o.length++
	}
	if o.quoted && o.length > maxOutlineString && !o.inMap {
		o.json = o.json[:o.start]
	} else {
		o.json = append(o.json, c)
	}
}

func (o *outline) isBloated() bool {
	return o.values > maxHeaderValues || len(o.json) > maxOutlineBytes ||
		o.mapBytes > mapfile.MaxBytes && o.mapValues > maxHeaderValues
}
