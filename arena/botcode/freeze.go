package botcode

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"grimoire/assets/tunable"
	"grimoire/assets/wording"
	"grimoire/vm"
)

// maxFrozenEntries is how many files and folders are looked at to freeze one bot.
const maxFrozenEntries = 20_000

// Freeze is Open with every file that the bot could load read now, so that no later edit reaches it.
//
// A bot.lua gets all the code in its folder but the tests. Any other file may lie among
// strangers, so it gets only the code that its strings could name. That goes for the workspace's lib too.
func Freeze(game, name string) (Bot, error) {
	bot, err := Open(game, name)
	if err != nil {
		return bot, err
	}
	err = bot.ReadAhead()
	if err == nil {
		err = bot.compileAll()
	}
	bot.Folder = ""
	if err != nil {
		return bot, fmt.Errorf("%s: %w", name, err)
	}
	return bot, nil
}

// ReadAhead reads the files that Freeze would, and leaves the bot its folder.
func (b *Bot) ReadAhead() (err error) {
	f := freezer{bot: b}
	for known := 0; b.Folder != "" && known < len(b.Files) && err == nil; {
		known = len(b.Files)
		err = f.readFolder()
	}
	return err
}

type freezer struct {
	bot *Bot
	mentions
}

func (f *freezer) readFolder() error {
	own, all := maps.Clone(f.bot.Files), allMentions(f.bot.Files)
	shared := SharedFor(f.bot.Folder)
	hasShared := shared != f.bot.Folder && isFolder(shared) && !isLink(shared)
	if hasShared {
		maps.DeleteFunc(own, func(name, _ string) bool { return !hasOwn(f.bot.Folder, name) })
	}
	f.mentions = allMentions(own)
	err := f.walk(f.bot.Folder, "", LeadsFolder(f.bot.Entry))
	if !hasShared {
		return err
	}
	if len(own) < len(f.bot.Files) { // a library's many strings must not bring a lone file's neighbours
		f.mentions = all
		f.buildsStrings = false
		err = cmp.Or(err, f.walk(f.bot.Folder, "", false))
	}
	f.mentions = all
	err = cmp.Or(err, f.walk(shared, "", false))
	f.mentions = all.within(SharedFolder)
	if f.namesFolder(SharedFolder) {
		err = cmp.Or(err, f.walk(shared, SharedFolder+"/", false))
	}
	return err
}

// walk reads a folder whose files the bot names with some prefix. Unless it is all the bot's, only what is mentioned.
func (f *freezer) walk(folder, prefix string, isAllItsOwn bool) error {
	seen := 0
	return fs.WalkDir(os.DirFS(folder), ".", func(inner string, entry fs.DirEntry, err error) error {
		seen++
		switch name := prefix + inner; {
		case seen > maxFrozenEntries && folder != f.bot.Folder:
			return fmt.Errorf("the workspace's %s folder holds more than %d files", SharedFolder, maxFrozenEntries)
		case seen > maxFrozenEntries:
			return fmt.Errorf("its folder holds more than %d files; give the bot a folder of its own", maxFrozenEntries)
		case err != nil || inner == ".":
			return nil //nolint:nilerr // what cannot be listed cannot be loaded
		case entry.IsDir() && (isHidden(name) || !isAllItsOwn && !f.namesFolder(name)):
			return fs.SkipDir
		case entry.IsDir() || !f.mayLoad(name, isAllItsOwn):
			return nil
		case folder != f.bot.Folder && !strings.Contains(inner, "/") && !f.namesShared(name):
			return nil
		default:
			return f.read(name)
		}
	})
}

func (f *freezer) mayLoad(name string, isAllItsOwn bool) bool {
	if _, isRead := f.bot.Files[name]; isRead {
		return false
	}
	if (!isLua(name) || !f.requires && f.bot.Entry != TeamFile) && !IsProgram(name) {
		return false
	}
	if IsTest(name) { // editing a test makes no new version of the bot, unless the bot does load it
		return f.namesExactly(name) || f.bot.Entry == TeamFile && strings.Contains(f.bot.Files[TeamFile], name)
	}
	// Notes and data share their extensions with the contest's programs.
	isCode := isLua(name) || isMinionSource(name)
	return f.namesFile(name) && (isCode || f.assembles(name)) || isCode && isAllItsOwn
}

func (f *freezer) assembles(name string) bool {
	text, err := readOwnOrShared(f.bot.Folder, name)
	beside := Nobody(f.bot.Folder)
	_, problems := vm.Options{Read: beside.Read}.Check(name, text)
	return err == nil && problems.Err() == nil
}

// read leaves out a file that a match could not read either, but refuses a bot that is too large.
func (f *freezer) read(name string) error {
	if _, err := f.bot.Read(name); errors.Is(err, errBotTooLarge) {
		return errBotTooLarge
	}
	return nil
}

// Digest is the same for two frozen bots just when they have the same code and values.
func (b *Bot) Digest() string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q", b.Files[b.Entry])
	for _, name := range slices.Sorted(maps.Keys(b.Sources())) {
		if name != b.Entry {
			fmt.Fprintf(hash, "%q%q", name, b.Files[name])
		}
	}
	fmt.Fprint(hash, tunable.Describe(b.Params))
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// CheckFiles guards against a stored bot that no match could have loaded.
func (b *Bot) CheckFiles() error {
	size := 0
	for _, text := range b.Files {
		size += len(text)
	}
	if len(b.Files) > MaxFiles || size > MaxBytes {
		return fmt.Errorf("%s: %w", wording.Clip(b.Name, 40), errBotTooLarge)
	}
	return tunable.CheckValues(b.Params)
}
