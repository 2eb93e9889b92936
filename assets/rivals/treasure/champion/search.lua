-- Searches for new treasure where it will see most that it has not seen for long.

local paths = require("grimoire.paths")

local search = {}

-- How many steps a place must be away to count for half as much.
local NEARNESS = param("NEARNESS", 8, 1, 40)
-- How much it prefers places near home, from which a find is soon carried.
local HOMELY = param("HOMELY", 0.1, 0, 1)
-- The ticks after which a tile is as good as never seen.
local STALE = param("STALE", 400, 50, 1000)
local SAMPLES = { -2, -2, 2, -2, -2, 2, 2, 2, 0, 0, 0, -2, 0, 2, -2, 0, 2, 0 }

local function promise(world, x, y)
  local sum = 0
  for i = 1, #SAMPLES, 2 do
    local terrain, seen = world.tile(x + SAMPLES[i], y + SAMPLES[i + 1])
    if terrain == "unseen" then
      sum = sum + 0.6
    elseif terrain == "floor" then
      sum = sum + math.min((world.tick - seen) / STALE, 1)
    end
  end
  return sum
end

local goal, chosen_at

local function choose(world, from_home)
  local reach = paths.field("me", { terrain = { unseen = 2 }, effort = 500 })
  local best, highest = nil, 0.05
  for _, x, y, steps in paths.tiles(reach) do
    if steps > 1 and (x + 2 * y) % 5 == 0 then
      local way_back = paths.distance(from_home, x, y) or 60
      local score = promise(world, x, y) / (NEARNESS + steps + HOMELY * way_back)
      if score > highest then best, highest = { x = x, y = y }, score end
    end
  end
  return best
end

function search.step(world, from_home)
  local me = world.me
  local is_there = goal and math.max(math.abs(goal.x - me.x), math.abs(goal.y - me.y)) <= 1
  if not goal or is_there or world.tick > chosen_at + 6 then
    goal, chosen_at = choose(world, from_home), world.tick
  end
  local options = { terrain = { unseen = 2 }, avoid = world.players, effort = 1500 }
  return goal and paths.step("me", goal, options) or world.explore()
end

return search
