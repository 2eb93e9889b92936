-- Cinder gets behind its enemies and shoves them into lava, which kills at full life.
-- The geometry is in lava.lua. It saves its mana for darts, to stay alive that long.
-- Weakness: it must walk right up to its victim, and without lava it is harmless.

local lava = require("lava")

-- Ticks for which it lets the others spend their mana.
local PATIENCE = param("PATIENCE", 25, 0, 150)
-- The most turns that a plan may take.
local REACH = param("REACH", 20, 5, 40)
-- How far from the fog it prowls.
local FOG_GAP = param("FOG_GAP", 7, 1, 12)

-- From how many steps away each enemy is darted, and how often.
local THREATS = { wolf = { range = 8, darts = 2 }, arrow = { range = 4, darts = 1 } }

local darted = {} -- by id: how many darts it has thrown at each minion
local waypoint

local function steps_to(from, e)
  return math.abs(e.x - from.x) + math.abs(e.y - from.y)
end

-- Walks, and hits any enemy that stands in the way.
local function walk(world, board, x, y)
  local direction = world.step_to(x, y)
  if not direction then return nil end
  local blocker = board.beside(direction)
  if not blocker then return move(direction) end
  if not blocker.mine and not lava.FLIERS[blocker.kind] then return punch(direction) end
end

-- Lava kills minions too, so any enemy one push away from it gets that push.
local function shove(board)
  for _, side in ipairs(lava.SIDES) do
    local victim = board.beside(side.name)
    if victim and not victim.mine and board.pushes_needed(victim, side) == 1 then
      if victim.kind == "summoner" then print("Mind the step.") end
      return push(side.name)
    end
  end
end

-- The dart is given every tile within two steps of its target.
local function throw_dart(world, board, target)
  if world.me.mana < world.rules.arrow_cost then return nil end
  local direction = board.free_side(target.x - world.me.x, target.y - world.me.y)
  if not direction then return nil end
  local tiles = { target.x, target.y }
  for dy = -2, 2 do
    for dx = math.abs(dy) - 2, 2 - math.abs(dy) do
      if world.tile(target.x + dx, target.y + dy) then
        table.insert(tiles, target.x + dx)
        table.insert(tiles, target.y + dy)
      end
    end
  end
  darted[target.id] = (darted[target.id] or 0) + 1
  return summon("arrow", direction, "dart", tiles)
end

-- The quickest plan against any summoner in sight.
local function attack(world, board)
  local me, best, victim = world.me, nil, nil
  for _, e in ipairs(world.entities) do
    local plan = e.kind == "summoner" and board.plan(e)
    if plan and plan.turns < (best and best.turns or REACH) then
      best, victim = plan, e
    end
  end
  if not best or not victim then return nil end
  draw.line(victim.x, victim.y, best.lava_x, best.lava_y, "orange")
  if best.x == me.x and best.y == me.y then return push(best.direction) end
  return walk(world, board, best.x, best.y)
end

local function defend(world, board)
  for _, e in ipairs(world.entities) do
    local threat = not e.mine and THREATS[e.kind]
    if threat and steps_to(world.me, e) <= threat.range
      and (darted[e.id] or 0) < threat.darts then
      return throw_dart(world, board, e)
    end
  end
end

-- It backs away from wolves, and from every summoner while their mana is still full.
local function keep_clear(world, board)
  local me, early = world.me, world.tick < PATIENCE
  for _, e in ipairs(world.entities) do
    local berth = e.kind == "wolf" and 4 or early and e.kind == "summoner" and 8 or 0
    if math.max(math.abs(e.x - me.x), math.abs(e.y - me.y)) <= berth then
      waypoint = nil
      return move(board.free_side(me.x - e.x, me.y - e.y))
    end
  end
end

-- Those who sit still sit near the fog, so it goes round the map just inside it.
local function prowl(world, board)
  local me, middle_x, middle_y = world.me, world.width / 2, world.height / 2
  if not waypoint or world.tick > waypoint.expires or steps_to(me, waypoint) <= 1 then
    local radius = math.max(math.min(middle_x, middle_y) - world.fog - FOG_GAP, 0)
    local angle = math.atan2(me.y - middle_y, me.x - middle_x) + 0.3 + math.random() / 2
    waypoint = {
      x = math.floor(middle_x + radius * math.cos(angle)),
      y = math.floor(middle_y + radius * math.sin(angle)),
      expires = world.tick + 15,
    }
  end
  local order = walk(world, board, waypoint.x, waypoint.y)
  if not order then waypoint = nil end
  return order
end

function tick(world)
  local board = lava.survey(world)
  local _, fogged = world.tile(world.me.x, world.me.y)
  return shove(board)
    or fogged and walk(world, board, world.width / 2, world.height / 2)
    or defend(world, board)
    or keep_clear(world, board)
    or world.tick >= PATIENCE and attack(world, board)
    or prowl(world, board)
end
