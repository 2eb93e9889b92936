local states = {}

function states.idle(x)
  memory.waited = (memory.waited or 0) + 1
  if memory.waited >= 2 then return "hunt", x + 1 end
  return "idle"
end

function states.hunt(x) return x > 5 and "flee" or "hunt", x * 2 end

states.flee = function()
  memory.waited = nil
  return "idle"
end

local courage = { idle = 0.5, hunt = 2 }
local seen = { idle = 0, hunt = 0, flee = 0 }
local state = memory.state or "idle"
local following, goal = states[state](me())
seen[following] = seen[following] + 1
print(state, following, goal, courage[state] or "none", seen.idle, seen.hunt, seen.flee)
memory.state = following
