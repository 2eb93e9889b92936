// Package param reads and changes the numbers that a bot declares with param or .param, without playing it.
//
// [Declared] lists them. [Set] gives a bot that plays other values, and [Rewrite] writes those in its source.
// The two play the same matches. Package assets/tunable has the rules of one parameter, and of how it is written.
package param

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
)

// A Param is a number of a bot's that may be tuned. Its File is a key of the bot's Files.
type Param = tunable.Param

// Declared returns each of a bot's parameters once, in order of file and line, with its entry first. Their usual values
// are the source's, whatever the bot's Params. An error is a source.Diagnostics.
func Declared(bot botcode.Bot) ([]Param, error) {
	declarations, problems := bot.Declarations()
	if len(problems) > 0 {
		return nil, problems
	}
	params, _ := tunable.Merge(declarations) // its problems were among those
	return params, nil
}

// Find returns the parameter of a name, or else an error that helps to find the right one.
func Find(params []Param, name string) (Param, error) {
	var names []string
	for _, p := range params {
		if p.Name == name {
			return p, nil
		}
		names = append(names, p.Name)
	}
	hint := wording.DidYouMean(name, names)
	switch {
	case len(names) == 0:
		hint = `; it declares none, as in param("REACH", 7, 1, 10)`
	case hint == "":
		hint = "; it has " + wording.Clip(strings.Join(names, ", "), 300)
	}
	return Param{}, fmt.Errorf("no parameter is called %q%s", wording.Clip(name, 40), hint)
}

// Set returns the bot with values in place of any that it had. It refuses a name or a value that is not declared.
// It leaves out those that are the usual ones, which make no other version.
func Set(bot botcode.Bot, values map[string]float64) (botcode.Bot, error) {
	if len(values) == 0 {
		return bot.Tuned(nil), nil
	}
	params, err := Declared(bot)
	if err != nil {
		return bot, fmt.Errorf("%s: %w", bot.Name, err)
	}
	unusual := map[string]float64{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		p, err := Find(params, name)
		if err == nil {
			err = p.Check(values[name])
		}
		if err != nil {
			return bot, fmt.Errorf("%s: %w", bot.Name, err)
		}
		if values[name] != p.Usual {
			unusual[name] = values[name]
		}
	}
	return bot.Tuned(unusual), nil
}
