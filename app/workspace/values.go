package workspace

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/param"
)

// CheckTunable says why WriteValues could not change a bot, before any work goes into finding them.
func CheckTunable(name string) error {
	_, _, err := openOwn(name)
	return err
}

// openOwn opens a bot that has files, and gives the path of its entry.
func openOwn(name string) (bot botcode.Bot, entry string, err error) {
	if address, isAddress := botcode.AddressOf(name); isAddress {
		name = address.Script()
		if name == "" {
			return bot, "", fmt.Errorf("%s: its command names no file of source to write values in", address.Name())
		}
	}
	if botcode.IsScript(name) {
		bot, err = botcode.OpenScript(name)
		return bot, bot.FirstFile(), err
	}
	if _, err := os.Stat(name); err != nil {
		return bot, "", fmt.Errorf("%s is not a file or folder, so no values can be written in it; "+
			"\"grimoire new\" makes a workspace with copies of the bundled bots", name)
	}
	bot, err = botcode.Open("", name)
	return bot, bot.FirstFile(), err
}

// WriteValues makes some values a bot's usual ones, and changes nothing else in its files. It keeps the version
// before, and returns that folder, or "" if the bot has the values already. With no root, it looks for the workspace.
func WriteValues(root, name string, values map[string]float64) (kept string, err error) {
	bot, entry, err := openOwn(name)
	if err != nil {
		return "", err
	}
	changed, err := param.Rewrite(bot, values)
	if err != nil || len(changed) == 0 {
		return "", err
	}
	files := slices.Sorted(maps.Keys(changed))
	for _, file := range files {
		if err := CheckWritable(bot.PathOf(file)); err != nil {
			return "", err
		}
	}
	if kept, err = keepOnce(root, entry); err != nil {
		return "", err
	}
	for _, file := range files {
		if err := WriteBytes(bot.PathOf(file), changed[file]); err != nil {
			return kept, fmt.Errorf("%w; the bot as it was is kept as %s", err, kept)
		}
	}
	return kept, nil
}

// keepOnce keeps a version in the bot's workspace, or with none beside the bot, unless it is kept there already.
func keepOnce(root, entry string) (string, error) {
	home, isWorkspace := RootOf(entry)
	if root != "" || isWorkspace {
		home = GameFolder(cmp.Or(root, home), GameOf(entry))
	} else if base := filepath.Base(entry); botcode.LeadsFolder(base) || base == botcode.PythonEntry {
		home = filepath.Dir(home) // inside it, the copy would be taken for part of the bot
	}
	if IsKept(home, entry) {
		return Kept(home, entry), nil
	}
	kept, err := Keep(home, entry)
	if err == nil {
		_ = SetNote(home, kept, "Before tuned values were written") // the version is kept even so
	}
	return kept, err
}
