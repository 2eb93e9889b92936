package ritual

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/vm"
)

const longestProgramName = 255

// A programFinder finds the programs that one bot summons by name.
type programFinder struct {
	match *match
	bot   *botcode.Bot
	// refused says why each file that is there cannot be run.
	refused map[string]error
}

func (m *match) newProgramFinder(bot *botcode.Bot) programFinder {
	return programFinder{match: m, bot: bot, refused: map[string]error{}}
}

// find returns the file that a name stands for, once it is known to assemble. A mistake in it is a source.Diagnostics.
func (f programFinder) find(name string) (string, error) {
	for _, file := range botcode.ProgramFiles(name) {
		file = path.Clean(file)
		err := f.assemble(file)
		if _, isMistaken := errors.AsType[source.Diagnostics](err); isMistaken || !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	if f.bot.Outside && f.bot.Folder == "" {
		return "", fmt.Errorf(`there is no %s: this bot has no folder here, so send the text in "files"`,
			usualFile(name))
	}
	return "", fmt.Errorf("there is no %s beside %s", usualFile(name), cmp.Or(f.bot.Entry, f.bot.Script, f.bot.Name))
}

// usualFile is the file to name when a program is missing.
func usualFile(name string) string {
	if botcode.IsProgram(name) {
		return name
	}
	return name + vm.Extensions[0]
}

// assemble remembers its failures, since each may take far longer than summon is charged for.
func (f programFinder) assemble(file string) error {
	err := f.refused[file]
	if err == nil {
		if _, err = f.match.machineOf(f.bot, file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			f.refused[file] = err
		}
	}
	return err
}

// layoutOf is that of the memory of a minion in Lua that has been found.
func (f programFinder) layoutOf(file string) *vm.Layout {
	machine, _ := f.match.machineOf(f.bot, file) // find has loaded it
	return layoutOf(machine)
}
