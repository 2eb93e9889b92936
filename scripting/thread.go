package scripting

import (
	"errors"

	lua "github.com/yuin/gopher-lua"
)

// Every protected call runs on a thread of its own, because an error in
// gopher-lua detaches all the locals on its thread from their closures.

const (
	maxIdleThreads = 32
	initialSlots   = 256
)

func (s *Sandbox) newThread() *lua.LState {
	thread := lua.NewState(lua.Options{
		SkipOpenLibs:        true,
		CallStackSize:       MaxCallDepth,
		MinimizeStackMemory: true,
		RegistrySize:        initialSlots,
		RegistryGrowStep:    MaxStackValues / 32,
		RegistryMaxSize:     MaxStackValues,
	})
	if s.state != nil {
		thread.G, thread.Env = s.state.G, s.state.Env
	}
	attachRunner(&s.meter, thread)
	s.memory.credit -= threadBytes
	return thread
}

// borrowThread gives an empty thread, to run on behalf of the caller's.
func (s *Sandbox) borrowThread(caller *lua.LState) *lua.LState {
	m := &s.meter
	if len(m.idle) == 0 {
		m.idle = append(m.idle, s.newThread())
		m.left -= threadCost
	}
	last := len(m.idle) - 1
	thread := m.idle[last]
	m.idle[last] = nil
	m.idle, thread.Parent = m.idle[:last], caller
	return thread
}

func (s *Sandbox) releaseThread(thread *lua.LState) {
	thread.SetTop(0)
	thread.Parent = nil
	if m := &s.meter; len(m.idle) < maxIdleThreads && !thread.Dead {
		m.idle = append(m.idle, thread)
	}
}

// checkNesting bounds the memory of threads that wait for one another.
func checkNesting(L *lua.LState) {
	depth := 0
	for thread := L; thread != nil; thread = thread.Parent {
		depth++
	}
	if depth > MaxNesting {
		L.RaiseError("stack overflow (more than %d nested pcalls and coroutines)", MaxNesting)
	}
}

// attempt makes a call on an empty thread, and leaves its results there.
func (s *Sandbox) attempt(thread *lua.LState, callee lua.LValue, args []lua.LValue) *failure {
	thread.Push(guard)
	thread.Push(callee)
	for _, arg := range args {
		thread.Push(arg)
	}
	err := thread.PCall(len(args)+1, lua.MultRet, nil)
	if err == nil {
		return nil
	}
	raised, _ := errors.AsType[*lua.ApiError](err)
	if failed := carriedBy(raised); failed != nil {
		return failed
	}
	// Only a failure inside guard itself comes this way.
	thread.Dead = true
	return &failure{value: lua.LString(stackOverflow), place: where(thread)}
}

// guard is the bottom frame of every thread. It looks at an error while the
// frames that raised it are still there.
var guard = goFunction(func(s *Sandbox, L *lua.LState) int {
	defer func() {
		if cause := recover(); cause != nil {
			failed := s.examine(L, cause)
			s.tellRaised(L, failed)
			if L.Parent != nil && runnerOf(L.Parent).wantsCalls {
				failed.calls = appendCalls(nil, L, 0)
			}
			// An overflow leaves the stack stretched past its limit, so that thread is not reused.
			L.Dead = L.Dead || failed.overflow
			// Not every panic has detached the dying locals. Raising does that.
			L.Panic = func(*lua.LState) {}
			L.Error(lua.LString(""), 0)
			failed.raise()
		}
	}()
	if arguments := L.GetTop() - 1; !runnerOf(L).callFromGo(arguments, lua.MultRet) {
		L.Call(arguments, lua.MultRet)
	}
	return L.GetTop()
})

// protect calls a function for pcall and xpcall. On success it leaves true and
// the results on the caller's stack, alone.
func (s *Sandbox) protect(L *lua.LState, callee lua.LValue, args []lua.LValue) *failure {
	s.spend(L, protectedCallCost+len(args)/valuesMovedPerInstruction)
	checkNesting(L)
	thread, caller := s.borrowThread(L), runnerOf(L)
	caller.awaited = thread
	failed := s.attempt(thread, callee, args)
	caller.awaited = nil
	if failed == nil {
		L.SetTop(0)
		L.Push(lua.LTrue)
		thread.XMoveTo(L, thread.GetTop())
	}
	s.releaseThread(thread)
	if failed != nil && failed.fatal {
		failed.raise()
	}
	return failed
}

func (s *Sandbox) pcall(L *lua.LState) int {
	var few [4]lua.LValue
	if failed := s.protect(L, L.CheckAny(1), appendArguments(few[:0], L, 2)); failed != nil {
		return give(L, lua.LFalse, failed.value)
	}
	return L.GetTop()
}

func (s *Sandbox) xpcall(L *lua.LState) int {
	handler, caller := L.CheckAny(2), runnerOf(L)
	defer func() { caller.wantsCalls, caller.failedCalls = false, nil }()
	caller.wantsCalls = s.config.Edition >= LibraryEdition
	failed := s.protect(L, L.Get(1), nil)
	if failed == nil {
		return L.GetTop()
	}
	caller.failedCalls = failed.calls
	if s.protect(L, handler, []lua.LValue{failed.value}) != nil {
		return give(L, lua.LFalse, lua.LString("error in error handling"))
	}
	return give(L, lua.LFalse, L.Get(2))
}
