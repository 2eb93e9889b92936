package scripting

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// A Memory limits what the sandboxes of one bot hold together. They must all run on one goroutine.
//
// Like a garbage collector, it adds up what is allocated, and now and then takes
// a census of what is still reachable. Both follow a fixed model of sizes, so a
// bot runs out at the same instruction on every machine.
type Memory struct {
	limit int
	// credit is how much may be allocated before the next census.
	credit int
	// owed is the work of recent censuses, in instructions. Past mayOwe, it costs a call its budget.
	owed, mayOwe int
	exhausted    bool
	sandboxes    []*Sandbox
	// files keeps each file's one compiled form, whatever the process's cache drops meanwhile.
	files map[sourceFile]compiled
	// plannedBytes is how much text from load and loadstring has been given steps.
	plannedBytes int
}

const (
	// censusesPerLimit bounds how often a census comes, and so how far a bot can pass the limit unseen.
	censusesPerLimit = 16
	// freeCensusWork is far more than filling the whole memory owes.
	freeCensusWork = 50 * DefaultBudget
)

// NewMemory returns a memory of limit bytes; 0 means DefaultMemory.
func NewMemory(limit int) *Memory {
	limit = cmp.Or(limit, DefaultMemory)
	return &Memory{
		limit: limit, credit: limit / censusesPerLimit, mayOwe: freeCensusWork, files: map[sourceFile]compiled{},
	}
}

// NewMemoryShare returns one of so many equal parts of DefaultMemory, and room besides for what a game puts there.
// All the parts together may take no more time in censuses than the whole.
func NewMemoryShare(parts, besides int) *Memory {
	m := NewMemory(DefaultMemory/parts + besides)
	m.mayOwe /= parts
	return m
}

// Exhausted reports whether the limit has been passed. Every call fails from then on.
func (m *Memory) Exhausted() bool { return m.exhausted }

func (m *Memory) beginCall(budget int) {
	m.credit -= callBytes
	m.owed -= min(m.owed, budget)
}

func (m *Memory) remove(s *Sandbox) {
	m.sandboxes = slices.DeleteFunc(m.sandboxes, func(other *Sandbox) bool { return other == s })
	if len(m.sandboxes) == 0 {
		clear(m.files)
	}
}

func (m *Memory) compile(file sourceFile) compiled {
	result, found := m.files[file]
	if !found {
		result = file.compile()
		m.files[file] = result
		m.credit -= len(file.text) * compiledBytesPerByte
	}
	return result
}

// compiledBytesPerByte is about the most that source code grows by.
const compiledBytesPerByte = 64

// allocate notes the bytes of values that a Go function is about to make. It
// raises an error that Lua cannot catch when they do not fit.
func (m *meter) allocate(L *lua.LState, bytes int) {
	m.memory.credit -= bytes
	if m.memory.credit < 0 {
		m.takeCensus(L, bytes)
	}
}

func (m *meter) takeCensus(L *lua.LState, wanted int) {
	memory := m.memory
	held, work := memory.count()
	held += wanted
	memory.exhausted = held > memory.limit || m.sandbox.probing()
	// A small heap is counted early, which costs little and ends its lost coroutines.
	const growth = 8
	memory.credit = max(min(growth*held, memory.limit-held), memory.limit/censusesPerLimit)
	// A bot that keeps forcing censuses of a full memory pays with its budget.
	memory.owed += work
	if memory.exhausted || memory.owed > memory.mayOwe {
		m.left = -1
		m.spend(L, 0)
	}
}

// Expect notes the bytes of values that a game builds between calls.
func (s *Sandbox) Expect(bytes int) { s.memory.credit -= bytes }

// Keep tells the census of a value that a game holds on to, and will give to Lua again.
func (s *Sandbox) Keep(value Value) { s.kept = append(s.kept, value.open()) }

// holding tells the census what a Go function has captured, and returns the function.
func holding(function *lua.LFunction, values ...lua.LValue) *lua.LFunction {
	for _, value := range values {
		captured := &lua.Upvalue{}
		captured.SetValue(value)
		function.Upvalues = append(function.Upvalues, captured)
	}
	return function
}

// A ballast stands, in a census, for so many bytes that Go holds. Lua must never see one.
type ballast int

// Type implements lua.LValue.
func (ballast) Type() lua.LValueType { return lua.LTUserData }

func (ballast) String() string { return "ballast" }
