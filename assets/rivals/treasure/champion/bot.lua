-- Champion takes whichever errand pays soonest, and searches when none is worth it. It
-- is at home when a thief is due, and spends its last ticks on ruining the leader.

local paths = require("grimoire.paths")
local atlas, notes, walk = require("atlas"), require("notes"), require("walk")
local choose_errand, search = require("errands"), require("search")
local guard, raid = require("guard"), require("raid")

-- The ticks for which it leaves alone a stash that was guarded.
local SHUN = param("SHUN", 100, 10, 400)

local from_home, mapped_at = nil, -99
local errand, planned_at = nil, -99

local function carry_home(world)
  local home = world.stash
  if home.distance == 0 then return drop() end
  if home.distance > 1 then return walk.to(world, home) end
  -- A squatter would take it at once, so it frees its hands to fight.
  local is_bare = not walk.on(world.treasures, world.me.x, world.me.y)
  if guard.squatter(world) and is_bare then return drop() end
  return throw(walk.heading(world.me, home))
end

-- A fight for a stash is never wasted: a kill is a point, and a death a free ride home.
local function run_errand(world)
  local gap = walk.gap(world.me, errand)
  if gap == 0 then
    planned_at = -99
    return pick_up()
  end
  if gap == 1 and walk.on(world.players, errand.x, errand.y) then
    planned_at = world.tick
    if errand.barred and world.me.health <= world.rules.damage then
      errand.barred = world.tick + SHUN
    end
    return attack(walk.heading(world.me, errand))
  end
  return walk.to(world, errand)
end

local was_at

local function plan(world, ticks)
  local has_respawned = was_at and walk.gap(was_at, world.me) > 1
  if notes.has_news or has_respawned or world.tick > planned_at + 20 then
    errand, planned_at = choose_errand(world, from_home, ticks), world.tick
  end
  was_at = world.me
end

function tick(world)
  atlas.update(world)
  notes.update(world)
  if world.tick > mapped_at + 30 then
    from_home, mapped_at = atlas.field(world, world.stash), world.tick
  end
  local me = world.me
  local back = paths.distance(from_home, me.x, me.y) or world.stash.distance
  local to_raid, to_guard = raid.ticks_free(world, me), guard.ticks_free(world, from_home)
  local to_spare = raid.ticks_free(world, world.stash)
  if me.carrying and back < to_spare + 8 then
    planned_at = -99
    return carry_home(world)
  end
  if to_raid <= 0 or me.carrying then return raid.act(world) or carry_home(world) end
  if to_guard <= back and back < to_spare then
    planned_at = -99
    return guard.act(world)
  end
  plan(world, math.min(to_spare, to_guard + 10))
  return errand and run_errand(world) or search(world, from_home)
end
