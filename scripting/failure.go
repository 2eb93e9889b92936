package scripting

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

const stackOverflow = "stack overflow"

// A failure is a Lua error on its way out.
type failure struct {
	value lua.LValue
	place source.Place // where it was raised
	// fatal says that pcall and coroutine.resume must pass it on.
	fatal bool
	// overflow says that the stack ran out.
	overflow bool
	// told says that the observer has seen it.
	told bool
	// calls are those that it ended, innermost first, if an xpcall waits for it.
	calls []tracedCall
}

func (f *failure) Error() string { return describeError(f.value) }

func (f *failure) raise() {
	// An empty StackTrace would make gopher-lua build one, in quadratic time.
	panic(&lua.ApiError{Type: lua.ApiErrorRun, Object: f.value, Cause: f, StackTrace: "-"})
}

// carriedBy finds the failure that raise put in an error, if it did.
func carriedBy(raised *lua.ApiError) *failure {
	if raised == nil {
		return nil
	}
	failed, _ := errors.AsType[*failure](raised.Cause)
	return failed
}

// examine makes a failure of whatever a thread panicked with.
func (s *Sandbox) examine(L *lua.LState, cause any) *failure {
	raised, _ := cause.(*lua.ApiError)
	if failed := carriedBy(raised); failed != nil {
		return failed
	}
	failed := &failure{place: where(L)}
	switch {
	case s.spent():
		return s.outOfBudget(failed.place)
	case raised == nil:
		failed.value = lua.LString(prefix(innermostFrame(L).place()) + describePanic(cause))
	case raised.Object.Type() == lua.LTString:
		s.left -= len(raised.Object.String()) / bytesScannedPerInstruction // it may quote a long key
		failed.value = lua.LString(reword(L, raised.Object.String()))
	default:
		failed.value = raised.Object
	}
	failed.overflow = strings.HasSuffix(failed.Error(), stackOverflow)
	if failed.overflow {
		s.left -= overflowCost
	}
	s.left -= errorCost + wordingCost(L, failed)
	s.memory.credit -= len(failed.Error())
	return failed
}

// wordingCost is the price of an error's text, and of searching a function's notes for the names in it.
func wordingCost(L *lua.LState, failed *failure) int {
	cost := len(failed.Error()) / bytesScannedPerInstruction
	if f := innermostFrame(L); f.isLua() {
		cost += len(f.function.Proto.DbgCalls) / valuesMovedPerInstruction
	}
	return cost
}

// outOfBudget is the failure of a call that has used up its instructions or its memory.
func (s *Sandbox) outOfBudget(at source.Place) *failure {
	message := fmt.Sprintf("%v: one call may run only %d", errBudget, s.config.Budget)
	if memory := s.memory; memory.exhausted {
		message = fmt.Sprintf("out of memory: more than the limit of %d MiB is in use", memory.limit>>20)
	}
	return &failure{value: lua.LString(message), place: at, fatal: true}
}

func describePanic(cause any) string {
	text := fmt.Sprint(cause)
	// The second is gopher-lua tripping over a stack that overflows in a tail call.
	if text == "lua callstack overflow" || strings.HasSuffix(text, "index out of range [-1]") {
		return stackOverflow
	}
	return "internal error: " + text
}

// throw is the function error.
func (s *Sandbox) throw(L *lua.LState) int {
	value, level := L.Get(1), optionalInt(L, 2, 1)
	if text, ok := asText(value); ok && level > 0 {
		s.chargeString(L, len(text))
		value = lua.LString(prefix(s.callerAt(L, level).place()) + text)
	}
	s.spend(L, errorCost)
	(&failure{value: value, place: where(L)}).raise()
	return 0
}

func baseAssert(m *meter, L *lua.LState) int {
	if lua.LVIsFalse(L.CheckAny(1)) {
		message := optionalText(L, 2, "assertion failed!")
		m.chargeString(L, len(message))
		L.RaiseError("%s", message)
	}
	return L.GetTop()
}

// prefix is how an error's text starts.
func prefix(at source.Place) string {
	if at.Line == 0 {
		return ""
	}
	return at.String() + ": "
}

var prefixPattern = regexp.MustCompile(`^(.+?):(\d{1,9}): `)

// diagnose moves the position out of an error's text. An error that was caught
// and raised again has several; the last is where it began.
func (s *Sandbox) diagnose(failed *failure) source.Diagnostic {
	place, message := failed.place, wording.Clip(failed.Error(), 2*MaxLineBytes)
	for {
		found := prefixPattern.FindStringSubmatch(message)
		if found == nil || !s.files[found[1]] {
			return source.Diagnostic{Place: place, Message: wording.Clip(message, MaxLineBytes)}
		}
		line, _ := strconv.Atoi(found[2])
		place, message = source.Place{File: found[1], Line: line}, message[len(found[0]):]
	}
}

// describeError words an error's value without running any Lua.
func describeError(value lua.LValue) string {
	if text, ok := asText(value); ok {
		return text
	}
	if table, ok := value.(*lua.LTable); ok {
		if text, ok := asText(valueAt(table, lua.LString("message"))); ok {
			return text
		}
	}
	return fmt.Sprintf("error object is a %v value", value.Type())
}
