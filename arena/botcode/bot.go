// Package botcode finds a bot's files, and keeps strangers' bots to their own.
//
// Open reads a bot by what the user typed, and its further files as the match asks for them. Freeze reads at once all
// that it could ask for, which a tournament needs. Only OpenNamed gives an outside bot, so use that for names that come
// from the user, and Open for any that come from a file.
package botcode

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"grimoire/assets"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
	"grimoire/scripting/minion"
)

// EntryFile is the Lua file that makes a folder a bot.
const EntryFile = "bot.lua"

// TeamFile makes a folder a bot too: a team, whose units each have their own Lua.
const TeamFile = "team.json"

// LeadsFolder reports whether a file of some name makes its whole folder one bot.
func LeadsFolder(name string) bool { return name == EntryFile || name == TeamFile }

// The limits on what one bot may load.
const (
	MaxFiles = 256
	MaxBytes = 8 << 20
)

var errBotTooLarge = fmt.Errorf("a bot may load at most %d files and %d MiB", MaxFiles, MaxBytes>>20)

// A Bot is a player's code.
type Bot struct {
	Name string `json:"name"`
	// Entry is the Lua file that starts it, or TeamFile.
	Entry string `json:"entry"`
	// Files holds the text of each file read so far, by path from the bot's
	// folder. So a replay takes what was played, and nothing else that lies nearby.
	Files map[string]string `json:"files"`
	// Params holds the values that replace the usual ones of its parameters. It is replaced, and never changed.
	Params map[string]float64 `json:"params,omitempty"`
	// Edition is that of its Lua's library. A stored bot keeps the one that it played with.
	Edition scripting.Edition `json:"edition,omitempty"`
	// Folder is where further files may be read, or empty. Replays do not store it.
	Folder string `json:"-"`
	// Outside marks another program. It has no Entry, and its Files are its minions' programs, or its team.
	Outside bool `json:"outside,omitempty"`
	// Script names the source in an outside bot's Folder that its command names, if any. Replays do not store it.
	Script string `json:"-"`
	// Idle marks a seat that does nothing. It has no Entry, and its Files are its minions' programs.
	Idle bool `json:"idle,omitempty"`
	// Address reaches an outside bot. Only a user gives one, and no file stores it.
	Address Address `json:"-"`
}

// BundledPrefix before a bundled bot's name means that bot, even where a folder has the same name.
const BundledPrefix = "bundled:"

