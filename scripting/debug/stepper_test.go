package debug

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// In each script, tick starts on line 1.
func TestStepping(t *testing.T) {
	for name, c := range map[string]struct{ body, in, over string }{
		"branches": {`if n == 0 then
				n = 5
			elseif n == 1 then
				n = 6
			else
				n = 7
			end`, "2 4 5 9 end", "2 4 5 9 end"},
		"a counting loop": {`for i = 1, 2 do
				n = n + i
			end`, "2 3 2 3 2 5 end", ""},
		"a loop on one line": {`for _, v in ipairs({1, 2}) do n = n + v end`, "2 2 2 3 end", ""},
		"while, at a function's start": {`while n < 3 do
				n = n + 1
			end`, "2 3 2 3 2 5 end", ""},
		"repeat and break": {`repeat
				n = n + 1
				if n == 3 then break end
			until false`, "3 4 5 3 4 6 end", ""},
		"a statement on several lines": {`local t = {
				math.abs(1),
				2 }
			return t`, "2 5 end", ""},
		"two calls on a line": {`local function f()
				return 1
			end
			n = f() + f()
			n = 0`, "2 5 3 3 6 7 end", "2 5 6 7 end"},
		"a tail call": {`local function f()
				return 1
			end
			return f()`, "2 5 3 end", "2 5 end"},
		"pcall": {`pcall(function()
				error("no")
			end)
			n = 0`, "2 3 5 6 end", "2 5 6 end"},
		"a coroutine": {`local co = coroutine.wrap(function()
				coroutine.yield()
				n = 2
			end)
			co()
			co()`, "2 6 3 7 4 5 8 end", "2 6 7 8 end"},
		"a metamethod and a comparator": {`local t = setmetatable({2, 1}, {__index = function()
				return 0 end})
			table.sort(t, function(a, b)
				return a < b end)
			return t.x`, "2 4 5 6 3 end", "2 4 6 end"},
		"another file, and loadstring": {`local lib = require("lib")
			n = lib.twice(loadstring("return 1")())`, "2 lib.lua:1 lib.lua:2 lib.lua:5 3 lib.lua:3 4 end", "2 3 4 end"},
	} {
		t.Run(name, func(t *testing.T) {
			code := "function tick(n) if n == 0 and not started then started = true return end\n" + c.body + "\nend"
			if strings.HasPrefix(name, "while") {
				code = "function tick(n)\n" + c.body + "\nend"
			}
			start := func() *session {
				if s := open(t, code, Position{Tick: 1}); s.Place.Line == 1 {
					return s
				}
				return open(t, code, Position{0, LastStep})
			}
			start().expect(StepIn, c.in)
			if c.over == "" {
				c.over = c.in
			}
			start().expect(StepOver, c.over)
		})
	}
}

const nested = `local total = 0
local function inner(k)
  total = total + k
  return total
end
local function outer(k)
  local r = inner(k)
  return r + 0
end
function tick(n)
  local a = outer(n)
  local b = outer(10)
  return a + b
end`

func TestOutBackAndAcrossTurns(t *testing.T) {
	s := open(t, nested, Position{Tick: 2}).expect(StepIn, "7 3")
	same(t, fmt.Sprint(s.Stack[0].Function, s.Stack[1].Function, s.Stack[2].Function, s.Stack[1].Line, s.Stack[2].Line),
		"innerouter"+"tick7 11")
	s.expect(StepOut, "8 12 end 11")
	same(t, fmt.Sprint(s.At), "{4 0}")
	s.expect(StepBack, "end 13 12 11 end").expect(PreviousTurn, "1").expect(StepBack, "1")
	if s.Reason != AtStart {
		t.Errorf("before the first step the reason is %v", s.Reason)
	}
	s.expect(NextTurn, "11 11 11 end end").expect(StepIn, "end")
	if s.Reason != AtEnd || s.At.Tick != 4 {
		t.Errorf("after the last step: %v at %v", s.Reason, s.At)
	}
	same(t, show(s.Upvalues), "total=47; inner=function inner; outer=function outer")
	same(t, fmt.Sprint(open(t, nested, Position{Tick: 3}).At, open(t, nested, Position{Tick: 99}).At.Tick), "{4 0} 4")
}

