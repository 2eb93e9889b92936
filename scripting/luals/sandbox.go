package luals

import (
	"fmt"
	"slices"
	"strings"

	"grimoire/scripting"
)

// SettingsFile is the name that the server looks for in a workspace's top folder.
const SettingsFile = ".luarc.json"

// Settings gives a SettingsFile for definitions in a folder, by slash path from the workspace.
func Settings(folder string) string {
	// A path that is not strict may start in any folder, so each bot's is a root for require.
	return fmt.Sprintf(`{
  "runtime.version": "Lua 5.1",
  "runtime.builtin": { "debug": "disable", "io": "disable", "os": "disable", "package": "disable" },
  "runtime.path": ["?.lua", "?/init.lua"],
  "runtime.pathStrict": false,
  "runtime.plugin": %q,
  "workspace.library": [%q],
  "workspace.checkThirdParty": false,
  "diagnostics.disable": ["lowercase-global"]
}
`, folder+"/"+PluginFile, folder)
}

// ownTables are the parts of the library that the server lacks, or that Settings turns off since it has more of them.
var ownTables = []string{"bit", "debug", "io", "os", "package"}

// Sandbox is the file that declares those tables, and require, which the server drops along with the package library.
func Sandbox() string {
	var text strings.Builder
	text.WriteString(header)
	for _, table := range ownTables {
		fmt.Fprintf(&text, "\n---@class sandbox.%s\n%s = {}\n", table, table)
	}
	for _, entry := range scripting.Library {
		table, _, isField := strings.Cut(entry.Name, ".")
		switch {
		case entry.Name == "require":
			fmt.Fprintf(&text, "\n---%s\n---@param name string\n---@return unknown\nfunction %s end\n", entry.Doc,
				entry.Signature)
		case !isField || !slices.Contains(ownTables, table):
		case entry.Name == entry.Signature:
			fmt.Fprintf(&text, "\n---%s\n---@type unknown\n%s = nil\n", entry.Doc, entry.Name)
		default:
			takes := parameters(strings.ReplaceAll(entry.Signature, "...", "[…"))
			for i := range takes {
				takes[i] += ": any"
			}
			fmt.Fprintf(&text, "\n---%s\n---@type fun(%s): unknown\n%s = nil\n", entry.Doc,
				strings.Join(takes, ", "), entry.Name)
		}
	}
	return text.String()
}

// Library is the copy of a bundled module, in which the server is to find no fault: its reader cannot change it.
func Library(text string) string { return "---@diagnostic disable\n" + notice + "\n" + text }
