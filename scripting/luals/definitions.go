// Package luals describes the sandbox and a game's API to the Lua language
// server, which gives outside editors their completion and type checks.
package luals

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"grimoire/scripting"
)

const (
	notice = "-- Written by Grimoire. `grimoire definitions` replaces this file.\n"
	header = "---@meta _\n" + notice
)

// A writer gathers the types that an API names while it spells the entries.
type writer struct {
	game string
	// scope starts the name of each global.
	scope        string
	declarations map[string]string
	handed       map[string]bool
}

// Definitions is the file that declares a game's API. Its types' names start with the game's.
func Definitions(game Game) string {
	w := writer{game: game.Name, declarations: map[string]string{}, handed: map[string]bool{}}
	for _, table := range game.handedTables() {
		w.handed[table] = true
	}
	var globals strings.Builder
	if game.Folder != "" {
		w.scope = game.scope() + "."
		files := "in " + game.Folder + "/"
		if strings.HasPrefix(game.Folder, "*") {
			files = "called " + game.Folder
		}
		fmt.Fprintf(&globals, "\n---Not for bots: the plugin hands these to the files %s.\n%s = {}\n",
			files, game.scope())
	}
	members := map[string]string{}
	for _, entry := range game.API {
		if table, _, isMember := strings.Cut(entry.Name, "."); isMember {
			members[table] += w.entry(entry)
		} else {
			globals.WriteString(w.entry(entry))
		}
	}
	for _, table := range slices.Sorted(maps.Keys(members)) {
		variable := w.scope + table
		if w.handed[table] {
			variable = "local " + table
		}
		fmt.Fprintf(&globals, "\n---@class %s\n%s = {}\n%s", w.tableType(table), variable, members[table])
	}
	var types strings.Builder
	for _, name := range slices.Sorted(maps.Keys(w.declarations)) {
		types.WriteString(w.declarations[name])
	}
	return header + types.String() + globals.String()
}

func (w writer) entry(entry scripting.Entry) string {
	text := "\n---" + entry.Doc + "\n"
	declared := entry.Name
	if table, _, _ := strings.Cut(declared, "."); !w.handed[table] {
		declared = w.scope + declared
	}
	function, isFunction := entry.Type.(scripting.Function)
	if !isFunction {
		return text + fmt.Sprintf("---@type %s\n%s = nil\n", w.spell(entry.Type), declared)
	}
	if isCallback(entry) {
		// The plugin puts this alias on the bot's own function.
		return text + fmt.Sprintf("---@alias %s.%s %s\n", w.game, entry.Name, w.callbackType(entry.Signature, function))
	}
	names := parameters(entry.Signature)
	for i, name := range names {
		text += fmt.Sprintf("---@param %s %s\n", name, w.spell(function.Takes[i]))
	}
	for _, result := range function.Gives {
		text += strings.TrimSpace(fmt.Sprintf("---@return %s %s %s", w.spell(result.Type), result.Name, result.Doc)) +
			"\n"
	}
	return text + fmt.Sprintf("function %s(%s) end\n", declared, strings.ReplaceAll(strings.Join(names, ", "), "?", ""))
}

func (w writer) callbackType(signature string, function scripting.Function) string {
	takes := parameters(signature)
	for i := range takes {
		takes[i] += ": " + w.spell(function.Takes[i])
	}
	var results []string
	for _, result := range function.Gives {
		results = append(results, w.spell(result.Type))
	}
	gives := strings.Join(results, ", ")
	if strings.HasPrefix(gives, "(") { // the server would take that bracket to hold all the results
		gives = "(" + gives + ")"
	}
	if gives != "" {
		gives = ": " + gives
	}
	return "fun(" + strings.Join(takes, ", ") + ")" + gives
}

var namePattern = regexp.MustCompile(`\w+`)

// parameters reads the names in a signature, and marks the optional ones with "?".
func parameters(signature string) []string {
	_, list, _ := strings.Cut(signature, "(")
	required, optional, _ := strings.Cut(list, "[")
	names := namePattern.FindAllString(required, -1)
	for _, name := range namePattern.FindAllString(optional, -1) {
		names = append(names, name+"?")
	}
	if strings.Contains(optional, "…") {
		names = append(names, "...")
	}
	return names
}

func (w writer) spell(t scripting.Type) string {
	switch t := t.(type) {
	case scripting.Basic:
		return string(t)
	case scripting.Handed:
		return w.tableType(string(t))
	case scripting.List:
		if _, isUnion := t.Of.(scripting.Union); isUnion {
			return "(" + w.spell(t.Of) + ")[]"
		}
		return w.spell(t.Of) + "[]"
	case scripting.Keyed:
		return "table<" + w.spell(t.By) + ", " + w.spell(t.Of) + ">"
	case scripting.Union:
		return alternatives(t, w.spell)
	case scripting.Iterator:
		var results []string
		for _, result := range t {
			results = append(results, w.spell(result))
		}
		return "(fun(): " + strings.Join(results, ", ") + ")"
	case scripting.Choice:
		return w.declare("alias", t.Name, " "+alternatives(t.Words, strconv.Quote))
	case scripting.Record:
		var fields strings.Builder
		for _, field := range t.Fields {
			fmt.Fprintf(&fields, "\n---@field %s %s # %s", field.Name, w.spell(field.Type), field.Doc)
		}
		return w.declare("class", t.Name, fields.String())
	}
	return "function"
}

func (w writer) declare(kind, name, body string) (fullName string) {
	fullName = w.game + "." + name
	w.declarations[fullName] = fmt.Sprintf("\n---@%s %s%s\n", kind, fullName, body)
	return fullName
}

func (w writer) tableType(table string) string {
	return w.game + "." + strings.ToUpper(table[:1]) + table[1:]
}

func alternatives[T any](items []T, spell func(T) string) string {
	spelt := make([]string, len(items))
	for i, item := range items {
		spelt[i] = spell(item)
	}
	return strings.Join(spelt, "|")
}
