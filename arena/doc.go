// Package arena defines what a game is, and plays one match of it.
//
// A match is a pure function of its [Setup]: a map, [Settings], a seed and bots. Its rules report all that
// happens as events. Everything that shows a match reads only those, and its orders alone re-run it.
//
// # Playing a match
//
// Fill in a Setup and call [Setup.Complete]. [Start] then returns a [Run], which asks a control.Controller for
// each seat's orders, a tick at a time ([Run.Tick]) or to the end ([Run.Play], [Run.Record]):
//
//	run := arena.Start(game, &setup)
//	lineup := arena.NewScripts(run)
//	defer lineup.Close()
//	record, err := run.Record(ctx, lineup)
//
// That runs the bots' Lua in this process, which suits only tests. For anyone else's bots use a worker.Pool,
// which calls [StartBots] in a process that can be stopped.
//
// A [Record] is a finished match, with its [Result]. [Record.Timeline] indexes it for showing,
// [Record.Rerun] starts it again from its orders, and [Record.Verify] checks that those lead to the same events.
//
// # Writing a game
//
// A game implements [Game]: its [Rules], its art, and a [Protocol] for outside bots. The rules start a [Match],
// list each [Setting], and generate maps. Parts that only some games have, such as [Minions], [Crews] and
// [Hosting], are the fields of [Abilities]. Package games/race is a small example. Nothing here imports
// a game: code that must find one by name is given a [Catalog].
//
// The rules may use no clock, no order of a Go map, and no random numbers but from the seed. Stored matches
// are played again, so any change to the events that some orders lead to needs a new gameinfo.Info.Rules.
//
// # Words
//
//   - A seat is a bot's place in a match, and counts from 0.
//   - A tick is one step of the match, and a chunk holds its events. The first chunk is the opening.
//   - An order is all that a seat decides in one tick.
//   - An outside bot is another program, which speaks JSON.
//   - A hosted match has no end, and guests join and leave it over the network. Users know it as a live game.
//
// # The packages below
//
// Packages event, timeline, grid, gamemap, gameinfo, position and botcode hold the data of a match, and control decides
// who plays each seat. Packages worker, outside and host play one match, and batch, tournament and fairness many.
// Packages replay, mapfile and situation read and write files, render draws, and trace serves the debuggers.
package arena
