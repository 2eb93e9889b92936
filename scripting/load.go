package scripting

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

func (s *Sandbox) read(file string) (string, error) {
	if s.config.Read == nil {
		return "", fs.ErrNotExist
	}
	return s.config.Read(file)
}

// A Refusal is Config.Read's reason for not even looking for a file, so it costs the bot nothing.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// readProblem leaves out the machine's paths, which the bot must not learn.
func readProblem(file string, err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "no such file"
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return strings.TrimPrefix(err.Error(), file+": ")
}

func (s *Sandbox) compileFile(file, text string) (*lua.LFunction, *source.Diagnostic) {
	s.files[file] = true
	return s.chunkOf(s.memory.compile(sourceFile{file, text}))
}

func (s *Sandbox) chunkOf(result compiled) (*lua.LFunction, *source.Diagnostic) {
	if result.mistake != nil {
		return nil, result.mistake
	}
	return s.state.NewFunctionFromProto(result.proto), nil
}

// syntaxError is a mistake as Lua code sees it, with no column.
func syntaxError(mistake *source.Diagnostic) lua.LString {
	return lua.LString(prefix(source.Place{File: mistake.File, Line: mistake.Line}) + mistake.Message)
}

func (s *Sandbox) loadstring(L *lua.LState) int {
	text := checkText(L, 1)
	return s.giveChunk(L, optionalText(L, 2, text), text)
}

func (s *Sandbox) load(L *lua.LState) int {
	name, reader := optionalText(L, 2, "=(load)"), checkFunction(L, 1)
	var text []byte
	for {
		L.SetTop(0) // the reader may yield, so leave what is held here where a census looks
		give(L, reader, ballast(len(name)+len(text)))
		if failed := s.protect(L, reader, nil); failed != nil {
			return give(L, lua.LNil, failed.value)
		}
		piece := L.Get(2)
		if piece == lua.LNil || piece == lua.LString("") {
			return s.giveChunk(L, name, string(text))
		}
		var ok bool
		text, ok = s.appendText(L, text, piece)
		if !ok {
			return give(L, lua.LNil, lua.LString(prefix(frameAt(L, 1).place())+"reader function must return a string"))
		}
	}
}

// mostPlannedBytes is how much of a bot's loaded text gets steps, which take memory that it is not charged for.
const mostPlannedBytes = 256 << 10

func (s *Sandbox) giveChunk(L *lua.LState, name, text string) int {
	s.spend(L, fileCost+len(text)*loadedByteCost)
	if s.config.Vet != nil {
		if err := s.config.Vet(text); err != nil {
			L.RaiseError("%v", err)
		}
	}
	s.allocate(L, protoBytes+len(text)*compiledBytesPerByte)
	// A census would count cached code once or twice, as the cache pleased.
	chunk, mistake := s.chunkOf(sourceFile{strings.Clone(chunkName(name)), text}.compileAnew())
	if mistake != nil {
		s.spend(L, len(text)*explainedByteCost)
		return give(L, lua.LNil, syntaxError(mistake))
	}
	s.spend(L, namingCost(chunk.Proto))
	if s.memory.plannedBytes+len(text) <= mostPlannedBytes {
		s.memory.plannedBytes += len(text)
		plan(chunk.Proto)
	}
	return give(L, chunk)
}

// Strings lists the string constants of a file. One that does not compile has none.
func Strings(file, text string) []string {
	result := sourceFile{file, text}.compile()
	if result.mistake != nil {
		return nil
	}
	return appendStrings(nil, result.proto)
}

func appendStrings(found []string, proto *lua.FunctionProto) []string {
	for _, constant := range proto.Constants {
		if text, ok := constant.(lua.LString); ok {
			found = append(found, string(text))
		}
	}
	for _, inner := range proto.FunctionPrototypes {
		found = appendStrings(found, inner)
	}
	return found
}

func chunkName(given string) string {
	const longest = 43
	shown := given[:min(len(given), longest)]
	if strings.HasPrefix(given, "=") || strings.HasPrefix(given, "@") {
		return shown[1:]
	}
	shown, _, _ = strings.Cut(shown, "\n")
	if shown != given {
		shown += "..."
	}
	return `[string "` + shown + `"]`
}

// ModuleFile turns "lib.paths" or "lib/paths" into "lib/paths.lua".
func ModuleFile(name string) (string, bool) {
	const longest = 255
	if len(name) > longest {
		return "", false
	}
	path := strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(name, "./"), ".lua"), ".", "/")
	return path + ".lua", fs.ValidPath(path) && !strings.ContainsAny(path, "\\:\x00")
}

func (s *Sandbox) require(L *lua.LState) int {
	name := checkText(L, 1)
	file, ok := ModuleFile(name)
	if !ok {
		L.RaiseError("module '%s' is not a name inside the bot's folder", wording.Clip(name, 80))
	}
	s.readsPresent()
	if s.modules[file] == nil {
		s.modules[file] = s.runModule(L, name, file)
	}
	return give(L, s.modules[file])
}

func (s *Sandbox) runModule(L *lua.LState, name, file string) lua.LValue {
	s.refuseInProbe(L, "load a file")
	if start := slices.Index(s.loading, file); start >= 0 {
		L.RaiseError("files require each other in a cycle: %s -> %s", strings.Join(s.loading[start:], " -> "), file)
	}
	s.spend(L, fileCost)
	text, err := s.read(file)
	if err != nil && s.offered.build != nil && name == s.offered.name {
		return s.offered.build().table
	}
	if err != nil {
		// It may have been read, and found too long.
		if _, refused := errors.AsType[Refusal](err); !refused && !errors.Is(err, fs.ErrNotExist) {
			s.spend(L, source.MaxCodeBytes/bytesScannedPerInstruction)
		}
		L.RaiseError("module '%s' not found: %s: %s", name, file, readProblem(file, err))
	}
	s.chargeScan(L, text)
	chunk, mistake := s.compileFile(file, text)
	if mistake != nil {
		(&failure{value: syntaxError(mistake), place: mistake.Place}).raise()
	}
	defer s.markLoading(file)()
	if result := callForValue(L, chunk, lua.LString(name)); result != lua.LNil {
		return result
	}
	return lua.LTrue
}

// markLoading notes that a file's chunk is running, until done is called.
func (s *Sandbox) markLoading(file string) (done func()) {
	s.observer = s.config.Observer
	s.loading = append(s.loading, file)
	return func() { s.loading = slices.DeleteFunc(s.loading, func(other string) bool { return other == file }) }
}
