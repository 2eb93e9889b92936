-- Brigand: lives by the sword. It finds another's stash and sits on it, since
-- the owner must come home, cannot fight while laden, and respawns right there.

local PATIENCE = 120 -- ticks to wait for a victim before trying elsewhere

local ambush       -- the stash that we are making for, or sitting on
local last_fight = 0
local spent = {}   -- when we gave up on each owner's stash

local function heading(from, to)
  local down = to.y < from.y and "n" or to.y > from.y and "s" or ""
  local across = to.x < from.x and "w" or to.x > from.x and "e" or ""
  return down .. across
end

local function weakest_in_reach(world)
  local victim
  for _, player in ipairs(world.players) do
    if player.distance == 1 and (not victim or player.health < victim.health) then
      victim = player
    end
  end
  return victim
end

local function choose_ambush(world)
  if ambush and world.tick - last_fight > PATIENCE then
    spent[ambush.name], ambush = world.tick, nil
  end
  for _, stash in ipairs(world.stashes) do
    local rested = not spent[stash.name] or world.tick - spent[stash.name] > PATIENCE
    if not ambush and not stash.mine and rested then
      ambush, last_fight = stash, world.tick
    end
  end
end

function tick(world)
  local me, stash = world.me, world.stash

  if me.carrying then
    if stash.distance == 0 then return drop() end
    return move(world.step_to(stash.x, stash.y))
  end

  local victim = weakest_in_reach(world)
  if victim then
    last_fight = world.tick
    return attack(heading(me, victim))
  end

  -- With nobody to hit, it helps itself.
  local nearest = world.stashes[1]
  if nearest and nearest.distance == 0 and not nearest.mine then
    if nearest.treasure > 0 and not world.players[1] then return pick_up() end
  end

  -- It is not above taking what lies in its path, such as what its victims drop.
  local treasure = world.treasures[1]
  if treasure then
    if treasure.distance == 0 then return pick_up() end
    local dir, steps = world.step_to(treasure.x, treasure.y)
    if dir and steps <= treasure.distance then return move(dir) end
  end

  choose_ambush(world)
  if ambush then
    draw.tile(ambush.x, ambush.y)
    return move(world.step_to(ambush.x, ambush.y))
  end
  return move(world.explore())
end
