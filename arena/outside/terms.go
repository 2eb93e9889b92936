package outside

import (
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
)

// Terms are what the outside bots of one match play under.
type Terms struct {
	// Timeout is how long a bot has for a reply.
	Timeout time.Duration
	// StopClock waits for every reply however long it takes, so that a bot can sit in a debugger.
	StopClock bool
	Rules     arena.Settings
}

// environment tells a program what it may need before its first request, and what the Ritual's messages have no room
// for. Both variables are always set, so that none is inherited.
func (t Terms) environment(bot botcode.Bot) []string {
	values := bot.Params
	if values == nil {
		values = map[string]float64{}
	}
	return []string{
		"GRIMOIRE_PARAMS=" + string(control.Message(values)),
		"GRIMOIRE_RULES=" + string(control.Message(t.Rules)),
	}
}

// newLink is given how long the first reply may take while the clock runs.
func (t Terms) newLink(over transport, startUp time.Duration) *link {
	const forever = 365 * 24 * time.Hour // a stopwatch multiplies it, so it cannot be the longest duration
	if t.StopClock {
		return newLink(over, unmetered{}, forever, forever) // a program at a breakpoint may look idle
	}
	return newLink(over, over, t.Timeout, startUp)
}
