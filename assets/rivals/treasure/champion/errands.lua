-- Chooses the errand that pays soonest: a treasure that was seen, or a stash to rob.

local paths = require("grimoire.paths")
local atlas, notes = require("atlas"), require("notes")

-- The most ticks that it will spend on one treasure, rather than search.
local DEAR = param("DEAR", 150, 40, 300)
-- What the leader's loss of a treasure is worth, with our gain of one as 1.
local SPITE = param("SPITE", 0.6, 0, 2)
-- What a loose treasure is worth. Left lying, it keeps a new one from appearing.
local LOOSE = param("LOOSE", 2.2, 0.5, 4)

local function worth_of_robbing(world, stash)
  if world.tick < stash.barred then return 0 end
  local hoard, most = notes.hoard(world, stash), notes.largest_hoard(world)
  local chance = stash.treasure > 0 and 1 or hoard / (hoard + 0.7)
  return chance * (1 + SPITE * hoard / math.max(most, 1))
end

-- Only an errand that ends at home within so many ticks will do.
return function(world, from_home, ticks)
  local from_me, best, least = nil, nil, DEAR
  local function consider(place, worth)
    local back = paths.distance(from_home, place.x, place.y)
    if not back or back >= least * worth then return end
    from_me = from_me or atlas.field(world, "me")
    local trip = back + (paths.distance(from_me, place.x, place.y) or math.huge)
    if trip < ticks and trip < least * worth then best, least = place, trip / worth end
  end
  for _, treasure in pairs(notes.loose) do
    consider(treasure, LOOSE / (1 + (world.tick - treasure.seen) / 200))
  end
  for _, stash in pairs(notes.stashes) do
    consider(stash, worth_of_robbing(world, stash))
  end
  return best
end
