package situation

import (
	"errors"
	"io/fs"
	"path"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/position"
)

// A Program is the key of an entity that names what it runs.
type Program struct {
	// Values are all those of the entity.
	Values position.Values
	key    string
}

// Name is a file's path, with or without its extension.
func (p Program) Name() string { return p.Values.Text(p.key) }

// Rename changes the situation.
func (p Program) Rename(name string) { p.Values.SetText(p.key, name) }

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
		files := botcode.ProgramFiles(name)
		isOwn := func(file string) bool {
			_, err := to.Read(file)
			return !errors.Is(err, fs.ErrNotExist)
		}
		if slices.ContainsFunc(files, isOwn) {
			continue
		}
		// A name with no extension stands only for a file that the other bot has read.
		isMeant := func(file string) bool { return file == name || from.Files[file] != "" }
		if i := slices.IndexFunc(files, isMeant); i >= 0 {
			from.Lend(files[i], to)
		}
	}
}
