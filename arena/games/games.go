// Package games is the catalog of Grimoire's games: see All. It joins each game's rules to its art and its protocol.
//
// It is the only package that names them all. The commands and the window import it; code below them is given an
// arena.Catalog, and reaches what only some games have through arena.Abilities. The one exception is the unit
// designer, which is the Game of Death's own front end.
//
// The tests here are contracts that every game must pass. docs/adding-a-game.md walks through a new game.
package games

import (
	"sync"

	"grimoire/arena"
	"grimoire/arena/artwork"
	"grimoire/arena/games/death"
	deathart "grimoire/arena/games/death/art"
	"grimoire/arena/games/nodes"
	nodesart "grimoire/arena/games/nodes/art"
	"grimoire/arena/games/ritual"
	ritualart "grimoire/arena/games/ritual/art"
	"grimoire/arena/games/ritual/contest"
	"grimoire/arena/games/treasure"
	treasureart "grimoire/arena/games/treasure/art"
	"grimoire/arena/games/treasure/live"
)

// All lists the games, the default first.
var All = arena.Catalog{
	&game{
		Rules: ritual.Rules{}, art: sync.OnceValue(ritualart.New), protocol: ritual.Protocol{},
		importer: contest.Importer{},
	},
	&game{
		Rules: treasure.Rules{}, art: sync.OnceValue(treasureart.New), protocol: live.Protocol{},
		hosting: live.Hosting{},
	},
	&game{Rules: nodes.Rules{}, art: sync.OnceValue(nodesart.New), protocol: nodes.Protocol{}},
	&game{Rules: death.Rules{}, art: sync.OnceValue(deathart.New), protocol: death.Protocol{}},
}

// A game joins the rules to the parts that are built on them. It makes its art only when something is drawn.
type game struct {
	arena.Rules
	art      func() artwork.Art
	protocol arena.Protocol
	importer arena.Importer
	hosting  arena.Hosting
}

func (g *game) Protocol() arena.Protocol { return g.protocol }

func (g *game) Art() artwork.Art { return g.art() }

func (g *game) Abilities() arena.Abilities {
	abilities := g.Rules.Abilities()
	abilities.Importer = g.importer
	abilities.Hosting = g.hosting
	return abilities
}
