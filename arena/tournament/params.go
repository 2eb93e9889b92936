package tournament

import (
	"grimoire/arena/botcode"
	"grimoire/arena/param"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
)

// valuesOf returns those that an entrant plays in place of its usual ones.
func (s *Spec) valuesOf(entrant int) map[string]float64 {
	tuned := 0
	if s.Format == Comparison {
		tuned = New
	}
	if entrant != tuned || len(s.Params) == 0 {
		return nil
	}
	return s.Params
}

// tuned gives a frozen bot its entrant's values, if it can take them.
func (s *Spec) tuned(entrant int, bot botcode.Bot) (botcode.Bot, error) {
	values := s.valuesOf(entrant)
	if values == nil {
		return bot, nil
	}
	_, err := param.Set(bot, values)
	return bot.Tuned(values), err // even the usual ones, which may not be those of the next version
}

// freeze reads an entrant as it is now.
func (s *Spec) freeze(entrant int, name string) (botcode.Bot, error) {
	bot, err := botcode.Freeze(s.Game, name)
	if err != nil {
		return bot, err
	}
	bot.Edition = s.Edition
	return s.tuned(entrant, bot)
}

// valueWords is short enough to be part of a name.
func valueWords(values map[string]float64) string {
	const longest = 32
	if words := tunable.Describe(values); len(words) <= longest {
		return words
	}
	return wording.Count(len(values), "other value")
}
