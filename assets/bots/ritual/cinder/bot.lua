-- Cinder gets behind its enemies and shoves them into lava, which kills at full life.
-- The geometry is in lava.lua. Its mana goes on a wolf that fights off other minions.
-- Weakness: it must walk right up to its victim, and on a map without lava it has fists.

local lava = require("lava")

local PATIENCE = 25 -- ticks that it lets the others spend their mana on each other
local REACH = 9 -- the most turns that a plan may take

local function steps_to(me, e)
  return math.abs(e.x - me.x) + math.abs(e.y - me.y)
end

-- Walks, and hits any enemy that stands in the way.
local function walk(world, board, x, y)
  local direction = world.step_to(x, y)
  if not direction then return nil end
  local blocker = board.beside(direction)
  if not blocker then return move(direction) end
  if not blocker.mine and not lava.FLIERS[blocker.kind] then return punch(direction) end
end

-- Anything that can be pushed into lava this very turn is.
local function shove(board)
  for _, side in ipairs(lava.SIDES) do
    local victim = board.beside(side.name)
    if victim and not victim.mine and board.pushes_needed(victim, side) == 1 then
      if victim.kind == "summoner" then print("Mind the step.") end
      return push(side.name)
    end
  end
end

local function throw_dart(world, board, target)
  if world.me.mana < world.rules.arrow_cost then return nil end
  local direction, steps = world.step_to(target.x, target.y)
  if direction and steps <= 6 and not board.beside(direction) then
    return summon("arrow", direction, "dart", { target.x, target.y })
  end
end

function tick(world)
  local me, board = world.me, lava.survey(world)
  local rival, wolf
  for _, e in ipairs(world.entities) do
    if e.kind == "summoner" then rival = rival or e end
    if e.kind == "wolf" then wolf = wolf or e end
  end

  local order = shove(board)
  if not order and wolf and steps_to(me, wolf) <= 6 then
    order = throw_dart(world, board, wolf)
  end
  if order then return order end

  local _, fogged = world.tile(me.x, me.y)
  if rival and not fogged and (world.tick >= PATIENCE or steps_to(me, rival) <= 4) then
    local plan = board.plan(rival)
    if plan and plan.turns <= REACH then
      draw.line(rival.x, rival.y, plan.lava_x, plan.lava_y, "orange")
      if plan.x == me.x and plan.y == me.y then return push(plan.direction) end
      return walk(world, board, plan.x, plan.y)
    end
    if steps_to(me, rival) <= 4 then
      return throw_dart(world, board, rival) or walk(world, board, rival.x, rival.y)
    end
  end
  return walk(world, board, world.width / 2, world.height / 2)
end
