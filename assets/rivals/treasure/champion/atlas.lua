-- The dungeon as it probably is. Most are symmetric, so what was seen in one corner is
-- taken to hold in the others, until some tile proves a mirror false.

local paths = require("grimoire.paths")

local atlas = {}

-- A mirror is believed once its doubt is gone. The half turn is so usual as to have none.
atlas.mirrors = {
  { x = true, y = true, doubt = 0 }, { x = true, doubt = 40 }, { y = true, doubt = 40 },
}

-- The ticks after which a tile is as likely to hold treasure as one never seen.
local STALE = param("STALE", 500, 100, 1000)
local guessed, walls = {}, {}

function atlas.key(x, y) return y * 256 + x + 1 end

function atlas.reflect(world, mirror, x, y)
  return mirror.x and world.width - 1 - x or x, mirror.y and world.height - 1 - y or y
end

local function learn(world, x, y, terrain)
  for i = #atlas.mirrors, 1, -1 do
    local mirror = atlas.mirrors[i]
    local far_x, far_y = atlas.reflect(world, mirror, x, y)
    local there, key = world.tile(far_x, far_y), atlas.key(far_x, far_y)
    if there == "floor" and terrain == "floor" then
      mirror.doubt = mirror.doubt - 1
    elseif there == "unseen" and mirror.doubt <= 0 and not guessed[key] then
      guessed[key] = terrain
      if terrain == "wall" then walls[#walls + 1] = { x = far_x, y = far_y } end
    elseif there ~= "unseen" and there ~= terrain then
      table.remove(atlas.mirrors, i)
      if mirror.doubt <= 0 then guessed, walls = {}, {} end
    end
  end
end

local known = {}

function atlas.update(world)
  local me, sight = world.me, math.min(world.rules.vision, 8)
  for y = math.max(me.y - sight, 0), math.min(me.y + sight, world.height - 1) do
    for x = math.max(me.x - sight, 0), math.min(me.x + sight, world.width - 1) do
      if not known[atlas.key(x, y)] then
        known[atlas.key(x, y)] = true
        learn(world, x, y, world.tile(x, y))
      end
    end
  end
end

local FLOOR_CHANCE = { floor = 1, wall = 0 }

-- How much it is worth to look at a tile, from 0 to 1.
function atlas.promise(world, x, y)
  local terrain, seen = world.tile(x, y)
  if terrain == "floor" then return math.min((world.tick - seen) / STALE, 1) end
  return terrain == "unseen" and (FLOOR_CHANCE[guessed[atlas.key(x, y)]] or 0.5) or 0
end

-- The steps from a place to every tile, or to those within a limit.
function atlas.field(world, place, limit)
  local effort = math.min(world.rules.lua_budget / 100, 6000)
  return paths.field(place, { avoid = walls, limit = limit, effort = effort })
end

return atlas
