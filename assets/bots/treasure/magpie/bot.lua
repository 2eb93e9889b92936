-- Magpie: remembers every stash and treasure that it sees. Why search for
-- treasure, when the others pile it up in places that never move?

local loot = {} -- by tile: x, y, how many treasures were there, and when

local function remember(world, thing, count, is_stash)
  loot[thing.y * world.width + thing.x] = {
    x = thing.x, y = thing.y, count = count, seen = world.tick, is_stash = is_stash,
  }
end

local function look(world)
  for tile, place in pairs(loot) do
    local _, seen = world.tile(place.x, place.y)
    if seen == world.tick then loot[tile] = nil end
  end
  for _, treasure in ipairs(world.treasures) do
    remember(world, treasure, 1, false)
  end
  for _, stash in ipairs(world.stashes) do
    if not stash.mine then remember(world, stash, stash.treasure, true) end
  end
  -- Nobody can be pushed off a tile, so give up on one that is guarded.
  for _, player in ipairs(world.players) do
    local place = loot[player.y * world.width + player.x]
    if place then place.count = 0 end
  end
end

local function distance(a, b)
  return math.max(math.abs(a.x - b.x), math.abs(a.y - b.y))
end

-- The shortest round trip. An empty stash may have filled since we saw it.
local function best_place(world)
  local best, shortest = nil, math.huge
  for _, place in pairs(loot) do
    local trip = distance(world.me, place) + distance(place, world.stash)
    local promising = place.count > 0 or place.is_stash and world.tick - place.seen > 200
    if promising and trip < shortest then best, shortest = place, trip end
  end
  return best
end

local function heading(from, to)
  local down = to.y < from.y and "n" or to.y > from.y and "s" or ""
  local across = to.x < from.x and "w" or to.x > from.x and "e" or ""
  return down .. across
end

local goal -- kept until it is seen again, so that we do not dither between two

function tick(world)
  local me, stash = world.me, world.stash
  look(world)

  if me.carrying then
    if stash.distance == 0 then return drop() end
    -- A throw saves a step, and gets past anyone who sits on the stash.
    if stash.distance == 1 then return throw(heading(me, stash)) end
    return move(world.step_to(stash.x, stash.y))
  end

  local underfoot = loot[me.y * world.width + me.x]
  if underfoot and underfoot.count > 0 then return pick_up() end

  if not goal or loot[goal.y * world.width + goal.x] ~= goal or world.treasures[1] then
    goal = best_place(world)
  end
  if goal then
    draw.line(me.x, me.y, goal.x, goal.y)
    local dir = world.step_to(goal.x, goal.y)
    if dir then return move(dir) end
    loot[goal.y * world.width + goal.x] = nil
  end
  return move(world.explore())
end
