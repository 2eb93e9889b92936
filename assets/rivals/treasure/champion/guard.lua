-- Nobody can rob a stash on which its owner stands, but the owner earns nothing there.
-- So it is at home only when a thief is due: one round trip after the last theft.

local paths = require("grimoire.paths")
local notes, walk = require("notes"), require("walk")

-- How long it waits for a thief that is due.
local WAIT = param("WAIT", 30, 0, 80)

local guard = {}
local due, prowled_for = nil, 0

-- The chief suspect is whoever is richest for how near it lives.
local function suspect_of(world, from_home)
  local suspect, trip, highest = nil, math.huge, 0
  for _, stash in pairs(notes.stashes) do
    local steps = paths.distance(from_home, stash.x, stash.y)
    local suspicion = steps and (notes.hoard(world, stash) + 1) / steps ^ 2 or 0
    if suspicion > highest then suspect, trip, highest = stash, 2 * steps, suspicion end
  end
  return suspect, trip
end

function guard.squatter(world)
  local foe = walk.on(world.players, world.stash.x, world.stash.y)
  return foe and not foe.carrying
end

-- The ticks until it should be at home, which are none while it waits there.
function guard.ticks_free(world, from_home)
  if notes.was_robbed then
    local suspect, trip = suspect_of(world, from_home)
    if suspect then suspect.treasure = suspect.treasure + 1 end
    due = world.tick + trip - 2
  end
  local foe, home = world.players[1], world.stash
  if guard.squatter(world) then return 0 end
  if home.treasure == 0 then return math.huge end
  local is_prowling = foe and walk.gap(foe, home) <= 2 and not foe.carrying
  prowled_for = is_prowling and prowled_for + 1 or 0
  -- A long stare at each other suits only whoever is ahead.
  if is_prowling and (prowled_for < WAIT or foe.score <= world.me.score) then
    if home.distance == 0 then due = nil end
    return 0
  end
  local back = paths.distance(from_home, world.me.x, world.me.y) or 0
  if not due or world.tick + back > due + WAIT then return math.huge end
  return due - world.tick
end

function guard.act(world)
  local foe, home = world.players[1], world.stash
  local is_posted = home.distance == 0 or walk.on(world.players, home.x, home.y)
  if is_posted and foe and foe.distance == 1 then
    return attack(walk.heading(world.me, foe))
  end
  return home.distance > 0 and walk.to(world, home) or nil
end

return guard
