package scripting

import (
	"iter"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Each coroutine runs on a goroutine, so it can yield from inside pcall, a
// metamethod or a comparator. gopher-lua's own corrupt their stack there.

// A routine is a coroutine, and the value that Lua holds for it.
type routine struct {
	status status
	body   lua.LValue
	thread *lua.LState // nil before it starts and after it ends
	// values are on their way in or out.
	values []lua.LValue
	failed *failure

	proceed func() (struct{}, bool)
	pause   func(struct{}) bool
	abandon func()
}

func (*routine) Type() lua.LValueType { return lua.LTThread }

func (*routine) String() string { return "thread" }

type status string

const (
	suspended status = "suspended"
	running   status = "running"
	normal    status = "normal"
	dead      status = "dead"
)

type coroutines struct {
	current *routine
	started []*routine
}

// abandon ends the goroutines of the chosen coroutines, and forgets those that have ended.
func (c *coroutines) abandon(chosen func(*routine) bool) {
	c.started = slices.DeleteFunc(c.started, func(r *routine) bool {
		if r.status == suspended && chosen(r) {
			r.abandon()
		}
		return r.status == dead
	})
}

func (s *Sandbox) start(r *routine) {
	r.thread = s.borrowThread(nil)
	r.proceed, r.abandon = iter.Pull(func(pause func(struct{}) bool) {
		r.pause = pause
		r.failed = s.attempt(r.thread, r.body, r.values)
		r.values = appendArguments(r.values[:0], r.thread, 1)
		s.releaseThread(r.thread)
		r.status = dead
		r.body = nil
		r.thread = nil
	})
	// Dropping the ended ones whenever the list is full takes constant time on average.
	c := &s.coroutines
	if len(c.started) == cap(c.started) {
		c.abandon(func(*routine) bool { return false })
		c.started = slices.Grow(c.started, len(c.started))
	}
	c.started = append(c.started, r)
}

// switchTo runs a coroutine, with the arguments from first on, until it yields or ends.
func (s *Sandbox) switchTo(L *lua.LState, co *routine, first int) *failure {
	s.readsPresent()
	if co.status != suspended {
		return &failure{value: lua.LString("cannot resume " + co.status + " coroutine"), place: where(L)}
	}
	s.refuseInProbe(L, "resume a coroutine")
	s.spend(L, switchCost+L.GetTop()/valuesMovedPerInstruction)
	checkNesting(L)
	if co.thread == nil {
		s.start(co)
	}
	resumer := s.coroutines.current
	if resumer != nil {
		resumer.status = normal
	}
	co.values = appendArguments(co.values[:0], L, first)
	co.thread.Parent = L
	co.status, s.coroutines.current = running, co
	if _, yielded := co.proceed(); yielded {
		co.status, co.thread.Parent = suspended, nil
	}
	s.coroutines.current = resumer
	if resumer != nil {
		resumer.status = running
	}
	if co.failed != nil && co.failed.fatal {
		co.failed.raise()
	}
	return co.failed
}

func (s *Sandbox) newCoroutine(L *lua.LState) *routine {
	body, ok := L.Get(1).(*lua.LFunction)
	if !ok || body.IsG {
		L.ArgError(1, "Lua function expected")
	}
	s.spend(L, coroutineCost)
	s.allocate(L, routineBytes)
	return &routine{status: suspended, body: body}
}

func checkCoroutine(L *lua.LState) *routine {
	co, ok := L.Get(1).(*routine)
	if !ok {
		L.ArgError(1, "coroutine expected")
	}
	return co
}

func (s *Sandbox) create(L *lua.LState) int { return give(L, s.newCoroutine(L)) }

func (s *Sandbox) resume(L *lua.LState) int {
	co := checkCoroutine(L)
	if failed := s.switchTo(L, co, 2); failed != nil {
		return give(L, lua.LFalse, failed.value)
	}
	return give(L, lua.LTrue) + give(L, co.values...)
}

func (s *Sandbox) wrap(L *lua.LState) int {
	co := s.newCoroutine(L)
	return give(L, holding(goFunction(func(s *Sandbox, L *lua.LState) int {
		if failed := s.switchTo(L, co, 1); failed != nil {
			if text, ok := asText(failed.value); ok {
				s.chargeString(L, len(text))
				failed.value = lua.LString(prefix(frameAt(L, 1).place()) + text)
			}
			failed.raise()
		}
		return give(L, co.values...)
	}), co))
}

func (s *Sandbox) yield(L *lua.LState) int {
	if s.coroutines.current == nil {
		L.RaiseError("attempt to yield from outside a coroutine")
	}
	r := s.coroutines.current
	r.values = appendArguments(r.values[:0], L, 1)
	if !r.pause(struct{}{}) {
		(&failure{value: lua.LString("abandoned"), fatal: true, told: true}).raise()
	}
	return give(L, r.values...)
}

func (s *Sandbox) status(L *lua.LState) int {
	s.readsPresent()
	return giveText(L, string(checkCoroutine(L).status))
}

func (s *Sandbox) running(L *lua.LState) int {
	if s.coroutines.current == nil {
		return give(L, lua.LNil)
	}
	return give(L, s.coroutines.current)
}
