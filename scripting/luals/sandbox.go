package luals

import (
	"fmt"
	"slices"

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
  "runtime.path": ["?.lua"],
  "runtime.pathStrict": false,
  "runtime.plugin": %q,
  "workspace.library": [%q],
  "workspace.checkThirdParty": false,
  "diagnostics.disable": ["lowercase-global"]
}
`, folder+"/"+PluginFile, folder)
}

// Sandbox is the file that declares require, which the server drops along with the package library.
func Sandbox() string {
	require := scripting.Library[slices.IndexFunc(scripting.Library, func(e scripting.Entry) bool {
		return e.Name == "require"
	})]
	return fmt.Sprintf("%s\n---%s\n---@param name string\n---@return unknown\nfunction %s end\n", header, require.Doc,
		require.Signature)
}

// Library is the copy of a bundled module, in which the server is to find no fault: its reader cannot change it.
func Library(text string) string { return "---@diagnostic disable\n" + notice + "\n" + text }
