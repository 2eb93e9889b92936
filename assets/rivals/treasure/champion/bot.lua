-- Champion takes whichever job pays soonest: a treasure that it has seen, or a stash to
-- rob. Once thieves take more than it could earn, it sits on its stash, which bars them.

local paths = require("grimoire.paths")
local notes = require("notes")
local search = require("search")

-- The most ticks that it will spend on one treasure, rather than search.
local DEAR = param("DEAR", 130, 40, 300)
-- The ticks in which a stash that was empty is as likely as not to hold something.
local REFILL = param("REFILL", 200, 40, 600)
-- It stays at home once thieves take this share of what it could earn meanwhile.
local WARY = param("WARY", 1.0, 0.2, 3)
-- It stays only with at least this many treasures, for each 100 ticks that are left.
local HOARD = param("HOARD", 1.5, 0, 6)
local MEMORY = 300

local DIRECTIONS = {
  [-1] = { [-1] = "nw", [0] = "n", [1] = "ne" },
  [0] = { [-1] = "w", [1] = "e" },
  [1] = { [-1] = "sw", [0] = "s", [1] = "se" },
}

local function direction(from, to) return DIRECTIONS[to.y - from.y][to.x - from.x] end

local from_home, mapped_at
local ROUTES = { terrain = { unseen = 2 } }

local function step(world, goal)
  local options = { terrain = ROUTES.terrain, avoid = world.players }
  return move(paths.step("me", goal, options) or world.step_to(goal.x, goal.y))
end

local function carry_home(world)
  local home = world.stash
  if home.distance == 0 then return drop() end
  -- A throw saves two steps, and gets past whoever stands on the stash.
  if home.distance == 1 then return throw(direction(world.me, home)) end
  return step(world, home)
end

-- The place with the least ticks for each treasure that it is likely to give.
local function best_job(world)
  local from_me, best, least = nil, nil, DEAR
  local function consider(place, chance)
    from_me = from_me or paths.field("me", ROUTES)
    local there = paths.distance(from_me, place.x, place.y)
    local back = paths.distance(from_home, place.x, place.y)
    local fits = there and back and world.tick + there + back < world.rules.max_ticks
    if fits and (there + back) / chance < least then
      best, least = place, (there + back) / chance
    end
  end
  for _, treasure in pairs(notes.loose) do
    consider(treasure, 2 / (1 + (world.tick - treasure.seen) / REFILL))
  end
  for _, stash in pairs(notes.stashes) do
    local age = world.tick - stash.seen
    if world.tick > stash.barred then
      consider(stash, stash.treasure > 0 and 1 or age / (age + REFILL) + 0.001)
    end
  end
  return best, least
end

local function should_guard(world, ticks_a_treasure)
  local left, home = world.rules.max_ticks - world.tick, world.stash
  local back = paths.distance(from_home, world.me.x, world.me.y) or 0
  local robbed = notes.lost_within(world, MEMORY) / MEMORY
  if home.treasure < HOARD * left / 100 then return false end
  return robbed * ticks_a_treasure > WARY or left < back + 30 and ticks_a_treasure >= left
end

local function strike(world)
  local foe = world.players[1]
  return foe and foe.distance == 1 and attack(direction(world.me, foe))
end

local job, job_ticks, planned_at, is_guarding = nil, DEAR, -99, false

local function work(world)
  local me = world.me
  if job.x == me.x and job.y == me.y then
    local prize = job
    job, planned_at = nil, -99
    return (prize.treasure or 1) > 0 and pick_up() or nil
  end
  for _, foe in ipairs(world.players) do
    if foe.x == job.x and foe.y == job.y and job.barred then
      job.barred = world.tick + (foe.carrying and 0 or 60)
    end
  end
  return step(world, job)
end

function tick(world)
  notes.update(world)
  if not from_home or world.tick > mapped_at + 25 then
    from_home, mapped_at = paths.field(world.stash, ROUTES), world.tick
  end
  if world.me.carrying then
    planned_at = -99
    return carry_home(world)
  end
  local has_news = #world.treasures > 0 or #world.stashes > 0 and world.stash.distance > 0
  if has_news or world.tick > planned_at + 15 then
    planned_at = world.tick
    job, job_ticks = best_job(world)
    -- Nobody robs a guard, so the lack of thefts is no reason to leave.
    is_guarding = is_guarding or should_guard(world, job_ticks)
  end
  if is_guarding and not (job and job_ticks < 6) then
    if world.stash.distance <= 1 and strike(world) then return strike(world) end
    return world.stash.distance > 0 and step(world, world.stash) or nil
  end
  if job then return work(world) end
  return move(search.step(world, from_home))
end
