// Package games lists the games. It is the only place that names them.
package games

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"grimoire/arena"
	"grimoire/arena/death"
	deathart "grimoire/arena/death/art"
	"grimoire/arena/nodes"
	nodesart "grimoire/arena/nodes/art"
	"grimoire/arena/ritual"
	ritualart "grimoire/arena/ritual/art"
	"grimoire/arena/ritual/contest"
	"grimoire/arena/treasure"
	treasureart "grimoire/arena/treasure/art"
	"grimoire/arena/treasure/live"
	"grimoire/scripting/source"
)

// All lists the games, the default first.
var All = []arena.Game{
	&importing{game{ritual.Rules{}, sync.OnceValue(ritualart.New), ritual.Protocol{}}, contest.Importer{}},
	&hostedGame{game{treasure.Rules{}, sync.OnceValue(treasureart.New), live.Protocol{}}, live.Hosting{}},
	&game{nodes.Rules{}, sync.OnceValue(nodesart.New), nodes.Protocol{}},
	&game{death.Rules{}, sync.OnceValue(deathart.New), death.Protocol{}},
}

// A game makes its art only when something is drawn.
type game struct {
	arena.Rules
	art      func() arena.Art
	protocol arena.Protocol
}

func (g *game) Protocol() arena.Protocol { return g.protocol }

func (g *game) Art() arena.Art { return g.art() }

// A hostedGame can also be played live.
type hostedGame struct {
	game
	arena.Hosting
}

// Hosted is the game that is played live when none is named.
func Hosted() arena.Game {
	return All[slices.IndexFunc(All, func(g arena.Game) bool { _, can := g.(arena.Hosting); return can })]
}

func (*game) Importer() arena.Importer { return nil }

// An importing game also reads another engine's replays.
type importing struct {
	game
	importer arena.Importer
}

func (g *importing) Importer() arena.Importer { return g.importer }

// Default is the game that is played when none is named.
func Default() arena.Game { return All[0] }

// Find returns a game by name, in any letter case.
func Find(name string) (arena.Game, error) {
	var names []string
	for _, game := range All {
		if strings.EqualFold(game.Info().Name, strings.TrimSpace(name)) {
			return game, nil
		}
		names = append(names, game.Info().Name)
	}
	return nil, fmt.Errorf("unknown game %q; this Grimoire has %s", source.Clip(name, 40), strings.Join(names, ", "))
}
