-- Many ways to a place are equally short. This takes the one that sees most that is new.

local paths = require("grimoire.paths")
local atlas = require("atlas")

local walk = {}

walk.STEPS = {
  { dir = "n", x = 0, y = -1 }, { dir = "ne", x = 1, y = -1 },
  { dir = "e", x = 1, y = 0 }, { dir = "se", x = 1, y = 1 },
  { dir = "s", x = 0, y = 1 }, { dir = "sw", x = -1, y = 1 },
  { dir = "w", x = -1, y = 0 }, { dir = "nw", x = -1, y = -1 },
}

function walk.gap(a, b) return math.max(math.abs(a.x - b.x), math.abs(a.y - b.y)) end

-- The direction of a tile beside another.
function walk.heading(from, to)
  for _, step in ipairs(walk.STEPS) do
    if from.x + step.x == to.x and from.y + step.y == to.y then return step.dir end
  end
end

-- The first of some things that is on a tile.
function walk.on(things, x, y)
  for _, thing in ipairs(things) do
    if thing.x == x and thing.y == y then return thing end
  end
end

local function revealed_by(world, step)
  local x, y, sight = world.me.x + step.x, world.me.y + step.y, world.rules.vision
  local sum = 0
  for i = -sight, sight do
    if step.x ~= 0 then sum = sum + atlas.promise(world, x + step.x * sight, y + i) end
    if step.y ~= 0 then sum = sum + atlas.promise(world, x + i, y + step.y * sight) end
  end
  return sum
end

local function best_step(world, field)
  local me, best, most = world.me, nil, -1
  local here = paths.distance(field, me.x, me.y) or 0
  for _, step in ipairs(walk.STEPS) do
    local x, y = me.x + step.x, me.y + step.y
    if (paths.distance(field, x, y) or here) < here and world.tile(x, y) == "floor" then
      local news = walk.on(world.players, x, y) and -1 or revealed_by(world, step)
      if news > most then best, most = step.dir, news end
    end
  end
  return best
end

local goal, field

-- The order to step toward a place. One that knows its steps is cheaper to find.
function walk.to(world, place)
  local dir = goal and walk.gap(goal, place) == 0 and best_step(world, field)
  if not dir then
    goal, field = place, atlas.field(world, place, place.steps and place.steps + 8)
    dir = best_step(world, field)
  end
  return move(dir or world.step_to(place.x, place.y))
end

return walk
