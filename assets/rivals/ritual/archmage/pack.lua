-- Keeps count of our wolves' howls. Nothing tells a summoner of them, so it goes by
-- what happens near a wolf that stands still.

local board = require("board")

local pack = {}

-- Each wolf of ours by id: where and when it was last seen, and the howls it has.
local known = {}
local enemies_before = {}

local function was_hit(before, now)
  for _, e in ipairs(now) do
    if e.id == before.id then return e.life < before.life - 25 end
  end
  return true
end

local function has_howled(world, wolf)
  for _, enemy in ipairs(enemies_before) do
    if board.gap(world, wolf, enemy) <= 1 and was_hit(enemy, world.entities) then
      return true
    end
  end
end

-- Gives each wolf in seen.pack its howls.
function pack.count(world, seen)
  for _, wolf in ipairs(seen.pack) do
    local last = known[wolf.id] or { howls = world.rules.wolf_uses, tick = world.tick }
    if world.tick > last.tick + 8 then
      last.howls = math.min(last.howls, 1)
    elseif last.x == wolf.x and last.y == wolf.y or not last.x then
      if has_howled(world, wolf) then last.howls = math.max(last.howls - 1, 0) end
    end
    wolf.howls = last.howls
    known[wolf.id] = { x = wolf.x, y = wolf.y, tick = world.tick, howls = last.howls }
  end
  enemies_before = {}
  for _, e in ipairs(seen.rivals) do table.insert(enemies_before, e) end
  for _, e in ipairs(seen.wolves) do table.insert(enemies_before, e) end
end

-- The howls of the wolves that are so few steps from reaching a place.
function pack.howls_near(world, seen, at, steps)
  local howls = 0
  for _, wolf in ipairs(seen.pack) do
    if board.gap(world, wolf, at) <= steps then howls = howls + wolf.howls end
  end
  return howls
end

return pack
