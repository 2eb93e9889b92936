package luals

import (
	"slices"
	"strings"

	"grimoire/scripting"
)

// A Game is an API, and where in a workspace it holds.
type Game struct {
	Name string
	// Folder holds the game's files. One game has none: its API is global, and holds everywhere else.
	// The server knows only one set of globals, so the others' are fields of a table, which the plugin makes locals of.
	Folder string
	API    []scripting.Entry
}

// These are the Folder of the APIs that hold in files of tests and in minions, wherever those lie.
const (
	TestFiles   = "*_test.lua"
	MinionFiles = "*.minion.lua"
)

func (g Game) scope() string { return "_" + g.Name }

// handedTables are those that a bot gets as arguments or from require, not as globals.
func (g Game) handedTables() (tables []string) {
	for _, entry := range g.API {
		if table, _, _ := strings.Cut(entry.Name, "."); entry.Module != "" {
			tables = append(tables, table)
		}
		function, _ := entry.Type.(scripting.Function)
		for _, argument := range function.Takes {
			if table, isHanded := argument.(scripting.Handed); isHanded {
				tables = append(tables, string(table))
			}
		}
	}
	return tables
}

// names sorts the API's globals into those that a bot defines and those that it is given.
func (g Game) names() (callbacks, given []string) {
	handed := g.handedTables()
	for _, entry := range g.API {
		if name, _, _ := strings.Cut(entry.Name, "."); isCallback(entry) {
			callbacks = append(callbacks, name)
		} else if !slices.Contains(given, name) && !slices.Contains(handed, name) {
			given = append(given, name)
		}
	}
	return callbacks, given
}
