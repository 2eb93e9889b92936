// Package scripting runs strangers' Lua 5.1 with no access to the machine, under
// a budget of instructions, and with the same results in every process.
//
// It takes gopher-lua's machine, tables and parser. The code generator and the
// standard library are its own, because gopher-lua's give wrong answers.
//
// Start with [New], which makes a [Sandbox]. A game adds to its [Sandbox.Globals],
// then [Sandbox.Load] runs the bot's file and [Sandbox.Call] one of its functions.
// [Check] finds mistakes in a file without running it.
//
// No type of gopher-lua's leaves this package, because some of their methods
// would crash on a sandbox's tables. Go sees a [Value] or a [Table], and a
// Go function is given a [Call]. A [Layout] makes many like tables quickly.
// An [Entry] describes a name of the [Library] or of a game's API to editors.
// An [Observer], [Sandbox.Probe] and a [History] are what package debug is built on.
//
// Every instruction and byte that Lua uses is counted by a fixed model, and a
// stored match depends on those counts. So a Go function must pay for its work
// with [Call.Charge] and [Call.Allocate], and the prices must never change.
// Values that Go makes between calls are counted with [Sandbox.Expect], and those
// that it holds on to with [Sandbox.Keep].
package scripting

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting/internal/inside"
)

// Config is what a sandbox gets from outside.
type Config struct {
	// Edition chooses the library. One that is not known yet counts as the current.
	Edition Edition
	// Read gives the decoded text of one of the bot's files, by slash path
	// relative to its folder. It wraps fs.ErrNotExist when there is no such file.
	Read func(name string) (string, error)
	// Vet, unless nil, sees the code given to load and loadstring. Its error is raised in place of compiling that.
	Vet func(code string) error
	// Seed starts math.random.
	Seed [2]uint64
	// Budget is how many instructions one call may run; 0 means DefaultBudget.
	Budget int
	// Memory is shared by the sandboxes of one bot. If nil, the sandbox has DefaultMemory to itself.
	Memory *Memory
	// Print receives each printed line. If nil, lines are dropped.
	Print func(text string, at source.Place)
	// Observer, unless nil, sees every instruction.
	Observer Observer
}

// A Sandbox is one bot's Lua world. Make all its calls, Close included, on one goroutine.
type Sandbox struct {
	meter
	blownBudgets int
	config       Config
	random       rand.PCG
	observer     Observer
	journal      *journal  // nil but during a Probe
	lookBack     *lookBack // nil but during a History's Look

	state      *lua.LState
	globals    *lua.LTable
	calls      []*lua.LState // the threads of the calls under way
	kept       []lua.LValue
	displaced  *unlisted // nil unless Lua has set a metatable in its place
	coroutines coroutines

	mainFile   string
	files      map[string]bool // the names of the bot's files that have been compiled
	modules    map[string]lua.LValue
	offered    offer
	standIn    standIn
	loading    []string // the files whose chunks are running, outermost first
	identities map[lua.LValue]int

	packages  packages
	unwritten unwritten
	// elapsed is the instructions of all the calls that have ended.
	elapsed int
}

// New makes a sandbox that holds only the Library.
func New(config Config) *Sandbox {
	config.Budget = cmp.Or(config.Budget, DefaultBudget)
	config.Edition = min(max(config.Edition, FirstEdition), CurrentEdition)
	s := &Sandbox{
		config:     config,
		observer:   config.Observer,
		files:      map[string]bool{},
		modules:    map[string]lua.LValue{},
		identities: map[lua.LValue]int{},
	}
	if config.Memory == nil {
		config.Memory = NewMemory(0)
	}
	s.meter = meter{sandbox: s, left: config.Budget, memory: config.Memory, patterns: patternCache{}}
	config.Memory.sandboxes = append(config.Memory.sandboxes, s)
	s.random.Seed(config.Seed[0], config.Seed[1])
	s.state = s.newThread()
	s.state.G.MainThread = s.state
	s.idle = append(s.idle, s.state)
	s.install()
	s.globals = s.state.G.Global
	return s
}

// Globals is for a game to add its API to.
func (s *Sandbox) Globals() Table { return Table{s.globals} }

// Load runs the bot's main chunk under the budget. An error is a source.Diagnostic.
func (s *Sandbox) Load(file string) error {
	s.mainFile = file
	text, err := s.read(file)
	if err != nil {
		return source.Diagnostic{Place: source.Place{File: file}, Message: readProblem(file, err)}
	}
	chunk, mistake := s.compileFile(file, text)
	if mistake != nil {
		return *mistake
	}
	defer s.markLoading(file)()
	_, err = s.run(chunk, nil)
	return err
}

// Call calls a global function under a fresh budget and gives its first result.
// An error is a source.Diagnostic, and leaves the sandbox usable.
func (s *Sandbox) Call(function string, args ...Value) (Value, error) {
	var few [2]lua.LValue
	result, err := s.callGlobal(function, appendOpened(few[:0], args)...)
	return seal(result), err
}

// CallName is a quicker Call, with no arguments or result.
func (s *Sandbox) CallName(function *Name) (err error) {
	globals := inside.TableOf(s.globals)
	if i := globals.FindHinted(&function.key, &function.hint); i >= 0 && globals.Values[i].Type() == lua.LTFunction {
		_, err = s.run(globals.Values[i], nil)
	} else {
		_, err = s.callGlobal(function.key.Value.String())
	}
	return err
}

func (s *Sandbox) callGlobal(function string, args ...lua.LValue) (lua.LValue, error) {
	callee := valueAt(s.globals, lua.LString(function))
	if callee.Type() != lua.LTFunction && s.state.GetMetaField(callee, "__call") == lua.LNil {
		return lua.LNil, s.notAFunction(function, callee)
	}
	return s.run(callee, args)
}

func (s *Sandbox) notAFunction(name string, value lua.LValue) source.Diagnostic {
	message := fmt.Sprintf("no global function %q is defined", name)
	if value != lua.LNil {
		message = fmt.Sprintf("global %q is a %v, not a function", name, value.Type())
	}
	return source.Diagnostic{Place: s.fallbackPlace(), Message: message}
}

func (s *Sandbox) run(callee lua.LValue, args []lua.LValue) (lua.LValue, error) {
	s.observer = s.config.Observer
	s.history.noteGameTables()
	memory := s.memory
	if memory.exhausted {
		return lua.LNil, s.diagnose(s.outOfBudget(s.fallbackPlace()))
	}
	memory.beginCall(s.config.Budget)
	thread := s.borrowThread(nil)
	s.left = s.config.Budget
	s.calls = append(s.calls, thread)
	defer func() {
		s.calls = s.calls[:len(s.calls)-1]
		s.releaseThread(thread)
	}()
	failed := s.attempt(thread, callee, args)
	s.elapsed += s.Used()
	if s.unwritten.isBegun {
		s.endLine()
	}
	if failed == nil && s.spent() { // a game's own protected call may have hidden it
		failed = s.outOfBudget(s.fallbackPlace())
	}
	if s.spent() && !memory.exhausted {
		s.blownBudgets++
	}
	if failed != nil {
		return lua.LNil, s.diagnose(failed)
	}
	return thread.Get(1), nil
}

// BlownBudgets counts the calls that have run out of instructions.
func (s *Sandbox) BlownBudgets() int { return s.blownBudgets }

// Close ends the goroutines of unfinished coroutines. The sandbox is of no use afterwards.
func (s *Sandbox) Close() {
	s.coroutines.abandon(func(*routine) bool { return true })
	s.memory.remove(s)
}
