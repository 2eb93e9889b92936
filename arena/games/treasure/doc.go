// Package treasure is Treasure War: players grope through a dark dungeon for treasure, carry it home, rob one
// another's stashes, and fight. docs/treasure.md gives the rules to players.
//
// [Rules] is the way in, and match.go plays a tick: every seat gives its order before anything happens, and then
// actions.go carries them out. A [View] is all that one seat knows, and both Lua and outside bots are told only that.
//
// In a hosted match, players come and go between ticks: see joining.go. Package live serves those on the network,
// and package art draws the game.
package treasure
