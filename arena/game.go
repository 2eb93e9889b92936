package arena

import (
	"grimoire/arena/artwork"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// A Game is everything that the tools know about one game.
type Game interface {
	Rules
	Art() artwork.Art
	// Protocol is how it talks to outside bots.
	Protocol() Protocol
}

// Rules is the part of a Game that playing a match needs.
type Rules interface {
	gamemap.Checker
	// Settings lists the numbers that a match may change.
	Settings() []Setting
	// API lists what the game adds to Lua.
	API() []scripting.Entry
	// Generate makes a playable map from a checked blueprint.
	Generate(gamemap.Blueprint) (*gamemap.Map, error)
	// Walkable is the tiles that a seat's own entity can cross.
	Walkable() *grid.TileSet
	// Start records the opening of a match from a checked setup.
	Start(*Setup, *event.Recorder) Match
	// Abilities returns the parts that only some games have.
	Abilities() Abilities
}

// A Match is a game in progress.
type Match interface {
	// Tick plays one tick. It asks each seat for at most one order, at the
	// moment the rules say: in turn, or all before anything moves.
	Tick(tick int, ask func(seat int) control.Order)
	// Over reports whether the match has ended, with every seat placed.
	Over() bool
	// Player binds a seat's Lua to this match. It is called at the seat's first turn.
	Player(*control.Script) control.Player
}
