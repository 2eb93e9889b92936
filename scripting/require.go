package scripting

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// ModuleFile turns "lib.paths" or "lib/paths" into "lib/paths.lua".
func ModuleFile(name string) (string, bool) {
	const longest = 255
	if len(name) > longest {
		return "", false
	}
	path := strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(name, "./"), ".lua"), ".", "/")
	return path + ".lua", fs.ValidPath(path) && !strings.ContainsAny(path, "\\:\x00")
}

// UsualPath is package.path until a bot changes it.
const UsualPath = "./?.lua;./?/init.lua"

// mostTemplates is how many of the places in a package.path are looked at.
const mostTemplates = 32

// ModuleFiles lists the files that require looks for, in order, under the UsualPath.
func ModuleFiles(name string) []string { return ModuleFilesOn(UsualPath, name) }

// ModuleFilesOn is ModuleFiles for any package.path. It leaves out the places that are not in the bot's folder.
func ModuleFilesOn(searchPath, name string) (files []string) {
	const longestTemplate = 255
	plain, isValid := ModuleFile(name)
	if !isValid {
		return nil
	}
	stem := strings.TrimSuffix(plain, ".lua")
	templates := strings.SplitN(searchPath, ";", mostTemplates+1)
	for _, template := range templates[:min(len(templates), mostTemplates)] {
		if len(template) > longestTemplate || strings.Count(template, "?") > 2 {
			continue
		}
		file := path.Clean(strings.ReplaceAll(strings.ReplaceAll(template, `\`, "/"), "?", stem))
		isInside := fs.ValidPath(file) && !strings.ContainsAny(file, ":\x00")
		if isInside && strings.HasSuffix(file, ".lua") && !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	return files
}

func (s *Sandbox) require(L *lua.LState) int {
	name := checkText(L, 1)
	file, ok := ModuleFile(name)
	if !ok {
		L.RaiseError("module '%s' is not a name inside the bot's folder", wording.Clip(name, 80))
	}
	s.readsPresent()
	if s.config.Edition >= LibraryEdition {
		return give(L, s.requirePackage(L, name))
	}
	if s.modules[file] == nil {
		s.modules[file] = s.runModule(L, name, file)
	}
	return give(L, s.modules[file])
}

// runModule is the require of the FirstEdition.
func (s *Sandbox) runModule(L *lua.LState, name, file string) lua.LValue {
	s.refuseInProbe(L, "load a file")
	s.refuseCycle(L, file)
	s.spend(L, fileCost)
	text, err := s.read(file)
	if err != nil && s.offered.build != nil && name == s.offered.name {
		return s.offered.build().table
	}
	if err != nil {
		s.raiseUnread(L, name, file, err)
	}
	chunk := s.compileModule(L, file, text)
	defer s.markLoading(file)()
	if result := callForValue(L, chunk, lua.LString(name)); result != lua.LNil {
		return result
	}
	return lua.LTrue
}

func (s *Sandbox) refuseCycle(L *lua.LState, file string) {
	if start := slices.Index(s.loading, file); start >= 0 {
		L.RaiseError("files require each other in a cycle: %s -> %s", strings.Join(s.loading[start:], " -> "), file)
	}
}

// isAbsent reports whether an error of Config.Read came before any reading.
func isAbsent(err error) bool {
	_, refused := errors.AsType[Refusal](err)
	return refused || errors.Is(err, fs.ErrNotExist)
}

func (s *Sandbox) raiseUnread(L *lua.LState, name, file string, err error) {
	if !isAbsent(err) { // it may have been read, and found too long
		s.spend(L, source.MaxCodeBytes/bytesScannedPerInstruction)
	}
	L.RaiseError("module '%s' not found: %s: %s", name, file, readProblem(file, err))
}

func (s *Sandbox) compileModule(L *lua.LState, file, text string) *lua.LFunction {
	s.chargeScan(L, text)
	chunk, mistake := s.compileFile(file, text)
	if mistake != nil {
		(&failure{value: syntaxError(mistake), place: mistake.Place}).raise()
	}
	return chunk
}

// markLoading notes that a file's chunk is running, until done is called.
func (s *Sandbox) markLoading(file string) (done func()) {
	s.observer = s.config.Observer
	s.loading = append(s.loading, file)
	return func() { s.loading = slices.DeleteFunc(s.loading, func(other string) bool { return other == file }) }
}
