package debug

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

// changer changes all that a history notes, in every way that there is.
const changer = `local list, map, count = {5, 3, 4}, {}, 0
local proxy = setmetatable({}, {__newindex = map, __index = function(_, k)
  return k .. "?"
end})
local peek
local co = coroutine.wrap(function(...)
  local held = 0
  function spy() return held end
  while true do
    held = held + select("#", ...)
    pcall(function()
      coroutine.yield()
    end)
  end
end)
function drift() return level end
local function deep(k, bump)
  if k == 0 then return bump() end
  local mine = k * 0
  mine = -mine
  deep(k - 1, bump)
  return mine
end
function tick(n)
  local shared, t = 1, {x = n,
    math.random(9), deep(0, function()
      return 2, 3
    end)}
  peek = function() return shared end
  shared = proxy.key
  count = n
  deep(2, function()
    shared = n
  end)
  for i = 1, 2 do
    co(1, 2)
  end
  local fresh = {}
  fresh.a = 1
  table.insert(list, 1, n); table.insert(list, -n)
  table.sort(list, function(a, b)
    return a < b
  end)
  table.remove(list, 2)
  list[9] = 1
  list[9] = nil
  rawset(t, "y", #list)
  setmetatable(t, {__index = list})
  proxy[n .. ""] = t
  loadstring("for i = 1, 99 do (...)['k' .. i] = i end for i = 1, 99 do (...)['k' .. i] = nil end")(map)
  map.last = nil; map.k1 = n
  map.last = n
  setfenv(drift, {level = n})
  pcall(error, "caught")
  _G["g" .. n] = require("lib").twice(n)
  if n == 2 then return t.z.z end
end`

// walk steps forward through every turn, and so sees each state while it is the present one.
func walk(s *session) (states []State) {
	for s.do(Stay); s.Reason != AtEnd; s.do(StepIn) {
		states = append(states, s.State)
	}
	return states
}

func revisit(t rapid.TB, s *session, want State) {
	t.Helper()
	s.At = want.At
	want.Reason = Arrived
	if got := s.do(Stay).State; !reflect.DeepEqual(got, want) {
		t.Fatalf("at %v\n got %+v\nwant %+v", want.At, got, want)
	}
}

func TestEveryEarlierStepLooksAsItDidWithNoNewRun(t *testing.T) {
	for call := range 4 {
		s := open(t, changer, Position{})
		s.Stops = Stops{Errors: true, Caught: true}
		s.View.Call = call
		s.View.Watches = []string{"peek()", "spy()", "drift()", "math.random(99)", "t[4]", "map", "table.remove(list)"}
		s.View.Open = map[string]int{"watch map": Page, "local t": Page, "upvalue list": Page}
		states := walk(s)
		for i := range states {
			revisit(t, s, states[len(states)-1-i])
		}
		if s.runs != 1 || len(states) < 200 {
			t.Errorf("%d steps took %d runs", len(states), s.runs)
		}
	}
}

func TestAWatchThatAHistoryCannotAnswerGetsANewRun(t *testing.T) {
	const code = `function tick(n)
  co = coroutine.create(function() end)
  coroutine.resume(co)
  print({})
  if n == 2 then require("lib") end
end`
	for _, watch := range []string{"coroutine.status(co)", "coroutine.resume(co)", "tostring({})", "require('lib')"} {
		s := open(t, code, Position{})
		s.View.Watches = []string{watch}
		states := walk(s)
		for i := range states {
			revisit(t, s, states[len(states)-1-i])
		}
	}
}

func TestAnyMoveFromAnEarlierStepEndsWhereItWouldInANewRun(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := open(t, changer, Position{4, LastStep})
		s.Stops.Errors = rapid.Bool().Draw(r, "errors")
		conditions := []string{"", "count == 1", "#tostring({}) == count", "shared == 1"}
		s.breakAt(rapid.IntRange(1, 56).Draw(r, "line"), rapid.SampledFrom(conditions).Draw(r, "condition"))
		s.At = Position{rapid.IntRange(0, 4).Draw(r, "tick"), rapid.IntRange(0, 80).Draw(r, "step")}
		for _, move := range rapid.SliceOfN(rapid.IntRange(0, int(RunFromHere)), 1, 4).Draw(r, "moves") {
			fresh := open(t, changer, s.At)
			fresh.Stops = s.Stops
			if got, want := s.do(Move(move)).State, fresh.do(Move(move)).State; !reflect.DeepEqual(got, want) {
				r.Fatalf("\n got %+v\nwant %+v", got, want)
			}
		}
	})
}

// openHeavy gives a bot enough budget to fill a history.
func openHeavy(t *testing.T, code string) *session {
	t.Helper()
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	s := open(t, code, Position{})
	s.stepper.Close()
	s.budget, s.runs = 1e9, 0
	return s
}

func TestOnlyTheLatestStepsAreKeptAndTheRestAreRunAgain(t *testing.T) {
	const wasteful = `local kept = {}
function tick(n)
  local function total() return n end
  for i = 1, 150 do
    n = n + 1
    kept[i % 7] = ("x"):rep(1e6) .. n
    kept.total = total
  end
end`
	s := openHeavy(t, wasteful)
	s.View.Watches = []string{"kept[1]:sub(-3)", "kept.total()"}
	var states []State
	for _, at := range []Position{{0, 50}, {4, 300}, {4, 450}, {4, LastStep}} {
		s.At = at
		states = append(states, s.do(Stay).State)
	}
	runs := s.runs
	revisit(t, s, states[1])
	revisit(t, s, states[2])
	if s.runs != runs {
		t.Error("the latest steps took a new run")
	}
	revisit(t, s, states[0])
	if s.runs != runs+1 {
		t.Error("a gigabyte of steps was kept")
	}
}

func TestALongRunStopsWhereAShortOneWouldAndCanStepBack(t *testing.T) {
	const dear = `function tick(n)
  for i = 1, 3 do
    local _ = i
  end
  for _ = 1, 60 do ("x"):rep(1e6):upper() end
  if n == 4 then
    n = n + 1
  end
end`
	s := openHeavy(t, dear)
	found := s.breakAt(3, "n == 4 and i == 2").do(Run).State
	s.expect(StepBack, "2 3")
	if found.Reason != AtBreakpoint || found.At != (Position{4, 3}) || s.runs != 2 {
		t.Errorf("after %d runs it found %+v", s.runs, found)
	}
	s.At, s.FindsOnly = Position{}, true
	if s.do(Run).At != found.At {
		t.Errorf("only finding it gave %v", s.At)
	}
}
