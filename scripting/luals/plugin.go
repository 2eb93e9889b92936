package luals

import (
	_ "embed"
	"slices"
	"strings"

	"grimoire/scripting"
)

// PluginFile does not end in .lua, or the server would check it as a bot.
const PluginFile = "plugin.luals"

//go:embed plugin.lua
var plugin string

// Plugin gives a PluginFile, which types the functions that an API leaves to
// the bot, and keeps require within a bot's folder.
func Plugin(api []scripting.Entry) string {
	var names []string
	for _, entry := range api {
		if isCallback(entry) && !slices.Contains(names, entry.Name) {
			names = append(names, entry.Name)
		}
	}
	return strings.Replace(plugin, "CALLBACKS", strings.Join(names, " "), 1)
}

func isCallback(entry scripting.Entry) bool { return strings.HasPrefix(entry.Signature, "function ") }