func TestBreakpoints(t *testing.T) {
	s := open(t, nested, Position{}).breakAt(3, "k < 10 and TICK > 0")
	for _, want := range []string{"k=1", "k=2", "k=4"} {
		same(t, show(s.do(Run).Locals), want)
	}
	same(t, show(s.do(RunBack).Locals), "k=2")
	if s.Reason != AtBreakpoint || s.do(RunBack, RunBack).Reason != AtStart ||
		s.do(Run, Run, Run, Run).Reason != AtEnd {
		t.Errorf("stopped for reason %v", s.Reason)
	}
	open(t, nested, Position{Tick: 1}).breakAt(4, "").expect(StepOver, "4 8 12 4")
	open(t, nested, Position{Tick: 1}).breakAt(6, "").expect(Run, "7 7")

	s = open(t, nested, Position{}).breakAt(7, "k.x").do(Run)
	if s.Reason != AtBadCondition || !strings.Contains(s.ConditionError, "attempt to index local 'k'") {
		t.Errorf("%v: %s", s.Reason, s.ConditionError)
	}

	const spread = "function tick()\n  local a = 1\n  -- note\n  print(a,\n    a + 1)\nend"
	open(t, spread, Position{Tick: 1}).breakAt(3, "").expect(Run, "4 4 4 end")
	open(t, spread, Position{Tick: 1}).breakAt(5, "").expect(Run, "4 4 4 end")
}

func TestStoppingOnErrors(t *testing.T) {
	const code = `local function f(t) return t.x.y end
function tick(n)
  pcall(f, {})
  if n == 2 then coroutine.wrap(function() local mine = 7; f({n}) end)() end
  while n == 4 do end
end`
	s := open(t, code, Position{})
	s.Stops.Errors = true
	s.expect(Run, "!1")
	same(t, fmt.Sprint(s.At.Tick, len(s.Stack), s.Caught, show(s.Locals), s.Raised.Message),
		"2 3 falset={2}attempt to index field 'x' (a nil value)")
	s.View.Call = 1
	same(t, show(s.do(Stay).Locals)+s.where(), "mine=7!4")
	s.View.Call = 0
	s.expect(Run, "!5 end")
	same(t, s.Ended.Error.Message, "out of instructions: one call may run only 100000")
	s.Stops.Caught = true
	s.expect(RunBack, "!5 !1")
	if !s.Caught {
		t.Error("pcall's error is not marked as caught")
	}
	open(t, code, Position{Tick: 2}).expect(ToError, "!1").expect(StepOver, "end").expect(StepBack, "!1 1 4")
	open(t, code, Position{Tick: 1}).expect(ToError, "end")

	s = open(t, "local x = = 1", Position{})
	same(t, s.where()+fmt.Sprint(s.Place.Line), "end1")
}

func TestLocalsAfterLoopsAndBlocks(t *testing.T) {
	s := open(t, `local kept, unused = "up", "file"
count = 3
function tick(n, ...)
  local before = "b"
  for i = 1, 3 do local square = i * i end
  for k, v in pairs({a = 1}) do local inner = v end
  do local gone = 1 end
  local after, n = "a", n + 100
  local function later() end
  return kept
end
local below = 1`, Position{Tick: 2})
	same(t, show(s.breakAt(5, "i == 2").do(Run).Locals), `n=2; before="b"; i=2`)
	same(t, show(s.breakAt(9, "").do(Run).Locals), `before="b"; after="a"; n=102`)
	same(t, show(s.Upvalues), `kept="up"; unused="file"`)
	same(t, show(s.Globals), "count=3; tick=function tick")

	s = open(t, "local function f(a, ...)\n  return ...\nend\nfunction tick() f(1, 2, 'x') end",
		Position{Tick: 1}).do(StepIn)
	s.View.Watches = []string{"select('#', ...)", "..."}
	same(t, show(s.do(Stay).Locals)+"; "+show(s.Watches), `a=1; ...={2, "x"}; select('#', ...)=2; ...=2, "x"`)
}

func TestTablesOpenAPageAtATime(t *testing.T) {
	s := open(t, `t = setmetatable({10, name = "x", ["a b"] = {1}}, {__tostring = error, __index = error})
t.self, long = t, {}
for i = 1, 250 do long[i] = i end
function tick() end`, Position{Tick: 1})
	s.View.Open[s.Globals[0].Path] = Page
	s.View.Open[s.do(Stay).Globals[3].Path] = Page
	rows := s.do(Stay).Globals
	same(t, show(rows[1:5]), `>[1]=10; >name="x"; >["a b"]={1}; >>[1]=1`)
	same(t, rows[4].Expression+" "+rows[5].Value+" "+rows[6].Name,
		`t["a b"][1] {10, name="x", ["a b"]={…}, self={…}} (metatable)`)

	s.View.Open = map[string]int{rows[7].Path: 2 * Page}
	rows = s.do(Stay).Globals
	if len(rows) != 204 || rows[1].Entries != 250 || rows[202].Kind != More || rows[202].Entries != 50 {
		t.Errorf("%d rows, ending %+v", len(rows), rows[len(rows)-3:])
	}
}

