package workspace

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/situation"
	"grimoire/assets/source"
)

const (
	// SituationsFolder lies in each game's folder.
	SituationsFolder = "situations"
	// RivalsFolder lies beside situations, and holds copies of the bots that the workspace has nowhere else.
	RivalsFolder = botcode.RivalsFolder
)

// SituationsOf is the folder of a game's situations.
func SituationsOf(root string, game arena.Rules) string {
	return filepath.Join(GameFolder(root, game), SituationsFolder)
}

// holdsRivals reports whether a folder is one to which rivals are copied.
func holdsRivals(folder string) bool {
	above := filepath.Base(filepath.Dir(folder))
	return filepath.Base(folder) == RivalsFolder && (above == SituationsFolder || above == TestsFolder)
}

// IsRivalCopy reports whether a bot's folder is a copy that was made for a situation.
func IsRivalCopy(folder string) bool { return holdsRivals(filepath.Dir(folder)) }

// SaveSituation writes a situation that was captured from a match as a new file, after NameBots.
func SaveSituation(root, file string, s *situation.Situation, played *arena.Setup, own map[int]string) error {
	if err := CheckInside(root, file); err != nil {
		return err
	} else if exists(file) {
		return fmt.Errorf("%s: a file of that name is there already", file)
	}
	if err := NameBots(root, filepath.Dir(file), s, played, own); err != nil {
		return err
	}
	return CreateFile(file, []byte(s.Text()))
}

