-- Searches for new treasure where it will see most that it has not seen for long.

local paths = require("grimoire.paths")
local atlas, walk = require("atlas"), require("walk")

-- How many steps a place must be away to count for half as much.
local NEARNESS = param("NEARNESS", 6, 1, 40)
-- How much it prefers places near home, from which a find is soon carried.
local HOMELY = param("HOMELY", 0.1, 0, 1)
local SAMPLES = { -2, -2, 2, -2, -2, 2, 2, 2, 0, 0 }

local function promise_round(world, x, y)
  local sum = 0
  for i = 1, #SAMPLES, 2 do
    sum = sum + atlas.promise(world, x + SAMPLES[i], y + SAMPLES[i + 1])
  end
  return sum
end

local function choose(world, from_home)
  local best, highest = nil, 0.01
  for _, x, y, steps in paths.tiles(atlas.field(world, "me", 22)) do
    if steps > 2 and (x + 2 * y) % 5 == 0 then
      local way_back = paths.distance(from_home, x, y) or 60
      local score = promise_round(world, x, y) / (NEARNESS + steps + HOMELY * way_back)
      if score > highest then best, highest = { x = x, y = y, steps = steps }, score end
    end
  end
  return best
end

local goal, chosen_at = nil, -99

return function(world, from_home)
  local is_spent = goal
    and (walk.gap(goal, world.me) <= 1 or world.tile(goal.x, goal.y) == "wall")
  if is_spent or world.tick > chosen_at + 10 then
    goal, chosen_at = choose(world, from_home), world.tick
  end
  return goal and walk.to(world, goal) or move(world.explore())
end
