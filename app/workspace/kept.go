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

// IsKept reports whether a bot has the same code as the version that was kept last.
func IsKept(root, entry string) bool {
	now, err := botcode.Freeze("", entry)
	kept, missing := botcode.Freeze("", Kept(root, entry))
	return err == nil && missing == nil && now.Digest() == kept.Digest()
}

// Keep copies a bot's code to a new folder among the kept ones, all at once, and returns that.
func Keep(root, entry string) (string, error) {
	bot, err := botcode.Freeze("", entry)
	if err != nil {
		return "", err
	}
	if err := CheckInside(root, filepath.Join(root, KeptFolder)); err != nil {
		return "", err
	}
	_, folder := Numbered(filepath.Join(root, KeptFolder), bot.Name, "")
	if !botcode.LeadsFolder(bot.Entry) {
		bot.Files[botcode.EntryFile] = bot.Files[bot.Entry]
		delete(bot.Files, bot.Entry)
	}
	if err := createFolderOf(folder, bot.Sources()); err != nil {
		return "", err
	}
	return folder, nil
}
