package scripting

import (
	"errors"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// A meter counts the instructions of one call.
type meter struct {
	sandbox *Sandbox
	// left stays negative once the budget is gone, so every later instruction fails too.
	left int
}

func newMeter(s *Sandbox) meter { return meter{sandbox: s, left: s.config.Budget} }

// A hook is the context of one thread. The machine asks it for Done before
// every instruction, which makes that the place to count, and to pause.
type hook struct {
	*meter
	thread *lua.LState
}

var (
	errBudget = errors.New("out of instructions")
	closed    = func() chan struct{} {
		c := make(chan struct{})
		close(c)
		return c
	}()
)

func (h *hook) Done() <-chan struct{} {
	if s := h.sandbox; s.observer != nil && !h.spent() {
		s.observer.Instruction(s, h.thread)
	}
	if h.left--; h.left < 0 {
		return closed
	}
	return nil
}

func (m *meter) Err() error {
	if m.spent() {
		return errBudget
	}
	return nil
}

func (*meter) Deadline() (time.Time, bool) { return time.Time{}, false }

func (*meter) Value(any) any { return nil }

func (m *meter) spent() bool { return m.left < 0 }

// sandboxOf is nil for a state that is not a sandbox's.
func sandboxOf(L *lua.LState) *Sandbox {
	if h, ok := L.Context().(*hook); ok {
		return h.sandbox
	}
	return nil
}

// Charge takes instructions from the budget, for a Go function that does real
// work. It raises an error that Lua cannot catch when the budget is gone.
func (s *Sandbox) Charge(L *lua.LState, instructions int) {
	if s.meter.left = max(s.meter.left, -1) - max(instructions, 0); s.meter.spent() {
		L.RaiseError("%v", errBudget)
	}
}

// chargeString pays for a string before it is built.
func (s *Sandbox) chargeString(L *lua.LState, length int) {
	checkLength(L, length)
	s.Charge(L, length/bytesCopiedPerInstruction)
}

func checkLength(L *lua.LState, length int) {
	if length > MaxStringBytes {
		L.RaiseError("string is longer than the limit of %d MiB", MaxStringBytes>>20)
	}
}

// chargeScan pays for looking at each byte of a string.
func (s *Sandbox) chargeScan(L *lua.LState, text string) {
	s.Charge(L, len(text)/bytesScannedPerInstruction)
}
