package replay

import (
	"encoding/json"

	"grimoire/arena/mapfile"
)

// maxHeaderValues is well above what the most bots, files and results take.
const maxHeaderValues = 1 << 16

// isBloated reports whether decoding a header could fill memory: three bytes of a list become a whole bot.
// A map may hold any JSON, so it is judged by its size.
func isBloated(line []byte) bool {
	values := countCommas(line)
	if values <= maxHeaderValues {
		return false
	}
	var only struct{ Map json.RawMessage }
	_ = json.Unmarshal(line, &only) // without a map, every value counts
	return len(only.Map) > mapfile.MaxBytes || values-countCommas(only.Map) > maxHeaderValues
}

// countCommas leaves out those in strings.
func countCommas(text []byte) (count int) {
	for i, quoted := 0, false; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\':
			i++
		case c == ',' && !quoted:
			count++
		}
	}
	return count
}
