package arena

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// A Protocol is how a game talks to outside bots, in JSON.
type Protocol interface {
	// Correspondent binds a seat to one of the game's matches.
	Correspondent(Match, *Script) Correspondent
}

// An Enroller is a Protocol whose bots must declare something before a match can start.
type Enroller interface {
	Invitation(Settings) ([]byte, ReplyShape)
	// Enrol keeps the declaration among the bot's files.
	Enrol(bot *botcode.Bot, reply []byte) error
}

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

// A Call is one request to an outside bot.
type Call struct {
	// Greeting, unless nil, is sent first.
	Greeting, Request []byte
	// Tick is what the reply may name. It is -1 before the match.
	Tick  int
	Shape ReplyShape
}

// A Response is what came of a call.
type Response struct {
	Reply []byte
	// Log holds what else the bot has written since the last call.
	Log []string
	// Failure says why there is no reply. Gone says that there never will be.
	Failure string
	Gone    bool
	// LastLines, if it has gone, is the end of its standard error. They may have been in a Log too.
	LastLines []string
}

func (r *Response) err() error {
	switch {
	case r.Gone:
		return Retire(errors.New(r.Failure))
	case r.Failure != "":
		return errors.New(r.Failure)
	}
	return nil
}

// An Outsider is the Player of an outside bot.
type Outsider struct {
	call          func(Call) Response
	script        *Script
	correspondent Correspondent
	// asked counts the requests so far.
	asked int
	// enrolment waits for the first turn, since until then there is no record to tell.
	enrolment Response
	// cut says that the log has dropped or shortened a line, and sinceCut how many it has taken whole since.
	cut      bool
	sinceCut int
}

// NewOutsider prepares a bot before its match starts.
func NewOutsider(protocol Protocol, settings Settings, bot *botcode.Bot, call func(Call) Response) *Outsider {
	o := &Outsider{call: call}
	if enroller, enrols := protocol.(Enroller); enrols {
		invitation, shape := enroller.Invitation(settings)
		o.enrolment = call(Call{Request: invitation, Tick: -1, Shape: shape})
		err := o.enrolment.err()
		if err == nil {
			err = enroller.Enrol(bot, o.enrolment.Reply)
		}
		if err != nil {
			o.enrolment.Failure = err.Error()
			o.enrolment.Gone = true
		}
	}
	return o
}

// Take makes the outsider a script's player, in place of Lua.
func (o *Outsider) Take(protocol Protocol, s *Script) {
	o.script = s
	o.correspondent = protocol.Correspondent(s.run.Match, s)
	s.player = o
}

// Turn implements Player.
func (o *Outsider) Turn() (Order, error) {
	call := Call{Tick: o.script.run.Ticks(), Shape: o.correspondent.ReplyShape()}
	if call.Shape.Counted {
		call.Tick = o.asked
	}
	if o.asked == 0 {
		if err := o.hear(o.enrolment); err != nil {
			return "", err
		}
		call.Greeting = o.correspondent.Greeting()
	}
	o.asked++
	call.Request = o.correspondent.Request()
	response := o.call(call)
	if err := o.hear(response); err != nil {
		return "", err
	}
	return o.correspondent.Order(response.Reply)
}

func (o *Outsider) hear(response Response) error {
	log := &o.script.log
	for _, line := range response.Log {
		o.sinceCut++
		if log.IsSpent() || len(line) >= event.MaxLineBytes {
			o.cut = true
			o.sinceCut = 0
		}
		o.script.say(log, event.Event{Type: event.Printed}, line)
	}
	if o.cut && o.sinceCut < len(response.LastLines) {
		// They tell why it died, so they have an allowance of their own.
		extra := event.NewLogAllowance()
		for _, line := range slices.Concat([]string{"(its last lines on standard error)"}, response.LastLines) {
			o.script.say(&extra, event.Event{Type: event.Printed}, line)
		}
	}
	return response.err()
}

// A Greeting is what every game but the Ritual starts its greeting with.
type Greeting struct {
	Type   string   `json:"type"`
	Game   string   `json:"game"`
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Rules  Settings `json:"rules"`
}

// NewGreeting gives the size of the map in the units of its positions.
func (s *Script) NewGreeting() Greeting {
	setup, grain := s.run.Setup, max(s.run.info.Grain, 1)
	return Greeting{
		"start", s.run.info.Name, setup.Map.Terrain.Width * grain, setup.Map.Terrain.Height * grain, setup.Settings,
	}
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
