package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/cache"
	"grimoire/assets/source"
	"grimoire/scripting/internal/compile"
)

// cachedBytes is how much source the compiled files that are kept come from.
const cachedBytes = 4 * source.MaxCodeBytes

type sourceFile struct{ name, text string }

type compiled struct {
	proto   *lua.FunctionProto
	mistake *source.Diagnostic
}

// protos shares compiled files between sandboxes.
var protos = cache.New(cachedBytes, func(file sourceFile, _ compiled) int {
	const perFile = 1024
	return perFile + len(file.name) + len(file.text)
})

func (file sourceFile) compile() compiled {
	return protos.Get(file, func() compiled {
		result := file.compileAnew()
		plan(result.proto)
		return result
	})
}

func (file sourceFile) compileAnew() (result compiled) {
	result.proto, result.mistake = compile.Chunk(file.name, file.text, operators)
	return result
}

// Check finds a file's syntax errors without running anything.
func Check(file, text string) source.Diagnostics {
	_, mistake := compile.Chunk(file, text, operators)
	if mistake == nil {
		return nil
	}
	if len(text) <= source.MaxCodeBytes {
		if all := compile.Mistakes(file, text); len(all) > 0 {
			return all
		}
	}
	return source.Diagnostics{*mistake}
}
