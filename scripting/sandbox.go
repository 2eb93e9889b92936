// Package scripting runs strangers' Lua 5.1 with no access to the machine, under
// a budget of instructions, and with the same results in every process.
package scripting

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"grimoire/scripting/source"
)

// DefaultBudget is how many instructions one call may run.
const DefaultBudget = 1_000_000

// Config is what a sandbox gets from outside.
type Config struct {
	// Read gives the decoded text of one of the bot's files, by slash path.
	Read func(name string) (string, error)
	// Seed starts math.random.
	Seed [2]uint64
	// Budget is instructions a call; 0 means DefaultBudget.
	Budget int
	// Print receives each printed line.
	Print func(text string, at source.Place)
}

// An Entry is one row of an API table.
type Entry struct{ Name, Signature, Doc string }

// Library is everything the sandbox offers.
var Library []Entry

// A Sandbox is one bot's Lua world.
type Sandbox struct {
	config Config
	state  *lua.LState
	meter  meter
}

type meter struct {
	context.Context
	left int
}

var spent = func() chan struct{} { c := make(chan struct{}); close(c); return c }()

func (m *meter) Done() <-chan struct{} {
	if m.left--; m.left < 0 {
		return spent
	}
	return nil
}

func (m *meter) Err() error { return errors.New("out of instructions") }

// New makes an empty sandbox.
func New(config Config) *Sandbox {
	if config.Budget == 0 {
		config.Budget = DefaultBudget
	}
	L := lua.NewState(lua.Options{SkipOpenLibs: true})
	s := &Sandbox{config: config, state: L, meter: meter{Context: context.Background()}}
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenTable, lua.OpenString, lua.OpenMath} {
		open(L)
	}
	L.SetTop(0)
	for _, name := range []string{"dofile", "loadfile", "module", "require", "_printregs"} {
		L.SetGlobal(name, lua.LNil)
	}
	L.Register("print", func(L *lua.LState) int {
		words := make([]string, L.GetTop())
		for i := range words {
			words[i] = L.Get(i + 1).String()
		}
		if config.Print != nil {
			config.Print(strings.Join(words, "\t"), Where(L))
		}
		return 0
	})
	L.SetContext(&s.meter)
	return s
}

// State is for a game to add its API to.
func (s *Sandbox) State() *lua.LState { return s.state }

// Load runs the bot's main chunk under the budget.
func (s *Sandbox) Load(file string) error {
	text, err := s.config.Read(file)
	if err != nil {
		return source.Diagnostic{Place: source.Place{File: file}, Message: err.Error()}
	}
	if found := Check(file, text); len(found) > 0 {
		return found[0]
	}
	chunk, err := s.state.Load(strings.NewReader(text), file)
	if err == nil {
		_, err = s.run(chunk)
	}
	return err
}

// Call calls a global function under a fresh budget and gives its first result.
func (s *Sandbox) Call(function string, args ...lua.LValue) (lua.LValue, error) {
	return s.run(s.state.GetGlobal(function), args...)
}

var position = regexp.MustCompile(`(?s)^(.*?):(\d+): (.*)$`)

func (s *Sandbox) run(function lua.LValue, args ...lua.LValue) (lua.LValue, error) {
	s.meter.left = s.config.Budget
	err := s.state.CallByParam(lua.P{Fn: function, NRet: 1, Protect: true}, args...)
	if failed, ok := errors.AsType[*lua.ApiError](err); ok {
		if m := position.FindStringSubmatch(failed.Object.String()); m != nil {
			line, _ := strconv.Atoi(m[2])
			return lua.LNil, source.Diagnostic{Place: source.Place{File: m[1], Line: line}, Message: m[3]}
		}
		return lua.LNil, source.Diagnostic{Message: failed.Object.String()}
	}
	defer s.state.Pop(1)
	return s.state.Get(-1), nil
}

// Charge takes instructions from the budget, and raises when it is gone.
func (s *Sandbox) Charge(L *lua.LState, instructions int) {
	if s.meter.left -= instructions; s.meter.left < 0 {
		L.RaiseError("%v", s.meter.Err())
	}
}

// Close releases the sandbox.
func (s *Sandbox) Close() { s.state.Close() }

// Where is the Lua code that called the running Go function.
func Where(L *lua.LState) source.Place {
	file, rest, _ := strings.Cut(L.Where(1), ":")
	line, _ := strconv.Atoi(strings.TrimSuffix(rest, ":"))
	return source.Place{File: file, Line: line}
}

// Check finds syntax errors without running anything.
func Check(file, text string) source.Diagnostics {
	_, err := parse.Parse(strings.NewReader(text), file)
	if failed, ok := errors.AsType[*parse.Error](err); ok {
		place := source.Place{File: file, Line: max(failed.Pos.Line, 1), Column: failed.Pos.Column}
		return source.Diagnostics{{Place: place, Message: fmt.Sprintf("%s near %q", failed.Message, failed.Token)}}
	}
	return nil
}
