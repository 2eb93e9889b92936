package arena

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/position"
)

// ErrWithoutCode says what cannot be done with a record that WithoutCode has made.
var ErrWithoutCode = errors.New("this replay was saved without code, so it can be watched and exported, " +
	"but not verified, debugged, played on or saved as a situation")

// withheld stands in for the message of an error, which may quote the code.
const withheld = "(the message is left out with the code)"

// WithoutCode returns a copy that shows the same match, and holds nothing of how the bots were written: no files,
// values, orders, minions' memory, or messages of errors. The names of files and the numbers of lines stay.
// So does what the bots printed, drew and charted, if logs are wanted.
func (r *Record) WithoutCode(logs bool) *Record {
	bare := &Record{Setup: r.Setup, Rules: r.Rules, Result: r.Result, HasNoCode: true}
	bare.Setup.Past = nil
	bare.Setup.Position = withoutMemory(r.Setup.Position)
	bare.Setup.Bots = make([]botcode.Bot, len(r.Setup.Bots))
	for seat, bot := range r.Setup.Bots {
		bare.Setup.Bots[seat] = botcode.Bot{Name: bot.Name, Outside: bot.Outside, Idle: bot.Idle}
	}
	bare.Result.Facts = nil
	bare.Result.Seats = slices.Clone(r.Result.Seats)
	for seat := range bare.Result.Seats {
		bare.Result.Seats[seat].FirstError = ""
	}
	c := censor{setup: &r.Setup, logs: logs, quoting: map[int]bool{}}
	for i, chunk := range r.Chunks {
		var kept event.Chunk
		for e := range chunk.Events() {
			if c.passes(&e, i-1) {
				kept = kept.With(&e)
			}
		}
		bare.Chunks = append(bare.Chunks, kept)
	}
	return bare
}

func withoutMemory(p *position.Position) *position.Position {
	if p == nil {
		return nil
	}
	p = p.Clone()
	for _, e := range p.Entities {
		delete(e.Values, position.MemoryKey)
	}
	return p
}

// A censor takes code out of events.
type censor struct {
	setup *Setup
	logs  bool
	// quoting holds the seats whose logs are within a traceback's quotation of a line.
	quoting map[int]bool
}

// tracebackPlace is how Python names a line, before it quotes it.
var tracebackPlace = regexp.MustCompile(`^\s*File ".*", line \d+`)

// passes reports whether an event of some tick is kept, and may change its text.
func (c *censor) passes(e *event.Event, tick int) bool {
	switch e.Type {
	case event.Ordered:
		return false
	case event.Printed:
		isQuoted := c.quoting[e.Seat] && strings.HasPrefix(e.Text, "    ")
		c.quoting[e.Seat] = isQuoted || tracebackPlace.MatchString(e.Text)
		return c.logs && !isQuoted
	case event.Logged, event.Marked, event.Charted:
		return c.logs
	case event.Failed, event.Faulted:
		e.Text = withheld
	case event.Refused:
		if attempt, reason, _ := strings.Cut(e.Text, ": "); c.namesFile(reason, e.Seat, tick) {
			e.Text = attempt + ": " + withheld
		}
	default:
	}
	return true
}

// namesFile reports whether a text may be a diagnostic of one of a seat's files.
func (c *censor) namesFile(text string, seat, tick int) bool {
	for file := range c.setup.BotAt(seat, tick).Files {
		if strings.Contains(text, file) {
			return true
		}
	}
	return false
}
