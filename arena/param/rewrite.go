package param

import (
	"bytes"
	"fmt"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/assets/tunable"
)

// Rewrite returns the new bytes of each file in which values replace the usual ones, by its key in the bot's Files.
// Nothing else in a file changes. It writes nothing.
//
// To keep a file's byte order mark and line ends it needs the bot's Folder, so give it one from botcode.Open.
// A frozen bot has only the decoded text.
func Rewrite(bot botcode.Bot, values map[string]float64) (map[string][]byte, error) {
	tuned, err := Set(bot, values)
	if err != nil {
		return nil, err
	}
	declarations, _ := bot.Declarations() // Set has looked at its problems
	changed := map[string][]byte{}
	for _, d := range declarations {
		if _, isChanged := tuned.Params[d.Name]; !isChanged || changed[d.File] != nil {
			continue
		}
		data := []byte(bot.Files[d.File])
		if bot.Folder != "" {
			data, err = source.ReadBytes(bot.PathOf(d.File), source.MaxCodeBytes)
		}
		if err == nil {
			changed[d.File], err = rewriteFile(d.File, data, tuned.Params)
		}
		if err != nil {
			return nil, err
		}
	}
	return changed, nil
}

// rewriteFile edits the bytes themselves, so that even those that mean nothing stay.
func rewriteFile(name string, data []byte, values map[string]float64) ([]byte, error) {
	text := source.DecodeFile(name, data)
	declarations := botcode.ParamsIn(name, text).Declarations
	edited, units := data, unitsOf(data)
	for _, d := range slices.Backward(declarations) {
		if value, found := values[d.Name]; found && value != d.Usual {
			start := units.find(data, text[:d.Start], text[d.Start])
			end := min(start+(d.End-d.Start)*units.width, len(data))
			edited = slices.Concat(edited[:start], units.encode(d.Spell(value)), edited[end:])
		}
	}
	if source.DecodeFile(name, edited) != tunable.Replace(text, declarations, values) {
		return nil, fmt.Errorf("%s: its encoding is damaged; save it as UTF-8", name)
	}
	return edited, nil
}

// units says how a file stores ASCII: in one byte, or in one of the two of UTF-16.
type units struct{ width, low int }

func unitsOf(data []byte) units {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return units{2, 0}
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return units{2, 1}
	}
	return units{1, 0}
}

func (u units) encode(ascii string) []byte {
	data := make([]byte, len(ascii)*u.width)
	for i := range len(ascii) {
		data[i*u.width+u.low] = ascii[i]
	}
	return data
}

// find returns the offset of the digit, point or minus that follows some decoded text. Decoding neither adds
// nor drops such a character, so it is enough to count them.
func (u units) find(data []byte, before string, character byte) int {
	wanted := u.encode(string(character))
	skip := bytes.Count([]byte(before), []byte{character})
	for offset := 0; offset < len(data); offset += u.width {
		if bytes.HasPrefix(data[offset:], wanted) {
			if skip == 0 {
				return offset
			}
			skip--
		}
	}
	return len(data)
}