func TestAnEntityIsPreviewedWithKindAndPositionFirst(t *testing.T) {
	s := open(t, `wolf = {id = "0123456789abcdef", life = 30, y = 4, x = 3, kind = "wolf"}
unit = {id = 1, y = 4, x = 3}
plain = {id = 1, kind = "note"}
function tick() end`, Position{Tick: 1})
	same(t, show(s.Globals[:3]),
		`wolf=wolf (3, 4) {life=30, id="0123456789ab…"}; unit={x=3, y=4, id=1}; plain={id=1, kind="note"}`)
}

const meddled = `local list, calls = {3, 1, 2}, 0
local proxy = setmetatable({}, {__newindex = list})
local co = coroutine.wrap(function() while true do calls = calls + 1; coroutine.yield() end end)
function meddle()
  calls, fresh, proxy.x, list[1] = calls + 1, true, 1, 9
  return calls
end
function tick(n)
  local mine = 0
  local function bump() mine = mine + 1 end
  co()
  for k, v in pairs(list) do print(k, v) end
  pcall(error, "caught")
  print(calls, fresh, mine, math.random(1000), {}, getmetatable(list), require("lib").twice(n))
  return #list
end`

var meddling = []string{
	"meddle()", "bump()", "math.random(9)", "math.randomseed(1)", "tostring({})", "print('x')", "table.insert(list, 5)",
	"table.remove(list)",
	"table.sort(list)", "rawset(list, 'k', 1)", "setmetatable(list, {})", "pcall(table.insert, list, 1)", "co()",
	"coroutine.yield()",
	"require('lib')", "setfenv(tick, {})", "loadstring('fresh = 1')()", "(function() while true do end end)()",
	"error('x')", "1 +", "1 end x = 1",
}

func TestNoWatchConditionOrMoveChangesWhatTheBotDoes(t *testing.T) {
	want := open(t, meddled, Position{Tick: 99}).said
	rapid.Check(t, func(r *rapid.T) {
		s := open(t, meddled, Position{})
		s.View.Watches = rapid.SliceOfN(rapid.SampledFrom(meddling), 1, 3).Draw(r, "watches")
		s.breakAt(rapid.IntRange(1, 16).Draw(r, "line"), rapid.SampledFrom(meddling).Draw(r, "condition"))
		for _, move := range rapid.SliceOfN(rapid.IntRange(0, int(PreviousTurn)), 0, 12).Draw(r, "moves") {
			reached := s.do(Move(move)).State
			// Any way of coming to a position finds the same state.
			fresh := open(t, meddled, s.At)
			fresh.View = s.View
			fresh.do(Stay)
			if !reflect.DeepEqual(show(slices.Concat(fresh.Watches, fresh.Locals, fresh.Upvalues, fresh.Globals)),
				show(slices.Concat(reached.Watches, reached.Locals, reached.Upvalues, reached.Globals))) ||
				fresh.Used != reached.Used {
				r.Fatalf("stepping gave %+v, and seeking %+v", reached, fresh.State)
			}
		}
		s.At = Position{Tick: 99}
		if got := s.do(Stay).said; !slices.Equal(got, want) {
			r.Fatalf("said %q, want %q", got, want)
		}
	})
}

func TestWatches(t *testing.T) {
	s := open(t, meddled, Position{Tick: 2})
	s.View.Watches = []string{"meddle()", "meddle() + #list", "calls", "co()", "nothing.x", "1 +"}
	rows := s.do(Stay).Watches
	same(t, show(rows[:3]), "meddle()=3; meddle() + #list=6; calls=2")
	for i, want := range []string{"cannot resume a coroutine", "attempt to index global 'nothing'", "end"} {
		if row := rows[3+i]; row.Kind != Failed || !strings.Contains(row.Value, want) {
			t.Errorf("%+v does not say %q", row, want)
		}
	}
}
