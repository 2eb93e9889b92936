package live

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"grimoire/arena/games/treasure/live/socketio"
)

func FuzzAGuestsEventGivesAPrintableNameAndOrder(f *testing.F) {
	f.Add("set name", []byte(`" ada\u001b[2J\u202e, countess of Lovelace"`))
	f.Add("throw", []byte(`{"dir": "NE"}`))
	f.Fuzz(func(t *testing.T, kind string, argument []byte) {
		event := socketio.Event{Name: kind, Argument: argument}
		name, err := readName(event)
		order, _ := readOrder(event)
		hidden := strings.ContainsFunc(name+string(order), func(r rune) bool { return !unicode.IsGraphic(r) })
		if hidden || utf8.RuneCountInString(name) > maxName || (name == "") != (err != nil) {
			t.Errorf("%q and %q, %v", name, order, err)
		}
	})
}
