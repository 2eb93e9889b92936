package debug

import (
	"context"
	"sort"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/scripting/internal/inside"
)

// A Profile is where a bot's budget went. A library function's work counts for the line that called it.
type Profile struct {
	Budget    int
	Functions []Profiled
	Turns     []Turn
	// Match holds what each function used in all the turns together, in the order of Functions.
	Match []FunctionCost
}

// Profiled is a function that ran. Its Place has no file if it stands for all code from loadstring.
type Profiled struct {
	Name string
	source.Place
}

// A Turn is what one turn used. The first includes loading the bot.
type Turn struct {
	Tick, Used int
	Failed     bool
	// Functions and Lines are empty once a profile holds MaxCosts of them.
	Functions []FunctionCost
	Lines     []LineCost
}

// MaxCosts bounds the memory of a very long match's profile.
const MaxCosts = 4_000_000

// A FunctionCost is what a function used itself, not counting the Lua that it called.
type FunctionCost struct{ Function, Used, Calls int }

// A LineCost is what one line of a function used.
type LineCost struct{ Function, Line, Used int32 }

// TurnAt returns the turn at a tick, or nil.
func (p *Profile) TurnAt(tick int) *Turn {
	if i := sort.Search(len(p.Turns), func(i int) bool { return p.Turns[i].Tick >= tick }); i < len(p.Turns) &&
		p.Turns[i].Tick == tick {
		return &p.Turns[i]
	}
	return nil
}

// Measure runs a bot through its match. progress hears of each turn.
func Measure(ctx context.Context, play Play, progress func(tick int)) (*Profile, error) {
	p := &profiler{progress: progress, tallies: map[*lua.FunctionProto]*tally{}}
	return &p.profile, play(ctx, p)
}

// A tally is one function's use in the current turn.
type tally struct {
	index, calls int
	// lines and used go by instruction.
	lines, used []int
	touched     bool
}

type profiler struct {
	profile  Profile
	progress func(tick int)
	tallies  map[*lua.FunctionProto]*tally
	touched  []*tally
	costs    int
	arrival  arrival

	// The last instruction, whose cost is known only when the next begins.
	sandbox *scripting.Sandbox
	proto   *lua.FunctionProto
	tally   *tally
	cost    *int
	before  int
}

func (p *profiler) BeginTurn(tick int, _ func() int) {
	p.profile.Turns = append(p.profile.Turns, Turn{Tick: tick})
	p.progress(tick)
}

func (p *profiler) Instruction(s *scripting.Sandbox, thread scripting.Thread) {
	p.settle()
	frame := inside.Running(unsealThread(thread))
	if frame.Fn.Proto != p.proto {
		p.tally = p.tallyOf(s, frame.Fn.Proto)
		p.proto = frame.Fn.Proto
	}
	if p.arrival.begins(frame) {
		p.tally.calls++
	}
	p.sandbox = s
	p.cost = &p.tally.used[min(frame.Pc, len(p.tally.used))-1]
	p.before = s.Used()
}

func (p *profiler) settle() {
	if p.cost != nil {
		*p.cost += max(p.sandbox.Used()-p.before, min(p.sandbox.Budget()-p.before, 1)) // a new call starts again from 0
	}
}

func (p *profiler) tallyOf(s *scripting.Sandbox, proto *lua.FunctionProto) *tally {
	if !s.Owns(proto.SourceName) {
		proto = nil
	}
	t := p.tallies[proto]
	if t == nil {
		function, lines := Profiled{Name: "(loadstring)"}, []int{0}
		if proto != nil {
			function, lines = Profiled{functionName(proto), definedAt(proto)}, proto.DbgSourcePositions
		}
		t = &tally{index: len(p.profile.Functions), lines: lines, used: make([]int, len(lines))}
		p.tallies[proto] = t
		p.profile.Budget = s.Budget()
		p.profile.Functions = append(p.profile.Functions, function)
		p.profile.Match = append(p.profile.Match, FunctionCost{Function: t.index})
	}
	if !t.touched {
		p.touched = append(p.touched, t)
		t.touched = true
	}
	return t
}

func (p *profiler) Raised(*scripting.Sandbox, scripting.Thread, source.Diagnostic, bool) {
	p.arrival = arrival{}
}

func (p *profiler) EndTurn(outcome Outcome) {
	p.settle()
	turn := &p.profile.Turns[len(p.profile.Turns)-1]
	turn.Failed = outcome.Error.Message != ""
	for _, t := range p.touched {
		cost := FunctionCost{Function: t.index, Calls: t.calls}
		for pc, used := range t.used {
			if last := len(turn.Lines) - 1; used > 0 && cost.Used > 0 && int(turn.Lines[last].Line) == t.lines[pc] {
				turn.Lines[last].Used += int32(used)
			} else if used > 0 {
				turn.Lines = append(turn.Lines, LineCost{int32(t.index), int32(t.lines[pc]), int32(used)})
			}
			cost.Used += used
		}
		turn.Functions = append(turn.Functions, cost)
		turn.Used += cost.Used
		p.profile.Match[t.index].Used += cost.Used
		p.profile.Match[t.index].Calls += cost.Calls
		clear(t.used)
		t.calls, t.touched = 0, false
	}
	p.costs += len(turn.Lines) + len(turn.Functions)
	if p.costs > MaxCosts {
		turn.Lines, turn.Functions = nil, nil
	}
	p.touched = p.touched[:0]
	p.proto = nil
	p.cost = nil
}

func (*profiler) EndMatch() {}
