package botcode

import (
	"encoding/json"
	"slices"

	"grimoire/assets/cache"
	"grimoire/assets/source"
	"grimoire/vm"
)

// A programText is a program's own file and, if that is in Lua, its stored compilation.
type programText struct{ file, text, stored string }

// An assembled is what came of a programText.
type assembled struct {
	program *vm.Program
	err     error
	// includes are the other files that assembly asked for, in order.
	includes []include
}

type include struct{ name, text string }

// programs spares each match of a tournament from assembling the same programs again.
var programs = cache.New(8<<20, func(key programText, a assembled) int {
	const bytesPerStatement, bytesPerByte = 512, 8
	bytes := len(key.file) + len(key.text) + len(key.stored)
	for _, included := range a.includes {
		bytes += len(included.text)
	}
	if a.program == nil {
		return bytes * bytesPerByte
	}
	return bytes*bytesPerByte + len(a.program.Statements)*bytesPerStatement
})

func (b *Bot) assemble(file, text string) (*vm.Program, error) {
	isNew := false
	known := programs.Get(programText{file: file, text: text}, func() (a assembled) {
		isNew = true
		a.program, a.err = vm.Options{Read: func(name string) (string, error) {
			text, err := b.Read(name)
			a.includes = append(a.includes, include{name, text})
			return text, err
		}}.Load(file, text)
		return a
	})
	if isNew || known.err == nil && !slices.ContainsFunc(known.includes, b.lacks) {
		return known.program, known.err
	}
	return vm.Options{Read: b.Read}.Load(file, text)
}

// lacks reports whether the bot has any other text for a file, or none.
func (b *Bot) lacks(included include) bool {
	text, err := b.Read(included.name)
	return err != nil || text != included.text
}

func (b *Bot) loadCompiled(file, text, stored string) (*vm.Program, error) {
	known := programs.Get(programText{file, text, stored}, func() (a assembled) {
		a.program, a.err = programOf(file, text, stored)
		return a
	})
	if known.err == nil && !b.holdsSourcesOf(known.program.Compiled) {
		return nil, damagedCompilation(file, "they name a file that the bot lacks")
	}
	return known.program, known.err
}

func programOf(file, text, stored string) (*vm.Program, error) {
	var c compilation
	if err := json.Unmarshal([]byte(stored), &c); err != nil {
		return nil, damagedCompilation(file, err.Error())
	}
	if c.Program == nil {
		place := source.Place{File: c.File, Line: c.Line, Column: c.Column}
		return nil, source.Diagnostics{{Place: place, Message: c.Message}}
	}
	return c.Program.Program(file, text)
}

func damagedCompilation(file, cause string) error {
	message := "its stored instructions are damaged: " + cause
	return source.Diagnostics{{Place: source.Place{File: file}, Message: message}}
}
