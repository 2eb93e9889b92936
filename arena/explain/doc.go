// Package explain tells why a bot loses, from the events of its matches.
//
// It works in two steps. A [Gatherer] watches one match, in the worker that plays it, and packs what it saw of every
// seat into about a kilobyte, which a tournament stores. Later an [Explainer] is given the [Facts] of each of one
// bot's matches, and makes a [Report]: findings in sentences, worst first, and the tables behind them. Each [Figure]
// lists the [Moment] at which it can be seen in each match. [Compare] tells what changed between versions.
//
// For a single match, an [Inquest] tells who killed an entity, and [Events] lists the story for other programs.
//
// The package knows no game. Each says what to look for in its gameinfo.ExplainOptions.
// Packed facts may come from a stranger's file, so [Facts.Unpack] checks them.
package explain