// NameBots gives a captured situation, whose file will lie in some folder, the bots of its match.
//
// It names a bundled bot, or one of the workspace, that has the code that was played. Failing that it writes a copy,
// which replaces nothing. The seat of an outside bot does nothing. For any seat, own may give a bot to name instead.
func NameBots(root, folder string, s *situation.Situation, played *arena.Setup, own map[int]string) (err error) {
	n := botNamer{root: absolute(root), folder: absolute(folder), game: s.Game}
	if err := CreateFolderInside(n.root, n.folder); err != nil {
		return err
	}
	for seat := range played.Bots {
		bot := played.BotAt(seat, s.Position.Tick).Written()
		if name, isOwn := own[seat]; isOwn {
			if bot, err = botcode.Open(s.Game.Info().Name, name); err == nil {
				err = bot.ReadAhead()
			}
		}
		if err == nil && !bot.Idle && !bot.Outside {
			s.Bots[seat], err = n.name(&bot)
		}
		if err == nil {
			err = n.keepPrograms(s, seat, played)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A botNamer finds what a situation in some folder should call bots.
type botNamer struct {
	root, folder string
	game         arena.Game
	// tree is scanned only when it is needed.
	tree *Tree
}

func (n *botNamer) name(bot *botcode.Bot) (string, error) {
	maps.DeleteFunc(bot.Files, func(name, _ string) bool { return !isFitToCopy(name) })
	if _, found := bot.Files[bot.Entry]; !found {
		return "", nil // the replay was shared without its code
	}
	if name := n.pathTo(bot.Folder, bot.Entry); Within(n.root, bot.Folder) && n.plays(name, bot) {
		return name, nil
	}
	if name := PlainName(bot.Name); n.plays(name, bot) {
		return name, nil
	}
	if n.tree == nil {
		n.tree, _ = Scan(n.root) // what cannot be listed is copied
	}
	if n.tree != nil {
		for _, entry := range n.tree.Bots() {
			name := n.pathTo(filepath.Dir(entry), filepath.Base(entry))
			if botcode.NameOf(entry) == bot.Name && n.plays(name, bot) {
				return name, nil
			}
		}
	}
	folder, err := n.copy(bot, func(folder string) bool { return n.plays(n.pathTo(folder, bot.Entry), bot) })
	return n.pathTo(folder, bot.Entry), err
}

// pathTo is the path from the situation to the bot that some file of a folder starts.
func (n *botNamer) pathTo(folder, entry string) string {
	if !botcode.LeadsFolder(entry) {
		folder = filepath.Join(folder, entry)
	}
	relative, _ := filepath.Rel(n.folder, folder) // with none, no bot is found
	return filepath.ToSlash(relative)
}

// plays reports whether a name, in the situation, gives the code that a bot played.
func (n *botNamer) plays(name string, played *botcode.Bot) bool {
	bot, _, err := situation.OpenBot(n.game, n.folder, name)
	return err == nil && bot.Repeats(played)
}

// keepPrograms sees to it that the minions of a seat find, from the situation's folder, each program that its bot
// lacks. That may be no bot at all, or one that took over from the bot that summoned them.
func (n *botNamer) keepPrograms(s *situation.Situation, seat int, played *arena.Setup) error {
	var named botcode.Bot
	if s.Bots[seat] != "" {
		named, _, _ = situation.OpenBot(n.game, n.folder, s.Bots[seat]) // if it cannot be read, it has no programs
	}
	used := botcode.Nobody("")
	var lacking []situation.Program
	for _, program := range s.Programs(seat) {
		file := program.Name()
		if _, err := named.Read(file); err == nil || !isFitToCopy(file) {
			continue
		}
		if owner := played.LastBotWith(file, seat, s.Position.Tick); owner != nil {
			used.Name = owner.Name
			stored := botcode.Bot{Files: owner.Written().Files} // with no folder, since the disk may have changed
			maps.Copy(used.Files, stored.FilesOf(file))
			lacking = append(lacking, program)
		}
	}
	maps.DeleteFunc(used.Files, func(name, _ string) bool { return !isFitToCopy(name) })
	holds := func(folder string) bool {
		beside := botcode.Nobody(folder)
		return beside.Repeats(&used)
	}
	if holds(n.folder) {
		return nil
	}
	folder, err := n.copy(&used, holds)
	for _, program := range lacking {
		program.Rename(path.Join(n.pathTo(folder, ""), program.Name()))
	}
	return err
}

// copy writes a bot's files into a new folder, all at once, unless an earlier copy will do.
func (n *botNamer) copy(bot *botcode.Bot, willDo func(folder string) bool) (string, error) {
	rivals := filepath.Join(n.folder, RivalsFolder)
	if err := CreateFolderInside(n.root, rivals); err != nil {
		return "", err
	}
	folder := filepath.Join(rivals, PlainName(bot.Name))
	for number := 2; exists(folder); number++ {
		if willDo(folder) {
			return folder, nil
		}
		folder = filepath.Join(rivals, fmt.Sprintf("%s-%d", PlainName(bot.Name), number))
	}
	return folder, createFolderOf(folder, bot.Files)
}

// createFolderOf makes a folder of some files, all at once.
func createFolderOf(folder string, files map[string]string) error {
	draft := filepath.Join(filepath.Dir(folder), "."+filepath.Base(folder))
	if err := os.RemoveAll(draft); err != nil { // a kill may have left one
		return source.FileError(draft, err)
	}
	defer os.RemoveAll(draft)
	for name, text := range files {
		if err := CreateFile(filepath.Join(draft, filepath.FromSlash(name)), []byte(text)); err != nil {
			return err
		}
	}
	if err := move(draft, folder); err != nil {
		return source.FileError(folder, err)
	}
	return nil
}

// isFitToCopy refuses any name, from a stranger's replay, that is not that of a bot's code within its folder.
func isFitToCopy(name string) bool {
	return fs.ValidPath(name) && filepath.IsLocal(name) && !strings.ContainsAny(name, "\\:\x00") &&
		!slices.ContainsFunc(strings.Split(name, "/"), isHidden) &&
		(KindOf(name).IsProgram() || KindOf(name) == Lua || KindOf(name) == Team)
}

var oddCharacters = regexp.MustCompile(`[^\pL\pN_-]+`)

// PlainName makes the name of a folder from a stranger's text.
func PlainName(name string) string {
	const longest = 40
	letters := []rune(strings.Trim(oddCharacters.ReplaceAllString(name, "-"), "-"))
	if len(letters) == 0 {
		return "rival"
	}
	return string(letters[:min(len(letters), longest)])
}
