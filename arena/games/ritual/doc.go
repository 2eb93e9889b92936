// Package ritual is the Ritual: summoners and their programmed minions fight on a platform that a deadly fog
// closes in on. docs/ritual.md gives the rules to players.
//
// [Rules] is the way in, and match.go plays a tick. Seats take turns: a summoner's minions run their programs on
// package vm and act (minion.go), and it obeys its bot's order (order.go). entity.go records each change as an event.
// vision.go decides what is seen, for bots, minions and the viewer alike.
//
// The game has minions, sight and a zone among its arena.Abilities. Package art draws it, and package contest
// reads the replays of the contest that it comes from.
package ritual
