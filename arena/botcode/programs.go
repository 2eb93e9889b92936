package botcode

import (
	"encoding/json"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/scripting/minion"
	"grimoire/vm"
)

// ProgramExtensions end the names of minions' programs, in the order in which a name without one is looked for.
// Lua comes first, since assembly of the same name is most likely what it was converted to or from.
var ProgramExtensions = slices.Concat([]string{minion.Extension}, vm.Extensions)

// IsProgram reports whether a file's name is that of a minion's program, in any language.
func IsProgram(name string) bool {
	return minion.IsSource(name) || slices.Contains(vm.Extensions, strings.ToLower(path.Ext(name)))
}

// ProgramFiles lists the files that a program's name may stand for.
func ProgramFiles(name string) (files []string) {
	if IsProgram(name) {
		return []string{name}
	}
	for _, extension := range ProgramExtensions {
		files = append(files, name+extension)
	}
	return files
}

// ProgramName is a program's file without its extension, as summon takes it.
func ProgramName(file string) string {
	if minion.IsSource(file) {
		return file[:len(file)-len(minion.Extension)]
	}
	return strings.TrimSuffix(file, path.Ext(file))
}

// compiledSuffix makes, of the name of a minion in Lua, that of the entry among its bot's Files that holds a
// compilation. No file on disk is read under such a name.
const compiledSuffix = ".compiled"

// A compilation is what came of a minion's Lua. It is stored with the bot, so that a later compiler changes no match.
type compilation struct {
	Program *vm.Compiled `json:"program,omitempty"`
	// If there is no program, these say why.
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Message string `json:"message,omitempty"`
}

func isCompilation(name string) bool { return strings.HasSuffix(name, compiledSuffix) }

// Sources returns the bot's files, without what was compiled from them.
func (b *Bot) Sources() map[string]string {
	sources := maps.Clone(b.Files)
	maps.DeleteFunc(sources, func(name, _ string) bool { return isCompilation(name) })
	return sources
}

// Program loads one of the bot's programs. A mistake in it is a source.Diagnostics.
func (b *Bot) Program(file string) (*vm.Program, error) {
	text, err := b.Read(file)
	if err != nil {
		return nil, err
	}
	if !minion.IsSource(file) {
		return vm.Load(file, text)
	}
	stored, err := b.compile(file, text)
	if err != nil {
		return nil, err
	}
	var c compilation
	if err := json.Unmarshal([]byte(stored), &c); err != nil {
		c = compilation{File: file, Message: "its stored instructions are damaged: " + err.Error()}
	}
	if c.Program == nil {
		place := source.Place{File: c.File, Line: c.Line, Column: c.Column}
		return nil, source.Diagnostics{{Place: place, Message: c.Message}}
	}
	return c.Program.Program(file, text)
}

// compile returns a stored compilation, which it first makes if there is none.
func (b *Bot) compile(file, text string) (stored string, err error) {
	if stored, found := b.Files[file+compiledSuffix]; found {
		return stored, nil
	}
	program, problems := minion.Compile(file, text, minion.Options{Read: b.Read})
	c := compilation{Program: program}
	if program == nil {
		c = compilation{nil, problems[0].File, problems[0].Line, problems[0].Column, problems[0].Message}
	}
	data, err := json.Marshal(c)
	if err != nil {
		return "", err
	}
	return string(data), b.Keep(file+compiledSuffix, string(data))
}

// compileAll compiles each minion in Lua that has been read.
func (b *Bot) compileAll() error {
	for _, file := range slices.Sorted(maps.Keys(b.Files)) {
		if !minion.IsSource(file) {
			continue
		}
		if _, err := b.compile(file, b.Files[file]); err != nil {
			return err
		}
	}
	return nil
}

// CheckProgram returns the errors, or else the warnings, of a program that has some text, whatever is on disk. What it
// requires comes from its folder. The program is nil if it is in Lua and has errors; otherwise see vm.Check.
func CheckProgram(file, text string, options minion.Options) (*vm.Program, source.Diagnostics) {
	if !minion.IsSource(file) {
		return vm.Check(file, text)
	}
	folder, name := filepath.Dir(file), filepath.Base(file)
	if options.Read == nil {
		beside := Nobody(folder)
		options.Read = beside.Read
	}
	compiled, problems := minion.Compile(name, text, options)
	for i := range problems {
		problems[i].File = filepath.Join(folder, filepath.FromSlash(problems[i].File))
	}
	if compiled == nil {
		return nil, problems
	}
	program, err := compiled.Program(name, text)
	if err != nil {
		return nil, source.Diagnostics{source.AsDiagnostic(file, err)}
	}
	return program, problems
}
