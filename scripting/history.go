package scripting

import (
	"math/rand/v2"
	"runtime/metrics"
	"slices"
	"sort"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
	"grimoire/scripting/internal/sealed"
)

// A History notes how a sandbox's values change, so that a debugger can see them as they were at an earlier mark.
// The sandbox never runs on from there, so a history cannot change what a bot does.
//
// It keeps only the latest marks. How many depends on the process's allocations, and so differs between runs.
type History struct {
	sandbox *Sandbox
	// now is the number of the next mark, and so of the first that sees a change made meanwhile.
	now  int
	eras []*era
	// era is the last of eras.
	*era
	// unweighed is roughly the work done since the era was last weighed, and left the budget at the last mark.
	unweighed, left int

	// watched holds the captured variables that may change before the next mark.
	watched   []watchedVariable
	isWatched map[*lua.Upvalue]bool
	random    rand.PCG
	// newest is a table that no mark has seen.
	newest *lua.LTable

	// aside is room for Look.
	aside []setAside[inside.Table]

	// The last instruction.
	thread *lua.LState
	last   compile.Instruction
	// setting is the variable that it is about to set, or nil.
	setting *lua.Upvalue
}

// An era is some marks that are forgotten together.
type era struct {
	first int
	// began is what the process had allocated by then, and bytes what it has since. That covers both the
	// history's own notes, and the garbage that they keep alive.
	began, bytes int
	// copiedBytes is the part of that which any era would need.
	copiedBytes int

	tables       map[*lua.LTable]*tableLog
	variables    map[*lua.Upvalue]trail[lua.LValue]
	environments map[*lua.LFunction]trail[*lua.LTable]
	randoms      trail[rand.PCG]
}

// The bounds of a history. That on tables keeps Look quick.
const (
	mostEras  = 16
	eraBytes  = 16 << 20
	eraTables = 8000
)

// A trail is the values that something has lost, in order.
type trail[T any] []lost[T]

type lost[T any] struct {
	// mark is the first that did not see the value.
	mark  int
	value T
}

// at gives the value at a mark, unless it outlasted the trail.
func (t trail[T]) at(mark int) (value T, found bool) {
	if i := sort.Search(len(t), func(i int) bool { return t[i].mark > mark }); i < len(t) {
		return t[i].value, true
	}
	return value, false
}

type watchedVariable struct {
	variable *lua.Upvalue
	value    lua.LValue
}

// NewHistory starts a history, in place of any other. It must be told of every instruction from here on.
func (s *Sandbox) NewHistory() *History {
	s.history = &History{sandbox: s, isWatched: map[*lua.Upvalue]bool{}, random: s.random}
	s.history.beginEra()
	return s.history
}

// Close stops the noting.
func (h *History) Close() { h.sandbox.history = nil }

// Instruction comes before each one that a thread runs.
func (h *History) Instruction(running Thread) {
	thread := sealed.OpenThread(sealed.Thread(running))
	frame := inside.Running(thread)
	if thread != h.thread || h.last.Op == lua.OP_CLOSURE {
		for _, variable := range inside.CapturedOn(thread) {
			h.watch(variable)
		}
	} else if h.last.Op == lua.OP_NEWTABLE && frame.Pc > 1 { // unless it failed, and this is the next call
		h.newest, _ = inside.Register(thread, frame, h.last.A).(*lua.LTable)
	}
	h.thread = thread
	h.last = compile.Decode(frame.Word())
	h.setting = nil
	switch h.last.Op {
	case lua.OP_SETUPVAL:
		h.setting = frame.Fn.Upvalues[h.last.B]
		h.watch(h.setting)
	case lua.OP_SETLIST: // nothing can reach a table while its constructor runs, so its changes so far do not matter
		if table, _ := inside.Register(thread, frame, h.last.A).(*lua.LTable); table != h.newest {
			delete(h.tables, table)
		}
	}
}

func (h *History) watch(variable *lua.Upvalue) {
	if !h.isWatched[variable] {
		h.isWatched[variable] = true
		h.watched = append(h.watched, watchedVariable{variable, variable.Value()})
	}
}

// Mark makes the present one that Look can return to. Marks count from 0.
func (h *History) Mark() {
	h.noteVariables()
	if random := h.sandbox.random; random != h.random {
		h.randoms = append(h.randoms, lost[rand.PCG]{h.now, h.random})
		h.random = random
	}
	h.newest = nil
	h.weigh()
	h.now++
}

// noteVariables goes on watching those that still lie in a register, which any instruction may write.
func (h *History) noteVariables() {
	open := h.watched[:0]
	for _, w := range h.watched {
		value := w.variable.Value()
		if !inside.Same(value, w.value) {
			h.variables[w.variable] = append(h.variables[w.variable], lost[lua.LValue]{h.now, w.value})
		}
		if w.variable.IsClosed() && w.variable != h.setting {
			delete(h.isWatched, w.variable)
		} else {
			open = append(open, watchedVariable{w.variable, value})
		}
	}
	h.watched = open
}

// Earliest is the first mark that has not been forgotten.
func (h *History) Earliest() int { return h.eras[0].first }

// weigh begins another era when this one is full.
func (h *History) weigh() {
	const workPerMark, workPerWeighing = 32, 16_000
	left := h.sandbox.left
	h.unweighed += workPerMark + max(h.left-left, left-h.left)
	h.left = left
	if h.unweighed < workPerWeighing {
		return
	}
	h.unweighed = 0
	h.bytes = allocatedBytes() - h.began
	if h.bytes < eraBytes+2*h.copiedBytes && len(h.tables) < eraTables {
		return
	}
	for len(h.eras) >= mostEras || len(h.eras) > 1 && h.totalBytes() > mostEras*eraBytes {
		h.eras = slices.Delete(h.eras, 0, 1)
	}
	h.beginEra()
}

func (h *History) totalBytes() (total int) {
	for _, e := range h.eras {
		total += e.bytes
	}
	return total
}

func (h *History) beginEra() {
	h.era = &era{
		first: h.now, began: allocatedBytes(), tables: map[*lua.LTable]*tableLog{},
		variables: map[*lua.Upvalue]trail[lua.LValue]{}, environments: map[*lua.LFunction]trail[*lua.LTable]{},
	}
	h.eras = append(h.eras, h.era)
	h.noteGameTables()
}

func allocatedBytes() int {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64())
}

func (h *History) noteEnvironment(function *lua.LFunction) {
	if h != nil {
		h.environments[function] = append(h.environments[function], lost[*lua.LTable]{h.now, function.Env})
	}
}
