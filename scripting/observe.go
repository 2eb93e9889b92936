package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting/internal/inside"
	"grimoire/scripting/internal/sealed"
)

// A Thread is one of a sandbox's stacks of calls. Only package debug can look into it.
type Thread sealed.Thread

func sealThread(L *lua.LState) Thread { return Thread(sealed.SealThread(L)) }

// An Observer sees a sandbox run. It may block, which pauses the bot, and may Probe meanwhile.
type Observer interface {
	// Instruction comes before each one that a thread runs.
	Instruction(s *Sandbox, thread Thread)
	// Raised comes once for each error, while the frames that raised it are still there.
	Raised(s *Sandbox, thread Thread, problem source.Diagnostic, caught bool)
}

// Budget is how many instructions one call may run.
func (s *Sandbox) Budget() int { return s.config.Budget }

// Used is how much of its budget the running call, or the last, has spent.
func (s *Sandbox) Used() int { return s.config.Budget - max(s.left, 0) }

// Abandon makes the running call fail at its next instruction.
func (s *Sandbox) Abandon() { s.left = -1 }

// Skim runs the rest of this call at full speed. The observer hears no more of it, but for files that are loaded.
func (s *Sandbox) Skim() {
	if len(s.loading) == 0 {
		s.observer = nil
	}
}

// Owns reports whether a chunk's name is that of one of the bot's files, and not of code from loadstring.
func (s *Sandbox) Owns(chunk string) bool { return s.files[chunk] }

func (s *Sandbox) tellRaised(L *lua.LState, failed *failure) {
	if s.observer != nil && !failed.told {
		failed.told = true
		s.observer.Raised(s, sealThread(L), s.diagnose(failed), !failed.fatal && willBeCaught(L))
	}
}

// willBeCaught reports whether a pcall, xpcall or resume waits for a thread.
func willBeCaught(L *lua.LState) bool {
	for thread := L.Parent; thread != nil; thread = thread.Parent {
		if catchers[inside.Running(thread).Fn] {
			return true
		}
	}
	return false
}

var catchers = map[*lua.LFunction]bool{}

// catching marks a library function that stops errors.
func catching(function *lua.LFunction) *lua.LFunction {
	catchers[function] = true
	return function
}
