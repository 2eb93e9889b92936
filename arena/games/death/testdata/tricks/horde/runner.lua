-- Each unit of this type runs its own copy of this file.
-- Every byte adds to its weight.

local home, target

-- Runs once, before the first move.
function birth()
  home = bases[team]
  local nearest = math.huge
  for name, base in pairs(bases) do
    local distance = math.abs(base.x - x) + math.abs(base.y - y)
    if name ~= team and distance < nearest then
      target, nearest = base, distance
    end
  end
end

local WAYS = { "forward", "backward", "leftward", "rightward" }
local way, detour = nil, 0

-- Heads for a square, and sidesteps what is in the way.
local function walk(goal)
  local best, other = toward(goal.x, goal.y)
  if detour > 0 and can_move(way) then
    detour = detour - 1
  elseif best and can_move(best) then
    way, detour = best, 0
  elseif other and can_move(other) then
    way, detour = other, 0
  else
    way, detour = WAYS[math.random(4)], math.random(8)
  end
  move(way)
end

-- Runs in every tick.
function life()
  local enemy_x, enemy_y = nearest_enemy()
  if flag == "" and clear_shot(target.x, target.y) then
    -- A hit on a base takes a flag.
    fire(aim(target.x, target.y), 6)
  elseif enemy_x and clear_shot(enemy_x, enemy_y) then
    fire(aim(enemy_x, enemy_y), 6)
  end
  if ready then
    -- A flag counts once it is home.
    walk(flag == "" and target or home)
  end
end
