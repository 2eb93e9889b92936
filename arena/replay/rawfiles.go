package replay

import (
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"grimoire/arena/botcode"
)

// A rawFile is a bot's file that is not UTF-8, which a JSON string would alter.
type rawFile struct {
	Seat  int    `json:"seat"`
	Name  string `json:"name"`
	Bytes []byte `json:"base64"`
}

// separateRawFiles leaves the given bots alone.
func separateRawFiles(bots []botcode.Bot) (rest []botcode.Bot, raw []rawFile) {
	rest = slices.Clone(bots)
	for seat, bot := range bots {
		rest[seat] = bot.Clone()
		for _, name := range slices.Sorted(maps.Keys(bot.Files)) {
			if text := bot.Files[name]; !utf8.ValidString(text) {
				raw = append(raw, rawFile{seat, name, []byte(text)})
				delete(rest[seat].Files, name)
			}
		}
	}
	return rest, raw
}

func restoreRawFiles(bots []botcode.Bot, raw []rawFile) error {
	for _, file := range raw {
		if file.Seat < 0 || file.Seat >= len(bots) || bots[file.Seat].Files == nil {
			return fmt.Errorf("it has a file for seat %d, which has none", file.Seat)
		}
		bots[file.Seat].Files[file.Name] = string(file.Bytes)
	}
	return nil
}
