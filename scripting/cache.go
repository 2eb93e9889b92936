package scripting

import (
	"sync"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/compile"
	"grimoire/scripting/source"
)

// The cache holds between one and two generations of this much source.
const (
	generationBytes = 2 * source.MaxCodeBytes
	entryBytes      = 1024 // what even an empty file counts for
)

type sourceFile struct{ name, text string }

type compiled struct {
	proto   *lua.FunctionProto
	mistake *source.Diagnostic
}

// A protoCache shares compiled files between sandboxes. A file that goes
// unused for a whole generation is forgotten.
type protoCache struct {
	mutex      sync.Mutex
	young, old map[sourceFile]compiled
	youngBytes int
}

var protos protoCache

func (c *protoCache) compile(file sourceFile) compiled {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	result, found := c.young[file]
	if found {
		return result
	}
	if result, found = c.old[file]; !found {
		result.proto, result.mistake = compile.Chunk(file.name, file.text, operators)
	}
	size := entryBytes + len(file.name) + len(file.text)
	if c.young == nil || c.youngBytes+size > generationBytes {
		c.young, c.old, c.youngBytes = map[sourceFile]compiled{}, c.young, 0
	}
	if size <= generationBytes {
		c.young[file] = result
		c.youngBytes += size
	}
	return result
}

// Check finds a file's syntax error without running anything. Like Lua, it stops at the first.
func Check(file, text string) source.Diagnostics {
	if _, mistake := compile.Chunk(file, text, operators); mistake != nil {
		return source.Diagnostics{*mistake}
	}
	return nil
}
