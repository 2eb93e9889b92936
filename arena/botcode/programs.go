package botcode

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"regexp"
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

// IsLuaProgram reports whether a file's name is that of a minion in Lua.
func IsLuaProgram(name string) bool { return minion.IsSource(name) }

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
	// tuning comes last, where tuningOf looks for it.
	tuning
}

func isCompilation(name string) bool { return strings.HasSuffix(name, compiledSuffix) }

// Sources returns the bot's files, without what was compiled from them.
func (b *Bot) Sources() map[string]string {
	sources := maps.Clone(b.Files)
	maps.DeleteFunc(sources, func(name, _ string) bool { return isCompilation(name) })
	return sources
}

// HasCompilations reports whether any of the bot's minions in Lua has been compiled.
func (b Bot) HasCompilations() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(b.Files)), isCompilation)
}

// Program loads one of the bot's programs. A mistake in it is a source.Diagnostics.
func (b *Bot) Program(file string) (*vm.Program, error) {
	text, err := b.Read(file)
	if err == nil {
		err = b.checkParams(file, text)
	}
	if err != nil {
		return nil, err
	}
	if !minion.IsSource(file) {
		return b.assemble(file, text)
	}
	stored, err := b.compile(file)
	if err != nil {
		return nil, err
	}
	return b.loadCompiled(file, text, stored)
}

// holdsSourcesOf keeps a stranger's compilation from sending a log or a debugger to any other file.
func (b *Bot) holdsSourcesOf(program *vm.Compiled) bool {
	isAstray := func(o vm.Origin) bool {
		_, isOwn := b.Files[o.File]
		_, isBundled := program.Library[o.File]
		return o.File != "" && !isOwn && !isBundled
	}
	return !slices.ContainsFunc(program.Origins, isAstray) &&
		!slices.ContainsFunc(program.Frames, func(f vm.Frame) bool { return isAstray(f.Call) })
}

// RivalsFolder holds copies of other bots' files, each bot's in a folder of its own.
const RivalsFolder = "rivals"

var inRivalCopy = regexp.MustCompile(`^(.*/)?` + RivalsFolder + `/[^/]+/`)

// compileWith finds the modules of a program that was copied from a rival within that copy.
func compileWith(read func(string) (string, error), file, text string) compilation {
	root := inRivalCopy.FindString(file)
	modules := map[string]string{}
	program, problems := minion.Compile(file, text, minion.Options{Read: func(name string) (string, error) {
		text, err := read(root + name)
		if err == nil {
			modules[name] = root + name
		}
		return text, err
	}})
	pathOf := func(name string) string { return cmp.Or(modules[name], name) }
	if program == nil {
		first := problems[0]
		return compilation{File: pathOf(first.File), Line: first.Line, Column: first.Column, Message: first.Message}
	}
	for i, origin := range program.Origins {
		program.Origins[i].File = pathOf(origin.File)
	}
	for i, frame := range program.Frames {
		program.Frames[i].Call.File = pathOf(frame.Call.File)
	}
	return compilation{Program: program}
}

// FilesOf returns the text of a program, and of each of the bot's files that it requires or includes.
func (b *Bot) FilesOf(program string) map[string]string {
	files := map[string]string{}
	read := func(name string) (string, error) {
		text, err := b.Read(name)
		if err == nil {
			files[name] = text
		}
		return text, err
	}
	if text, err := read(program); err == nil && minion.IsSource(program) {
		compileWith(read, program, text)
	} else if err == nil {
		_, _ = vm.Options{Read: read}.Load(program, text) // one with a mistake needs its files too
	}
	return files
}

// Lend gives another bot one of this one's programs, with those of its files that the other lacks.
// Past the other's limits it is still lacking, which a match reports.
func (b *Bot) Lend(program string, to *Bot) {
	files := b.FilesOf(program)
	if _, found := files[program]; found && minion.IsSource(program) {
		// Compiled there, it would take any module of the same name from the other bot.
		if stored, err := b.compile(program); err == nil {
			files[program+compiledSuffix] = untuned(stored)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if _, err := to.Read(name); errors.Is(err, fs.ErrNotExist) {
			_ = to.Keep(name, files[name])
		}
	}
}

// compileAll compiles each minion in Lua that has been read.
func (b *Bot) compileAll() error {
	for _, file := range slices.Sorted(maps.Keys(b.Files)) {
		if !minion.IsSource(file) {
			continue
		}
		if _, err := b.compile(file); err != nil {
			return err
		}
	}
	return nil
}

// CheckProgram returns the errors, or else the warnings, of a program that has some text, whatever is on disk. What it
// requires comes from its folder. The program is nil if it is in Lua and has errors; otherwise see vm.Check.
func CheckProgram(file, text string, options minion.Options) (*vm.Program, source.Diagnostics) {
	if !minion.IsSource(file) {
		return vm.Options{Read: IncludesFor(file)}.Check(file, text)
	}
	folder, name := Locate(file)
	if options.Read == nil {
		beside := Nobody(folder)
		options.Read = beside.Read
	}
	program, problems := minion.Check(name, text, options)
	for i := range problems {
		problems[i].File = PathIn(folder, problems[i].File)
	}
	return program, problems
}
