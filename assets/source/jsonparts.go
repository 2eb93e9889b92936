package source

import (
	"bytes"
	"encoding/json"
	"iter"
)

// A JSONValue is some valid JSON, and where it starts in its file, so that an error about it can be placed.
type JSONValue struct {
	JSON   json.RawMessage
	Offset int
}

// Parts yields an object's values by key, or a list's with empty keys.
func (v JSONValue) Parts() iter.Seq2[string, JSONValue] {
	return func(yield func(string, JSONValue) bool) {
		decoder := json.NewDecoder(bytes.NewReader(v.JSON))
		opening, _ := decoder.Token()
		for decoder.More() {
			var key string
			if opening == json.Delim('{') {
				token, _ := decoder.Token()
				key, _ = token.(string)
			}
			var part json.RawMessage
			if decoder.Decode(&part) != nil ||
				!yield(key, JSONValue{part, v.Offset + int(decoder.InputOffset()) - len(part)}) {
				return
			}
		}
	}
}
