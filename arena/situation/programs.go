package situation

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/arena/position"
)

// A Program is the key of an entity that names what it runs.
type Program struct {
	values position.Values
	key    string
}

// Name is a file's path, with or without its extension.
func (p Program) Name() string { return p.values.Text(p.key) }

// Rename changes the situation.
func (p Program) Rename(name string) { p.values.SetText(p.key, name) }

// Programs lists those that a seat's entities name.
func (s *Situation) Programs(seat int) (programs []Program) {
	setup := s.SetupWith(slices.Repeat([]botcode.Bot{botcode.Nobody("")}, len(s.Bots)))
	form := s.Game.Abilities().Situations.Form(&setup)
	for _, e := range s.Position.Entities {
		for _, field := range form.Kinds[e.Kind].Fields {
			if e.Seat == seat && field.Type == position.Program && e.Values.Has(field.Key) {
				programs = append(programs, Program{e.Values, field.Key})
			}
		}
	}
	return programs
}

// LendPrograms gives a seat's bot each program of its entities that it lacks, and that another bot has.
func (s *Situation) LendPrograms(seat int, to, from *botcode.Bot) {
	seen := map[string]bool{}
	for _, program := range s.Programs(seat) {
		name := path.Clean(program.Name())
		if seen[name] {
			continue
		}
		seen[name] = true
		file := fileCalled(name, from)
		if _, err := to.Read(file); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if text, err := from.Read(file); err == nil {
			_ = to.Keep(file, text) // past its limits it still lacks the program, which the check reports
		}
	}
}

// fileCalled adds to a program's name the extension that it has among the files that a bot has read.
func fileCalled(name string, bot *botcode.Bot) string {
	for _, file := range slices.Sorted(maps.Keys(bot.Files)) {
		if extension := path.Ext(file); extension != ".lua" && strings.TrimSuffix(file, extension) == name {
			return file
		}
	}
	return name
}
