package botcode

import (
	"os"
	"path/filepath"
	"slices"

	"grimoire/assets/source"
	"grimoire/assets/tunable"
)

// A Draft is a file that is being edited, within the bot that it belongs to.
type Draft struct {
	// Bot holds all that it could load. A file with no bot around it is its own.
	Bot Bot
	// File is a key of the bot's Files.
	File string
}

// NewDraft reads the bot around a file that has some text. Unsaved has the text of other files, by their absolute
// paths, which counts in place of the disk's. It may be nil.
func NewDraft(file, text string, unsaved map[string]string) Draft {
	whole, _ := filepath.Abs(file) // with no working folder, there are no other files
	folder, name := Locate(whole)
	bot := Bot{Entry: name, Folder: folder, Files: map[string]string{}}
	for _, entry := range []string{TeamFile, EntryFile} {
		if _, err := os.Stat(filepath.Join(folder, entry)); err == nil {
			bot.Entry = entry
		}
	}
	bot.Overlay(unsaved)
	bot.Files[name] = text
	if _, found := bot.Files[bot.Entry]; !found {
		bot.Files[bot.Entry], _ = readEntry(filepath.Join(folder, bot.Entry)) // its own check tells why not
	}
	_ = bot.ReadAhead() // as in Declarations
	return Draft{bot, name}
}

// Overlay gives the bot those of some texts, by absolute path, that lie in its folder or the workspace's lib.
func (b *Bot) Overlay(texts map[string]string) {
	for path, text := range texts {
		for _, name := range NamesIn(b.Folder, path) {
			if IsScript(name) || name == b.Script {
				b.overlayScript(name, text)
				continue
			}
			b.Files = b.Sources() // what was compiled may have come of the old text
			b.Files[name] = text
		}
	}
}

// Others returns the declarations in the bot's other files. There are none if the bot never loads this one.
func (d Draft) Others() (others []tunable.Declaration) {
	names := d.Bot.declaring()
	if !slices.Contains(names, d.File) {
		return nil
	}
	for _, name := range names {
		if name != d.File {
			others = append(others, ParamsIn(name, d.Bot.Files[name]).Declarations...)
		}
	}
	return others
}

// CheckParams adds the problems of a file's parameters to others found in it, on lines that have no error yet.
// Its arguments are those of NewDraft.
func CheckParams(file, text string, unsaved map[string]string, found source.Diagnostics) source.Diagnostics {
	if own := ParamsIn(filepath.Base(file), text); len(own.Declarations)+len(own.Problems) == 0 {
		return found
	}
	d := NewDraft(file, text, unsaved)
	if !IsProgram(d.File) && slices.ContainsFunc(d.Bot.reachable(), d.Bot.definesParam) {
		return found
	}
	own := ParamsIn(d.File, text)
	_, conflicts := tunable.Merge(append(d.Others(), own.Declarations...))
	for _, problem := range slices.Concat(own.Problems, conflicts) {
		isTold := func(told source.Diagnostic) bool { return told.Line == problem.Line && !told.Warning }
		if problem.File == d.File && !slices.ContainsFunc(found, isTold) {
			problem.File = file
			found = append(found, problem)
		}
	}
	return found
}