// Open finds a bot by what a user typed: a .lua file, a folder holding
// bot.lua, or the name of a bundled bot. It never gives an outside bot.
func Open(game, name string) (Bot, error) {
	if bare, isBundled := strings.CutPrefix(strings.ToLower(name), BundledPrefix); isBundled {
		if bot, found := Bundled(game, bare); found {
			return bot, nil
		}
	}
	file := name
	stat, err := os.Stat(name)
	if err == nil && stat.IsDir() {
		file = filepath.Join(name, EntryFile)
		if _, err = os.Stat(file); err != nil {
			file = filepath.Join(name, TeamFile)
			_, err = os.Stat(file)
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		if bot, found := Bundled(game, strings.ToLower(name)); found {
			return bot, nil
		}
		if script := filepath.Join(name, PythonEntry); isPlainFile(script) {
			return readBot(script)
		}
		if stat != nil {
			return Bot{}, fmt.Errorf("%s: the folder has no %s or %s", name, EntryFile, TeamFile)
		}
		if strings.ContainsAny(name, `./\`) {
			return Bot{}, source.FileError(name, err)
		}
		names := assets.BundledNames(game)
		hint := wording.DidYouMean(name, names)
		if hint == "" {
			hint = "; the bundled bots are " + strings.Join(names, ", ")
		}
		return Bot{}, fmt.Errorf("%s: no such file, folder or bundled bot%s", name, hint)
	}
	return readBot(file)
}

// OpenNamed is for a name that comes from the user, and so may be an outside bot's. Any other goes to open.
func OpenNamed(game, name string, open func(game, name string) (Bot, error)) (Bot, error) {
	if address, isAddress := AddressOf(name); isAddress {
		return address.Bot()
	}
	return open(game, name)
}

// OpenAll is OpenNamed for each of some names.
func OpenAll(game string, names []string) (bots []Bot, err error) {
	for _, name := range names {
		bot, err := OpenNamed(game, name, Open)
		if err != nil {
			return nil, err
		}
		bots = append(bots, bot)
	}
	return bots, nil
}

func readBot(file string) (Bot, error) {
	if minion.IsSource(file) {
		return Bot{}, fmt.Errorf("%s: that is a minion's program; name the bot that summons it", file)
	}
	if IsPython(file) {
		return Bot{}, fmt.Errorf("%s: Python runs with all your rights, so name it as a command: %q", file,
			PythonAddress(file))
	}
	if !strings.EqualFold(filepath.Ext(file), ".lua") && filepath.Base(file) != TeamFile {
		return Bot{}, fmt.Errorf("%s: a bot is a .lua file, or a folder holding %s or %s", file, EntryFile, TeamFile)
	}
	text, err := readEntry(file)
	if err != nil {
		return Bot{}, err
	}
	absolute, err := filepath.Abs(file)
	if err != nil {
		return Bot{}, source.FileError(file, err)
	}
	folder, entry := filepath.Dir(absolute), filepath.Base(absolute)
	return Bot{
		Name: NameOf(absolute), Entry: entry, Files: map[string]string{entry: text}, Folder: folder,
		Edition: scripting.CurrentEdition,
	}, nil
}

// NameOf is the name of the bot that a file or an address starts.
func NameOf(file string) string {
	if address, isAddress := AddressOf(file); isAddress {
		return address.Name()
	}
	base := filepath.Base(file)
	if LeadsFolder(base) || base == PythonEntry {
		return filepath.Base(filepath.Dir(file))
	}
	return strings.TrimSuffix(base, filepath.Ext(base))
}

// Bundled returns one of the bots that come with Grimoire.
func Bundled(game, name string) (Bot, bool) {
	files := assets.BotFiles(game, name)
	bot := Bot{Name: name, Entry: EntryFile, Files: files, Edition: scripting.CurrentEdition}
	if _, isTeam := files[TeamFile]; isTeam {
		bot.Entry = TeamFile
	}
	return bot, files != nil
}

// Completed gives a stored copy of a bundled bot the files that its match never read. Any other bot stays as it is.
func (b Bot) Completed(game string) Bot {
	uncompiled := b
	uncompiled.Files = b.Sources()
	uncompiled.Params = nil
	if bundled, found := Bundled(game, b.Name); found && b.Folder == "" && bundled.Repeats(&uncompiled) {
		maps.Copy(bundled.Files, b.Files) // it keeps the instructions that ran
		bundled.Params = b.Params
		bundled.Edition = b.Edition
		return bundled
	}
	return b
}

// Clone returns a bot whose further reads leave this one alone.
func (b Bot) Clone() Bot {
	b.Files = maps.Clone(b.Files)
	return b
}

// Repeats reports whether the bot starts as an earlier one did, and has the same text in each file that that one read.
// Its minions in Lua must also compile to the instructions that that one stored, or they might play otherwise.
func (b *Bot) Repeats(earlier *Bot) bool {
	if b.Entry != earlier.Entry || b.Outside != earlier.Outside || b.Address != earlier.Address ||
		!maps.Equal(b.Params, earlier.Params) {
		return false
	}
	unread := b.Clone() // what is only compared is not stored with a match
	for name, played := range earlier.Files {
		if isCompilation(name) {
			_, _ = unread.Program(strings.TrimSuffix(name, compiledSuffix)) // a mistake is part of the compilation
		} else {
			_, _ = unread.Read(name) // what cannot be read is not among its files
		}
		if text, found := unread.Files[path.Clean(name)]; !found || text != played {
			return false
		}
	}
	return true
}

// Read returns one of the bot's files, with its Params written in. Only code can be reached, and none
// that is hidden or outside its folder and the workspace's lib, by a path or by a link.
func (b *Bot) Read(name string) (string, error) {
	name = path.Clean(name)
	if text, found := b.Files[name]; found && !isCompilation(name) {
		return b.withValues(name, text), nil
	}
	if !fs.ValidPath(name) || strings.Contains(name, `\`) {
		return "", fmt.Errorf("%s: outside the bot's folder", name)
	}
	if b.Folder == "" || isCompilation(name) {
		return "", source.FileError(name, fs.ErrNotExist)
	}
	text, err := readOwnOrShared(b.Folder, name)
	if err != nil {
		return "", err
	}
	if err := b.Keep(name, text); err != nil {
		return "", err
	}
	return b.withValues(name, text), nil
}

// Keep adds a file to the bot's own, within its limits.
func (b *Bot) Keep(name, text string) error {
	size := len(text)
	for _, other := range b.Files {
		size += len(other)
	}
	if len(b.Files) >= MaxFiles || size > MaxBytes {
		return fmt.Errorf("%s: %w", name, errBotTooLarge)
	}
	b.Files[name] = text
	return nil
}
