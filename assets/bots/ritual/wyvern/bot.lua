-- Wyvern perches with its back to lava while its dragons circle the map, and sends
-- volleys of arrows at the weakest summoner that they show it, however far away.
-- Weakness: one arrow kills a dragon, and one push kills anybody who sits by lava.

local DRAGON_PAUSE = param("DRAGON_PAUSE", 35, 1, 60)
local VOLLEY_PAUSE = param("VOLLEY_PAUSE", 30, 1, 60)
-- The arrows in a volley.
local VOLLEY = param("VOLLEY", 3, 1, 8)
-- The tiles that it keeps between itself and the fog.
local FOG_GAP = param("FOG_GAP", 2, 0, 8)

local COMPASS = { "up", "right", "down", "left" }
local DX, DY = { 0, 1, 0, -1 }, { -1, 0, 1, 0 }

-- Globals last the whole match, like the locals above.
next_dragon = 0
volley = { left = 0, next = 0 }
perch = nil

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
  -- A look costs the arrow under 60 gas, and 169 of them cover six tiles each way.
  local looks = math.min(math.floor(world.rules.gas / 60) - 1, 169)
  local orders = { volley.x, volley.y, world.width, world.height, looks }
  return summon("arrow", side, "comet", orders)
end

local function clearance(world, x, y)
  return math.min(x, y, world.width - 1 - x, world.height - 1 - y) - world.fog
end

local function beside_lava(world, x, y)
  for i = 1, 4 do
    if world.tile(x + DX[i], y + DY[i]) == "lava" then return true end
  end
end

-- The nearest warm tile that the fog will spare for a while, or else the middle.
-- This reads hundreds of tiles, so the answer is kept for as long as it is good.
local function find_perch(world)
  local me, best, shortest = world.me, nil, math.huge
  local inset = world.fog + FOG_GAP + 4
  for y = math.max(me.y - 9, inset), math.min(me.y + 9, world.height - 1 - inset) do
    for x = math.max(me.x - 9, inset), math.min(me.x + 9, world.width - 1 - inset) do
      local steps = math.abs(x - me.x) + math.abs(y - me.y)
      if steps < shortest and world.tile(x, y) == "desert"
        and beside_lava(world, x, y) then
        best, shortest = { x = x, y = y }, steps
      end
    end
  end
  if best and (shortest == 0 or world.step_to(best.x, best.y)) then return best end
  return { x = world.width / 2, y = world.height / 2, look_again = world.tick + 8 }
end

local function perch_is_good(world)
  if perch.look_again then return world.tick < perch.look_again end
  return clearance(world, perch.x, perch.y) >= FOG_GAP
end

local function go_to_perch(world)
  if not perch or not perch_is_good(world) then perch = find_perch(world) end
  local direction = world.step_to(perch.x, perch.y)
  for i, name in ipairs(COMPASS) do
    -- If that step is taken, the nearest free one will do.
    if name == direction then
      return move(side_facing(world, world.me.x + DX[i], world.me.y + DY[i]))
    end
  end
end

function tick(world)
  local me, rules = world.me, world.rules
  local dragons, weakest, wolf = 0, nil, nil
  for _, e in ipairs(world.entities) do
    if e.mine and e.kind == "dragon" then dragons = dragons + 1 end
    if e.kind == "wolf" then wolf = wolf or e end
    if e.kind == "summoner" and e.life < (weakest and weakest.life or math.huge) then
      weakest = e
    end
  end

  -- A wolf that howls does not run, so one step back is often enough.
  if wolf and clearance(world, me.x, me.y) > 0 then
    local gap = math.max(math.abs(wolf.x - me.x), math.abs(wolf.y - me.y))
    if gap <= rules.wolf_howl_radius + 1 then
      perch = nil
      return move(side_facing(world, 2 * me.x - wolf.x, 2 * me.y - wolf.y))
    end
  end

  if weakest and world.tick >= volley.next and me.mana >= VOLLEY * rules.arrow_cost then
    local next_volley = world.tick + VOLLEY_PAUSE
    volley = { left = VOLLEY, x = weakest.x, y = weakest.y, next = next_volley }
  end
  if volley.left > 0 and me.mana >= rules.arrow_cost then return loose_arrow(world) end
  if dragons < 2 and world.tick >= next_dragon and me.mana >= rules.dragon_cost
    and (dragons == 0 or not weakest) then
    return launch_dragon(world)
  end
  return go_to_perch(world)
end
