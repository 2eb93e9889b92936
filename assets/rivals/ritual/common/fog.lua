-- How soon a summoner must start for the middle, if the fog is not to cut it off.

local paths = require("grimoire.paths")
local board = require("board")

local fog = {}

-- It looks this many steps along the way, and as many rings inward.
local AHEAD = 9

local inward, mapped_at

-- The distances to ground that will be clear for a good while, or else to the middle.
local function field_of(world)
  if mapped_at == world.tick then return inward end
  local middle = board.middle(world)
  middle.radius = math.max(board.room(world, middle) - AHEAD, 0)
  local crowd = { around = world.entities, cost = 5 }
  inward = paths.field(middle, { avoid = crowd, terrain = { fog = 6 }, limit = 70 })
  mapped_at = world.tick
  return inward
end

local function ticks_until_fog(world, x, y)
  local ring = math.min(x, y, world.width - 1 - x, world.height - 1 - y)
  return world.rules.fog_start + ring * world.rules.fog_interval - world.tick
end

-- The ticks that could be spent on a tile, and the fog still be outrun. It is below 0
-- if the way inward leads through fog.
function fog.slack(world, at)
  local x, y = at.x, at.y
  local slack = ticks_until_fog(world, x, y)
  if board.room(world, world.me) > AHEAD - 2 then return slack end
  for step = 1, AHEAD do
    local dir, next_x, next_y = paths.toward(field_of(world), x, y)
    if not dir then break end
    x, y = next_x, next_y
    slack = math.min(slack, ticks_until_fog(world, x, y) - step)
  end
  return slack
end

-- The first step of the way inward. Where no way is known, it makes for the middle.
function fog.way_out(world)
  local me = world.me
  return paths.toward(field_of(world), me.x, me.y)
    or board.way_to(world, board.middle(world))
end

return fog
