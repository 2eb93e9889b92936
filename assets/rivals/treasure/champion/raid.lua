-- The last ticks are too few to carry anything home, but a theft costs its victim at
-- once. So the champion ends on the richest stash, and throws the hoard on the floor.

local paths = require("grimoire.paths")
local atlas, notes, walk = require("atlas"), require("notes"), require("walk")

-- The ticks that it allows for detours, and for a hoard that is larger than it thought.
local SLACK = param("SLACK", 12, 0, 50)

local raid = {}
local victim, from_victim, chosen_at = nil, nil, -99

-- The stash from which most can still be spilled, at two ticks a treasure.
local function choose_victim(world, left)
  local from_me, best, most = atlas.field(world, "me"), nil, 0
  for _, stash in pairs(notes.stashes) do
    local steps = world.tick >= stash.barred and paths.distance(from_me, stash.x, stash.y)
    local spill = steps and math.min(notes.hoard(world, stash), (left - steps) / 2) or 0
    if spill > most then best, most = stash, spill end
  end
  from_victim = best and atlas.field(world, best)
  victim, chosen_at = best, world.tick
end

-- The ticks that a place leaves to spare, before the raid must set out from there.
function raid.ticks_free(world, place)
  local left = world.rules.max_ticks - world.tick
  if left > 2 * (world.width + world.height) then return left end
  if world.tick > chosen_at + 15 or notes.has_news and chosen_at < world.tick then
    choose_victim(world, left)
  end
  if not victim then return left end
  local hoard = notes.hoard(world, victim)
  local is_laden = world.me.carrying and walk.gap(world.me, victim) > 1
  if is_laden and hoard < 1.5 then return left end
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
