package botcode

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"grimoire/assets"
	"grimoire/assets/wording"
)

// Nobody returns the bot of a seat that does nothing. Its minions find their programs in a folder, if one is given.
// It is not called "nobody", since the story of a match would then say that a wolf bit nobody.
func Nobody(folder string) Bot {
	return Bot{Name: "dummy", Idle: true, Files: map[string]string{}, Folder: folder}
}

// OpenFrom is Open for a name in a file that may be a stranger's, and that lies in a folder. The name is a path from
// there, or a bundled bot's. It reaches nothing hidden. Outside the folder it reaches only what is plainly a bot:
// a lone Lua file there must mention one of the functions that the game calls.
//
// The folder's path must be absolute. It also returns the name as Open would take it from any folder.
func OpenFrom(folder, game, name string, callbacks []string) (Bot, string, error) {
	shown, relative := wording.Clip(name, 200), filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	path := filepath.Join(folder, relative)
	target, err := filepath.EvalSymlinks(path)
	if err == nil {
		target, err = filepath.Rel(realPath(folder), target)
	}
	switch {
	case strings.HasPrefix(name, commandPrefix) || strings.HasPrefix(name, socketPrefix):
		return Bot{}, "", errors.New("a file cannot name an outside bot; use a path, a bundled bot or null")
	case filepath.IsAbs(relative):
		return Bot{}, "", fmt.Errorf("%s: give the bot's path from this file, such as ../bots/mine", shown)
	case isHidden(relative) || isHidden(target):
		return Bot{}, "", fmt.Errorf("%s: a bot cannot be a hidden file, or lie in a hidden folder", shown)
	case errors.Is(err, fs.ErrNotExist):
		if bot, found := Bundled(game, strings.ToLower(name)); found && fs.ValidPath(name) && len(bot.Files) > 0 {
			return bot, bot.Name, nil
		}
		return Bot{}, "", fmt.Errorf("%s: no such file, folder or bundled bot%s", shown,
			wording.DidYouMean(name, assets.BundledNames(game)))
	}
	bot, err := Open(game, path)
	if err != nil {
		return Bot{}, "", errors.New(strings.Replace(err.Error(), path, shown, 1))
	}
	callback := regexp.MustCompile(`\b(` + strings.Join(callbacks, "|") + `)\b`)
	if stat, _ := os.Stat(path); stat != nil && !stat.IsDir() && bot.Entry != TeamFile && !filepath.IsLocal(target) &&
		!callback.MatchString(bot.Files[bot.Entry]) {
		return Bot{}, "", fmt.Errorf("%s: this Lua is no bot, since it has no %s", shown, wording.List(callbacks, "or"))
	}
	return bot, path, nil
}
