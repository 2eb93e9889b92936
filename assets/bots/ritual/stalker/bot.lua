-- Stalker lets a cat find the nearest summoner, follows it, and looses wolves.
-- Weakness: it goes wherever the cat goes, and the cat will go after a mouse.

-- How near prey must be for a wolf to be worth its mana.
local STRIKE = param("STRIKE", 9, 1, 30)
-- Ticks between wolves, so that each is spent before the next.
local WOLF_PAUSE = param("WOLF_PAUSE", 35, 1, 60)
-- A cat that is out of sight may still be alive.
local CAT_PAUSE = param("CAT_PAUSE", 45, 1, 120)
-- How near it comes to what it follows.
local LEASH = param("LEASH", 4, 1, 10)
-- The tiles that it keeps between itself and the fog.
local FOG_GAP = param("FOG_GAP", 1, 0, 8)
-- The mana, in wolves, from which one may run ahead.
local RESERVE = param("RESERVE", 2.0, 1, 4)

-- The most gas that the two programs spend on one tile, and outside their loops.
local TILE_GAS, OTHER_GAS = 50, 200

local SIDES = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }

local next_cat, next_wolf = 0, 0

local function distance(a, b)
  return math.abs(a.x - b.x) + math.abs(a.y - b.y)
end

-- The first step toward a tile, unless somebody stands on that step.
local function way_to(world, x, y)
  local direction = world.step_to(x, y)
  if not direction then return nil end
  local side = SIDES[direction]
  for _, e in ipairs(world.entities) do
    if e.x == world.me.x + side[1] and e.y == world.me.y + side[2] then return nil, e end
  end
  return direction
end

-- A minion that runs out of gas vanishes, so each is told how much it may look at.
local function affordable_tiles(world)
  return math.max(world.rules.gas - OTHER_GAS, 0) / TILE_GAS
end

local function send_cat(world, direction)
  local rows = math.floor(affordable_tiles(world) / world.width)
  -- On a huge map the trail would be cold before one sweep ended.
  if rows * 12 < world.height or affordable_tiles(world) < 25 then return nil end
  next_cat = world.tick + CAT_PAUSE
  -- The top of tracker.minion names these numbers.
  local orders = { world.me.x, world.me.y, world.width, world.height, rows, 0, -1, 0 }
  return summon("cat", direction, "tracker", orders)
end

local function send_wolf(world, direction, goal)
  local radius = math.min(math.floor((math.sqrt(affordable_tiles(world)) - 1) / 2), 7)
  if radius < 1 then return nil end
  next_wolf = world.tick + WOLF_PAUSE
  local howl = world.rules.wolf_howl_radius
  local orders = { goal.x, goal.y, world.width, world.height, radius, howl }
  return summon("wolf", direction, "hunter", orders)
end

local function look_around(world)
  local cat, prey
  for _, e in ipairs(world.entities) do
    if e.mine and e.kind == "cat" then
      cat = cat or e
    elseif e.kind == "summoner" or (e.kind == "wolf" and not e.mine) then
      prey = prey or e
    end
  end
  return cat, prey
end

function tick(world)
  local me, rules = world.me, world.rules
  local cat, prey = look_around(world)
  local wolf_ready = me.mana >= rules.wolf_cost and world.tick >= next_wolf

  local close = prey and distance(me, prey) <= STRIKE
  if close then
    local direction, blocker = way_to(world, prey.x, prey.y)
    if blocker == prey then return punch((assert(world.step_to(prey.x, prey.y)))) end
    if direction and wolf_ready then return send_wolf(world, direction, prey) end
  end

  local margin = math.min(me.x, me.y, world.width - 1 - me.x, world.height - 1 - me.y)
  local lead = prey or cat
  if lead and not close and margin > world.fog + FOG_GAP then
    draw.line(me.x, me.y, lead.x, lead.y)
    local direction = way_to(world, lead.x, lead.y)
    -- With mana to spare, a wolf runs ahead with the cat.
    local has_spare = me.mana >= RESERVE * rules.wolf_cost
    if direction and lead == cat and wolf_ready and has_spare then
      return send_wolf(world, direction, lead)
    end
    if direction then return distance(me, lead) > LEASH and move(direction) end
  end

  local inward = way_to(world, world.width / 2, world.height / 2)
  local cat_ready = me.mana >= rules.cat_cost and world.tick >= next_cat
  if inward and cat_ready and not cat and not prey then
    return send_cat(world, inward) or move(inward)
  end
  -- While the wolves work, only the fog is a reason to move.
  if not close or margin <= world.fog + FOG_GAP then return move(inward) end
end
