// Package nodes is Power Nodes: two teams move at once, and win by energy, by holding every node, or by
// destroying the other. docs/nodes.md gives the rules to players.
//
// [Rules] is the way in, and match.go plays a tick. An order holds an action for each of a team's units (action.go).
// movement.go and combat.go resolve those all at once, so neither seat is favoured, and victory.go judges the result.
//
// Maps are in the JSON of the game's rulebook, not Grimoire's own. The map*.go files read that, and write it
// back in the order and style in which it came. Package art draws the game.
package nodes
