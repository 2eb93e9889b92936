package minion

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/assets"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
	"grimoire/scripting/internal/compile"
	"grimoire/scripting/minion/internal/ir"
)

// sources are the files of one program.
type sources struct {
	read  func(file string) (string, error)
	files map[string]*sourceFile
	// library has the text of those that are bundled.
	library map[string]string
	bytes   int
}

type sourceFile struct {
	name  string
	lines []string
	// chunk is the file as the body of a function.
	chunk *ast.FunctionExpr
}

func (s *sources) add(name, text string) *sourceFile {
	s.bytes += len(text)
	if s.bytes > MaxBytes {
		ir.Origin{File: name}.Refuse("a minion's Lua may be at most %d KiB", MaxBytes>>10)
	}
	statements, mistake := compile.Parse(name, text)
	if mistake != nil {
		panic(ir.Refusal{Diagnostic: *mistake})
	}
	lines := strings.Split(strings.TrimRight(text, " \t\r\n"), "\n")
	file := &sourceFile{name, lines, &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: statements}}
	file.chunk.SetLastLine(len(lines))
	s.files[name] = file
	return file
}

// ModuleFiles lists the files that require looks for under a name, in order. There are none for a name that leads
// out of the bot's folder.
func ModuleFiles(name string) []string {
	plain, isValid := scripting.ModuleFile(strings.TrimSuffix(strings.TrimSuffix(name, ".lua"), ".minion"))
	if !isValid {
		return nil
	}
	stem := strings.TrimSuffix(plain, path.Ext(plain))
	return []string{stem + Extension, plain, stem + "/init.lua"}
}

// module finds what require names: NAME.minion.lua or NAME.lua in the bot's folder, or else in the bundled library.
func (s *sources) module(name string, at ir.Origin) *sourceFile {
	files := ModuleFiles(name)
	if files == nil {
		at.Refuse("%q is not a name inside the bot's folder", wording.Clip(name, 80))
	}
	own, plain := files[0], files[1]
	for _, file := range files {
		if known := s.files[file]; known != nil {
			return known
		}
		if s.read == nil {
			continue
		}
		if text, err := s.read(file); err == nil {
			return s.add(file, text)
		} else if !errors.Is(err, fs.ErrNotExist) {
			at.Refuse("%v", err)
		}
	}
	text, found := assets.MinionLibrary(own)
	if !found {
		at.Refuse("there is no %s or %s in the bot's folder", own, plain)
	}
	return s.addBundled(own, text)
}

func (s *sources) addBundled(name, text string) *sourceFile {
	s.library[name] = text
	return s.add(name, text)
}

func (s *sources) line(file string, number int) string {
	if f := s.files[file]; f != nil && number >= 1 && number <= len(f.lines) {
		return f.lines[number-1]
	}
	return ""
}

// underline gives a problem that has only a line the extent of that line's text, since the parser keeps no columns.
func (s *sources) underline(problem *source.Diagnostic) {
	if line := s.line(problem.File, problem.Line); problem.Column == 0 && line != "" {
		problem.Column = len(line) - len(strings.TrimLeft(line, " \t")) + 1
		problem.Length = utf8.RuneCountInString(strings.TrimSpace(line))
	}
}

// require writes out a module's statements, the first time, and gives what they return.
func (t *translator) require(arguments values) values {
	name, isText := arguments.at(0).asText()
	if !isText {
		t.At.Refuse(`require takes a name that is written out, as in require("tactics")`)
	}
	if library := globals()[name]; library != nil && library.record != nil && library.record.isLibrary {
		return one(*library)
	}
	file := t.sources.module(name, t.At)
	result, isKnown := t.modules[file]
	switch {
	case isKnown && result == nil:
		t.At.Refuse("%s requires itself", file.name)
	case isKnown:
		return one(*result)
	case t.region != 0:
		t.At.Refuse("require must come at the top of a file, outside any if, loop or function")
	}
	t.modules[file] = nil
	returned := t.runFile(file)
	t.modules[file] = new(boolean(true))
	if len(returned.list) > 0 {
		t.modules[file] = &returned.list[0]
	}
	return one(*t.modules[file])
}

// runFile writes out a file's statements, and gives what they return.
func (t *translator) runFile(file *sourceFile) values {
	return t.inline(&function{name: file.name, definition: file.chunk, file: file.name}, values{},
		func(translate func()) { translate() })
}
