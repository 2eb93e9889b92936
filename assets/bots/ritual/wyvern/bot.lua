-- Wyvern stays just ahead of the fog while its dragons circle the map, and sends
-- volleys of arrows at the weakest summoner that they show it, however far away.
-- Weakness: one arrow kills a dragon, and a volley is slow enough to walk away from.

local DRAGON_PAUSE = 35
local VOLLEY = 3 -- arrows
local FOG_GAP = 4 -- the tiles that it keeps between itself and the fog

local COMPASS = { "up", "right", "down", "left" }
local DX, DY = { 0, 1, 0, -1 }, { -1, 0, 1, 0 }

-- Globals last the whole match, like the locals above.
next_dragon = 0
volley = { left = 0 }

-- The direction of the free tile beside the summoner that is nearest to (x, y).
local function side_facing(world, x, y)
  local best, shortest = nil, math.huge
  for i, name in ipairs(COMPASS) do
    local side_x, side_y = world.me.x + DX[i], world.me.y + DY[i]
    local terrain = world.tile(side_x, side_y)
    local free = terrain == "desert" or terrain == "bush"
    for n = 1, math.min(#world.entities, 4) do -- neighbours come first in the list
      local e = world.entities[n]
      free = free and (e.x ~= side_x or e.y ~= side_y)
    end
    local length = (side_x - x) ^ 2 + (side_y - y) ^ 2
    if free and length < shortest then best, shortest = name, length end
  end
  return best
end

local function launch_dragon(world)
  local middle_x, middle_y = (world.width - 1) / 2, (world.height - 1) / 2
  local dx, dy = world.me.x - middle_x, world.me.y - middle_y
  local side = side_facing(world, middle_x, middle_y)
  if not side then return nil end
  -- The whole circle must lie on the map.
  local radius = math.min(middle_x, middle_y) * 0.7
  local scale = radius / math.max(math.sqrt(dx * dx + dy * dy), radius, 1)
  local turn = math.min(4 / math.max(radius, 1), 1) * (math.random(2) == 1 and 1 or -1)
  next_dragon = world.tick + DRAGON_PAUSE
  return summon("dragon", side, "circle", {
    middle_x, middle_y, dx * scale, dy * scale, math.cos(turn), math.sin(turn), -1,
  })
end

local function loose_arrow(world)
  local side = side_facing(world, volley.x, volley.y)
  if not side then return nil end
  volley.left = volley.left - 1
  draw.tile(volley.x, volley.y, "red")
  local looks = math.min(math.floor(world.rules.gas / 60) - 1, 169)
  local orders = { volley.x, volley.y, world.width, world.height, looks }
  return summon("arrow", side, "comet", orders)
end

local function retreat(world, from)
  return move(side_facing(world, 2 * world.me.x - from.x, 2 * world.me.y - from.y))
end

function tick(world)
  local me, rules = world.me, world.rules
  local dragons, weakest, danger = 0, nil, nil
  for _, e in ipairs(world.entities) do
    if e.mine then
      if e.kind == "dragon" then dragons = dragons + 1 end
    elseif e.kind == "summoner" then
      if not weakest or e.life < weakest.life then weakest = e end
    elseif e.kind == "wolf" or e.kind == "arrow" then
      if math.max(math.abs(e.x - me.x), math.abs(e.y - me.y)) <= 5 then
        danger = danger or e
      end
    end
  end

  local margin = math.min(me.x, me.y, world.width - 1 - me.x, world.height - 1 - me.y)
  if danger and margin > world.fog + 1 then return retreat(world, danger) end

  if weakest and volley.left == 0 and me.mana >= (VOLLEY + 2) * rules.arrow_cost
    and world.tick >= (volley.next or 0) then
    volley = { left = VOLLEY, x = weakest.x, y = weakest.y, next = world.tick + 25 }
  end
  if volley.left > 0 and me.mana >= rules.arrow_cost then return loose_arrow(world) end
  if dragons < 2 and not weakest and world.tick >= next_dragon
    and me.mana >= rules.dragon_cost then
    return launch_dragon(world)
  end

  if margin < world.fog + FOG_GAP then
    local inward = world.step_to(world.width / 2, world.height / 2)
    for i, name in ipairs(COMPASS) do
      -- The step is free if it is the free side nearest to itself.
      if name == inward then return move(side_facing(world, me.x + DX[i], me.y + DY[i])) end
    end
  end
end
