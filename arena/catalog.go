package arena

import (
	"fmt"
	"slices"
	"strings"

	"grimoire/assets/wording"
)

// A Catalog lists the games that a program knows, the default first.
// Code that reads a game's name from a file or a message is given one, and so imports no game itself.
type Catalog []Game

// Default is the game that is played when none is named.
func (c Catalog) Default() Game { return c[0] }

// Hosted is the game that is played live when none is named. The catalog must have one.
func (c Catalog) Hosted() Game { return c.first(func(a Abilities) bool { return a.Hosting != nil }) }

// WithMinions is the game whose rules a minion program runs by, outside any match. The catalog must have one.
func (c Catalog) WithMinions() Game {
	return c.first(func(a Abilities) bool { return a.Minions != nil })
}

// WithTeams is the game that a team's file is for. The catalog must have one.
func (c Catalog) WithTeams() Game {
	return c.first(func(a Abilities) bool { return a.TeamFormat != nil })
}

func (c Catalog) first(has func(Abilities) bool) Game {
	return c[slices.IndexFunc(c, func(game Game) bool { return has(game.Abilities()) })]
}

// Find returns a game by name, in any letter case.
func (c Catalog) Find(name string) (Game, error) {
	var names []string
	for _, game := range c {
		if strings.EqualFold(game.Info().Name, strings.TrimSpace(name)) {
			return game, nil
		}
		names = append(names, game.Info().Name)
	}
	return nil, fmt.Errorf("unknown game %q; this Grimoire has %s", wording.Clip(name, 40), strings.Join(names, ", "))
}
