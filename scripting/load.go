package scripting

import (
	"errors"
	"io/fs"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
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
	if s.config.Edition >= LibraryEdition && strings.HasPrefix(text, bytecodeHeader[:4]) {
		return give(L, lua.LNil, lua.LString("bytecode, as from string.dump, is not available: load source instead"))
	}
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
