package luals

import (
	_ "embed"
	"fmt"
	"strings"

	"grimoire/scripting"
)

// PluginFile does not end in .lua, or the server would check it as a bot.
const PluginFile = "plugin.luals"

//go:embed plugin.lua
var plugin string

// Plugin gives a PluginFile, which types the functions that an API leaves to
// the bot, and keeps require within a bot's folder.
func Plugin(games []Game) string {
	var table strings.Builder
	for _, game := range games {
		callbacks, given := game.names()
		locals := ""
		if game.Folder != "" && len(given) > 0 {
			scope := game.scope() + "."
			locals = "local " + strings.Join(given, ", ") + " = " + scope + strings.Join(given, ", "+scope)
		}
		fmt.Fprintf(&table, "  [%q] = { name = %q, callbacks = %q, locals = %q },\n", game.Folder, game.Name,
			strings.Join(callbacks, " "), locals)
	}
	return strings.Replace(plugin, "  -- GAMES\n", table.String(), 1)
}

func isCallback(entry scripting.Entry) bool { return strings.HasPrefix(entry.Signature, "function ") }
