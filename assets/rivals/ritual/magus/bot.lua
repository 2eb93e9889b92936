-- Magus dodges howls, hides in bushes, and meets a wolf with a guard that howls first.
-- Weakness: it waits for its prey, and takes a spent wolf for a guard.

local board = require("board")
local danger = require("danger")
local fog = require("fog")

-- How many steps from howling a wolf may be when it is summoned to attack.
local STRIKE = param("STRIKE", 7, 0, 16)
-- It holds back while it sees this many wolves of its own.
local PACK = param("PACK", 2, 1, 4)
-- The rings that it keeps between itself and the fog, while it sees nobody.
local ROOM = param("ROOM", 12, 1, 20)
-- What a step inward is worth, and a bush, against danger.
local HASTE, COVER = param("HASTE", 3.0, 1, 12), param("COVER", 2.0, 0, 12)

local function attack(world, seen)
  local me, rules = world.me, world.rules
  local prey = board.best(seen.rivals, function(rival)
    if board.gap(world, me, rival) <= STRIKE then return -rival.life end
  end)
  local side = prey and danger.safe_side(world, seen, prey)
  if not side then return nil end
  local is_dying = prey.life <= rules.arrow_damage
  if is_dying and #seen.darts == 0 and me.mana >= rules.arrow_cost then
    return board.send(world, "arrow", side, prey)
  end
  if #seen.pack < PACK and me.mana >= rules.wolf_cost then
    return board.send(world, "wolf", side, prey)
  end
end

local function walk(world, seen)
  local is_far_out = board.room(world, world.me) < (seen.rivals[1] and 3 or ROOM)
  local way = (is_far_out or danger.is_pressed(world)) and fog.way_out(world)
  return danger.step(world, seen, function(at)
    local worth = at.dir and at.dir == way and HASTE or 0
    return worth + (at.terrain == "bush" and COVER or 0)
  end)
end

function tick(world)
  local seen = board.look(world)
  if danger.must_move(world, seen) then return walk(world, seen) end
  return danger.guard(world, seen) or attack(world, seen) or walk(world, seen)
end
