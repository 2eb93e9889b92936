-- Conductor plays for the nodes. It shares out the ones that it lacks, hits
-- whatever stands in its way, and gathers once every node is spoken for.

local function beside(a, b)
  return math.abs(a.x - b.x) + math.abs(a.y - b.y) == 1
end

local function filter(list, keep)
  local kept = {}
  for _, item in ipairs(list) do
    if keep(item) then kept[#kept + 1] = item end
  end
  return kept
end

-- Pairs units that have no goal yet with places, the closest pair first.
local function share_out(world, places, goals)
  local taken = {}
  for _ = 1, #world.units do
    local best_unit, best_place, fewest
    for _, unit in ipairs(world.units) do
      for _, place in ipairs(goals[unit] and {} or places) do
        local steps = not taken[place] and world.distance(unit, place)
        local turns = steps and math.max(steps, place.ready_in or 0)
        if turns and (not fewest or turns < fewest) then
          best_unit, best_place, fewest = unit, place, turns
        end
      end
    end
    if not best_unit then return end
    goals[best_unit], taken[best_place] = best_place, true
  end
end

-- Where each enemy stood last turn, by id.
local last_seen = {}

-- An enemy two steps off that has just come closer is about to step into reach.
local function closing_in(world, unit, enemy)
  local before = last_seen[enemy.id]
  return before and world.distance(unit, enemy) == 2 and world.distance(unit, before) > 2
end

local function act(world, unit, goal)
  local dir = goal and world.step_to(unit, goal)
  local foes = filter(world.enemies, function(enemy) return beside(unit, enemy) end)
  -- A unit that keeps walking cannot be hit from behind, so it fights only when it must stand.
  if #foes > 0 and unit.attack_cooldown == 0 and (unit.blocked or not dir or beside(unit, goal) and world.distance(foes[1], goal) == 0) then
    return attack()
  elseif unit.attack_cooldown == 0 and #filter(world.enemies, function(enemy) return closing_in(world, unit, enemy) end) > 0 then
    return attack() -- the first blow wins a duel
  elseif #filter(foes, function(enemy) return enemy.health < unit.health end) > 0 then
    return unit.attack_cooldown == 0 and attack() or wait() -- finish it
  elseif unit.blocked and math.random(2) == 1 then
    return attack() -- whoever wanted that tile steps into reach
  elseif dir then
    return move(dir)
  elseif goal and goal.ready_in == 0 then
    return gather()
  end
  return wait()
end

function get_actions(world)
  local actions, goals = {}, {}
  share_out(world, filter(world.nodes, function(node) return node.owner ~= "me" end), goals)
  share_out(world, world.resources, goals)
  for _, unit in ipairs(world.units) do
    local goal = goals[unit]
    if goal then draw.line(unit.x, unit.y, goal.x, goal.y) end
    actions[unit.id] = act(world, unit, goal)
  end
  for _, enemy in ipairs(world.enemies) do
    last_seen[enemy.id] = enemy
  end
  return actions
end
