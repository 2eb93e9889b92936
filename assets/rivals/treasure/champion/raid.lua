-- The last ticks are too few to carry anything home, but a theft costs its victim at
-- once. So the champion ends on the richest stash, and throws the hoard on the floor.

local paths = require("grimoire.paths")
local atlas, notes, walk = require("atlas"), require("notes"), require("walk")

-- The ticks that it allows for detours, and for a hoard that is larger than it thought.
local SLACK = param("SLACK", 12, 0, 50)

local raid = {}
local victim, from_victim, chosen_at = nil, nil, -99

local function is_laden(world)
  return world.me.carrying and walk.gap(world.me, victim) > 1
end

-- The ticks that a place leaves to spare, before the raid must set out from there.
function raid.ticks_free(world, place)
  local left = world.rules.max_ticks - world.tick
  if left > 3 * (world.width + world.height) then return left end
  local richest, hoard = notes.richest(world)
  if richest ~= victim or world.tick > chosen_at + 25 then
    victim, chosen_at = richest, world.tick
    from_victim = victim and atlas.field(world, victim)
  end
  local from_me = victim and paths.distance(from_victim, world.me.x, world.me.y)
  local is_worth_it = from_me and from_me < left and (hoard >= 1.5 or not is_laden(world))
  if not is_worth_it then return left end
  local steps = paths.distance(from_victim, place.x, place.y) or left
  return left - steps - 2 * hoard - SLACK
end

local function throw_away(world)
  local way_off
  for _, step in ipairs(walk.STEPS) do
    local x, y = world.me.x + step.x, world.me.y + step.y
    if world.tile(x, y) == "floor" and not walk.on(world.stashes, x, y) then
      if not walk.on(world.treasures, x, y) then return throw(step.dir) end
      if not walk.on(world.players, x, y) then way_off = step.dir end
    end
  end
  return move(way_off)
end

-- There is no order if there is nobody to raid.
function raid.act(world)
  if not victim then return end
  local gap = walk.gap(world.me, victim)
  if world.me.carrying and gap <= 1 then return throw_away(world) end
  if gap == 0 then return pick_up() end
  if gap == 1 and walk.on(world.players, victim.x, victim.y) then
    return attack(walk.heading(world.me, victim))
  end
  return walk.to(world, victim)
end

return raid
