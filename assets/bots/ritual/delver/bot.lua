-- Delver follows a mole straight through the mountains, and sits in the den that the
-- mole builds until the fog comes. A wolf at the door howls at visitors.
-- Its life is written as one story, in a coroutine that yields an order each turn.
-- Weakness: howls pass through walls, and a den has only one way out.

local LEG = 7 -- tiles from one den to the next
local UP, DOWN, LEFT, RIGHT, NOWHERE = 0, 1, 2, 3, -1 -- as minions number directions
local OFFSETS = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }
local AIRBORNE = { arrow = true, dragon = true, spectre = true }

local world -- this turn's
local next_wolf = 0

local function act(order)
  coroutine.yield(order)
end

-- Whoever stands on a neighbouring tile, or else nil and the tile's terrain.
local function standing_on(direction)
  local x, y = world.me.x + OFFSETS[direction][1], world.me.y + OFFSETS[direction][2]
  for _, e in ipairs(world.entities) do
    if e.x == x and e.y == y then return e end
  end
  return nil, world.tile(x, y)
end

-- A free side to summon on, toward a tile if possible.
local function open_side(x, y)
  local across = x > world.me.x and "right" or "left"
  local along = y > world.me.y and "down" or "up"
  for _, direction in ipairs({ across, along, "up", "right", "down", "left" }) do
    local _, terrain = standing_on(direction)
    if terrain == "desert" or terrain == "bush" then return direction end
  end
end

local function walk_to(x, y)
  local direction = world.step_to(x, y)
  if not direction then return nil end
  local blocker = standing_on(direction)
  if not blocker then return move(direction) end
  -- Even its own wolf has to make way.
  if blocker.kind == "wolf" or not (blocker.mine or AIRBORNE[blocker.kind]) then
    return punch(direction)
  end
end

local function tiles_from_fog(x, y)
  return math.min(x, y, world.width - 1 - x, world.height - 1 - y) - world.fog
end

-- Liquids show at any distance, and they are all that stops a mole.
local function diggable(x, y)
  local terrain = world.tile(x, y)
  return terrain and terrain ~= "water" and terrain ~= "lava"
    and terrain ~= "unseen liquid"
end

-- Where the last tunnel ends: the middle, or the first tile east of it that can be dug.
local function middle()
  local x, y = math.floor(world.width / 2), math.floor(world.height / 2)
  while x < world.width - 1 and not diggable(x, y) do x = x + 1 end
  return x, y
end

-- A site further in, and the direction that it faces. Solid rock is best.
local function choose_den()
  local me = world.me
  local dx, dy = world.width / 2 - me.x, world.height / 2 - me.y
  local far = math.max(math.abs(dx), math.abs(dy))
  if far < LEG + 2 then return nil end
  local den = { ahead_x = 0, ahead_y = 0 }
  if math.abs(dx) == far then den.ahead_x = dx / far else den.ahead_y = dy / far end
  for _ = 1, 40 do
    local x = math.floor(me.x + dx / far * LEG) + math.random(-3, 3)
    local y = math.floor(me.y + dy / far * LEG) + math.random(-3, 3)
    if diggable(x, y) and diggable(x + 2 * den.ahead_x, y + 2 * den.ahead_y)
      and tiles_from_fog(x, y) > 3 then
      den.x, den.y = x, y
      if world.tile(x, y) == "mountain" then break end
    end
  end
  return den.x and den
end

-- The mole walls both flanks, walks out at the front, closes that behind it, and
-- tunnels on toward the middle.
local function building_orders(den)
  local sideways = den.ahead_x ~= 0
  local middle_x, middle_y = middle()
  local behind = sideways and (den.ahead_x > 0 and LEFT or RIGHT)
    or (den.ahead_y > 0 and UP or DOWN)
  return {
    3, 0, 0, -- the mole's own notes; the first says that the jobs start at index 3
    den.x, den.y, sideways and UP or LEFT,
    den.x, den.y, sideways and DOWN or RIGHT,
    den.x + 2 * den.ahead_x, den.y + 2 * den.ahead_y, behind,
    middle_x, middle_y, NOWHERE,
  }
end

local function send_mole(orders)
  local side = open_side(orders[4], orders[5])
  if not side or world.me.mana < world.rules.mole_cost then return false end
  act(summon("mole", side, "mason", orders))
  return true
end

local function at(x, y)
  return world.me.x == x and world.me.y == y
end

-- Returns whether it got there in time.
local function journey(x, y, ticks)
  for _ = 1, ticks do
    if at(x, y) then return true end
    act(walk_to(x, y))
  end
end

local function live()
  local den = choose_den()
  if den and send_mole(building_orders(den)) then
    draw.tile(den.x, den.y)
    act(nil) -- the mole needs a head start
    if journey(den.x, den.y, 3 * LEG) then
      while tiles_from_fog(world.me.x, world.me.y) > 4 do act(nil) end
      return
    end
  end
  -- No den this time: on toward the middle, behind a mole if there is no road.
  local x, y = middle()
  if diggable(x, y) and not at(x, y) and not world.step_to(x, y) then
    if not send_mole({ 3, 0, 0, x, y, NOWHERE }) then act(nil) end
  end
  if journey(x, y, 2 * LEG) then act(nil) end
end

local story = coroutine.wrap(function()
  while true do live() end
end)

-- A visitor interrupts the story, which goes on next turn where it left off.
local function guard()
  local me, reach = world.me, world.rules.wolf_howl_radius
  if me.mana < world.rules.wolf_cost or world.tick < next_wolf then return nil end
  for _, e in ipairs(world.entities) do
    local near = math.max(math.abs(e.x - me.x), math.abs(e.y - me.y)) <= reach + 2
    if near and not e.mine and (e.kind == "summoner" or e.kind == "wolf") then
      local side = open_side(e.x, e.y)
      if not side then return nil end
      next_wolf = world.tick + 10
      local x, y = me.x + OFFSETS[side][1], me.y + OFFSETS[side][2]
      -- With little gas, the wolf watches less than it could hit.
      reach = math.min(reach, math.floor(math.sqrt(world.rules.gas) / 14))
      return summon("wolf", side, "doorkeeper", {
        math.max(x - reach, 0), math.min(x + reach, world.width - 1),
        math.max(y - reach, 0), math.min(y + reach, world.height - 1),
      })
    end
  end
end

function tick(now)
  world = now
  return guard() or story()
end
