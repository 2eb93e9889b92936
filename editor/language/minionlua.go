package language

import (
	"fmt"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/editor/buffer"
	"grimoire/scripting"
	compiler "grimoire/scripting/minion"
	"grimoire/vm"
)

// MinionLua is a minion in Lua, or a module that only such minions require. The file is named within its folder.
func MinionLua(file string, folder Folder) Language {
	l := &minionLua{&lua{file: file, known: map[string]Candidate{}}, folder}
	l.offerAll(compiler.API(), "minion")
	for _, c := range vm.Constants {
		l.offer(Candidate{c.Name, Number, Help{Signature: fmt.Sprintf("%s = %d", c.Name, c.Value), Note: c.Group}})
	}
	return l
}

type minionLua struct {
	*lua
	folder Folder
}

const memoryPrefix = "memory."

// skim adds to Lua's outline what the modules offer, and the fields of memory that they and the text name.
func (l *minionLua) skim(text string) Analysis {
	analysis := outline(text)
	named := map[string]bool{}
	addFields := func(fields []word, at func(word) buffer.Position) {
		for _, f := range fields {
			if name := memoryPrefix + f.text; !named[name] {
				named[name] = true
				help := Help{Signature: name, Note: "lasts from tick to tick"}
				analysis.Symbols = append(analysis.Symbols, Symbol{Name: name, At: at(f), Style: Variable, Help: help})
			}
		}
	}
	addFields(analysis.memory, func(f word) buffer.Position { return f.at })
	for _, r := range analysis.requirements {
		file, moduleText, _ := l.folder.module(r.module)
		module := outline(moduleText)
		analysis.Symbols = append(analysis.Symbols, l.folder.exportsAs(r.local, file, module)...)
		addFields(module.memory, func(word) buffer.Position { return r.call.at })
	}
	return analysis
}

// exportsAs returns the functions of the table that a module returns, as those of the local that gets it.
func (f Folder) exportsAs(local word, file string, module Analysis) (exports []Symbol) {
	_, err := f.read(file) // the bundled library has no file to go to
	for _, symbol := range module.Symbols {
		name, isExported := strings.CutPrefix(symbol.Name, module.returned+".")
		if !isExported || local.text == "" {
			continue
		}
		export := Symbol{Name: local.text + "." + name, At: local.at, Style: Function, Help: symbol.Help}
		export.Help.Signature = local.text + strings.TrimPrefix(symbol.Help.Signature, module.returned)
		export.Help.Note = file
		if err == nil {
			export.Elsewhere = source.Place{
				File: f.pathOf(file), Line: symbol.At.Line + 1, Column: symbol.At.Offset + 1,
			}
		}
		exports = append(exports, export)
	}
	return exports
}

func (l *minionLua) Analyse(text string) Analysis {
	analysis, folder := l.skim(text), l.folder.holding(l.file, text)
	analysis.Problems = scripting.Check(l.file, text)
	if len(analysis.Problems) > 0 {
		return analysis
	}
	if compiler.IsSource(l.file) {
		program, problems := folder.compile(l.file)
		if program != nil {
			analysis.Listing = NewListing(program, l.file)
		}
		l.place(&analysis, problems)
	}
	// A function is compiled only where it is called, so a module's mistakes show in the minions that use it.
	user, problems := folder.compileUsers(l.file)
	analysis.Problems = folder.checkParams(l.file, text, merged(analysis.Problems, problems))
	if user != nil {
		analysis.Listing = NewListing(user, l.file)
	}
	return analysis
}

// place gives an analysis a compiler's problems. One in another file is underlined where that file is required.
func (l *minionLua) place(analysis *Analysis, problems source.Diagnostics) {
	for _, problem := range problems {
		if problem.File == l.file {
			analysis.Problems = append(analysis.Problems, problem)
			continue
		}
		if l.folder.Read == nil {
			continue
		}
		echo := source.Diagnostic{
			Place:   source.Place{File: l.file, Line: l.lineRequiring(problem.File, analysis.requirements)},
			Message: fmt.Sprintf("%s:%d: %s", problem.File, problem.Line, problem.Message), Warning: problem.Warning,
		}
		if _, err := l.folder.read(problem.File); err != nil { // it is in the bundled library
			analysis.Problems = append(analysis.Problems, echo)
			continue
		}
		problem.File = l.folder.pathOf(problem.File)
		analysis.Problems = append(analysis.Problems, problem)
		analysis.echoes = append(analysis.echoes, echo)
	}
	if l.folder.Read == nil && analysis.Listing == nil && len(analysis.requirements) > 0 {
		analysis.Problems = nil // code out of a replay comes without its modules
	}
}

func (l *minionLua) lineRequiring(file string, requirements []requirement) int {
	for _, r := range requirements {
		direct, _, _ := l.folder.module(r.module)
		if _, leadsThere := l.folder.reach(direct)[file]; leadsThere || direct == file {
			return r.call.at.Line + 1
		}
	}
	return 1
}

func (f Folder) compile(file string) (*vm.Program, source.Diagnostics) {
	text, err := f.read(file)
	if err != nil {
		return nil, nil //nolint:nilerr // a file that is gone has no problems to show
	}
	return compiler.Check(file, text, compiler.Options{Read: f.read})
}

// compileUsers compiles the minions that require a file. It returns the first that works, and the problems in the file.
func (f Folder) compileUsers(file string) (first *vm.Program, within source.Diagnostics) {
	users, _ := f.minionsUsing(file)
	for _, user := range users {
		program, problems := f.compile(user)
		if first == nil {
			first = program
		}
		within = merged(within, slices.DeleteFunc(problems, func(d source.Diagnostic) bool { return d.File != file }))
	}
	return first, within
}

func merged(problems, more source.Diagnostics) source.Diagnostics {
	for _, problem := range more {
		if !slices.Contains(problems, problem) {
			problems = append(problems, problem)
		}
	}
	return problems
}
