package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"grimoire/arena/botcode"
)

// Numbered returns the last of a folder's NAME-1, NAME-2 and so on with some extension, or "", and the path of the
// next.
func Numbered(folder, name, extension string) (last, next string) {
	entries, _ := os.ReadDir(folder) // with no folder, the next is the first
	highest := 0
	for _, entry := range entries {
		rest, named := strings.CutPrefix(entry.Name(), name+"-")
		if number, err := strconv.Atoi(strings.TrimSuffix(rest, extension)); named && err == nil && number > highest {
			highest = number
			last = filepath.Join(folder, entry.Name())
		}
	}
	return last, filepath.Join(folder, fmt.Sprintf("%s-%d%s", name, highest+1, extension))
}

// Kept is the folder of the version of a bot that was kept last, or "".
func Kept(root, entry string) string {
	last, _ := Numbered(filepath.Join(root, KeptFolder), botcode.NameOf(entry), "")
	return last
}

// KeptEntry is Kept, but for an outside bot's script gives the copy of that.
func KeptEntry(root, entry string) string {
	folder := Kept(root, entry)
	if folder != "" && botcode.IsScript(entry) {
		return filepath.Join(folder, keptScript(entry))
	}
	return folder
}

// keptScript names the copy of a script. Python's is called after its folder, as Lua's is.
func keptScript(script string) string {
	if botcode.IsPython(script) {
		return botcode.PythonEntry
	}
	return filepath.Base(script)
}

// Freeze is botcode.Freeze for a bot's file or folder, which may also be an outside bot's script.
func Freeze(entry string) (botcode.Bot, error) {
	if botcode.IsScript(entry) {
		return botcode.FreezeScript(entry)
	}
	return botcode.Freeze("", entry)
}

// IsKept reports whether a bot has the same code as the version that was kept last.
func IsKept(root, entry string) bool {
	now, err := Freeze(entry)
	kept, missing := Freeze(KeptEntry(root, entry))
	return err == nil && missing == nil && now.Digest() == kept.Digest()
}

// Keep copies a bot's code to a new folder among the kept ones, all at once, and returns that.
func Keep(root, entry string) (string, error) {
	bot, err := Freeze(entry)
	if err != nil {
		return "", err
	}
	if err := CheckInside(root, filepath.Join(root, KeptFolder)); err != nil {
		return "", err
	}
	_, folder := Numbered(filepath.Join(root, KeptFolder), bot.Name, "")
	text, name := bot.Files[bot.Entry], bot.Entry
	if botcode.IsScript(name) {
		name = keptScript(name)
	} else if !botcode.LeadsFolder(name) {
		name = botcode.EntryFile
	}
	delete(bot.Files, bot.Entry)
	bot.Files[name] = text
	if err := createFolderOf(folder, bot.Sources()); err != nil {
		return "", err
	}
	return folder, nil
}
