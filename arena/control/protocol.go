package control

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// A Correspondent writes to one outside bot, and reads its replies. It tells only what the seat can see.
type Correspondent interface {
	// Greeting comes before the first request, and gets no reply.
	Greeting() []byte
	Request() []byte
	ReplyShape() ReplyShape
	// Order reads the reply to the last request. An error costs the turn.
	Order(reply []byte) (Order, error)
}

// A ReplyShape tells a reply, however wrong its details, from other JSON that a bot prints.
type ReplyShape struct {
	// Field is the name of one that replies have.
	Field string
	// Words are what that may hold. With nil it may hold anything, and an empty object is a reply too.
	Words []string
	// Counted is for requests that have no tick. A reply's "tick" is then how many requests came before its own.
	Counted bool
}

// A Greeting is what every game but the Ritual starts its greeting with.
type Greeting struct {
	Type   string         `json:"type"`
	Game   string         `json:"game"`
	Width  int            `json:"width"`
	Height int            `json:"height"`
	Rules  map[string]int `json:"rules"`
}

// NewGreeting gives the size of the map in the units of its positions.
func (s *Seat) NewGreeting() Greeting {
	m, grain := s.match, max(s.match.Game.Grain, 1)
	return Greeting{"start", m.Game.Name, m.Terrain.Width * grain, m.Terrain.Height * grain, m.Settings}
}

// Message writes one for an outside bot.
func Message[T any](message T) []byte {
	text, _ := json.Marshal(message) // messages hold only numbers, text and lists
	return text
}

// ReadReply decodes an outside bot's reply.
func ReadReply[T any](reply []byte) (value T, err error) {
	if err := json.Unmarshal(reply, &value); err != nil {
		return value, fmt.Errorf("its reply %q cannot be read: %s", wording.Clip(string(reply), 80),
			source.JSONError("", string(reply), err).Message)
	}
	return value, nil
}

// ReadWord finds a reply's word among those that one of its fields may hold.
func ReadWord(field, word string, known []string) (int, error) {
	if i := slices.Index(known, word); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("its reply's %q must be one of %s, not %q", field, strings.Join(known, ", "),
		wording.Clip(word, 40))
}
