-- Breaker plays to destroy the other team. Moves come before attacks, so it
-- stays on its prey's heels, and strikes when the prey has reason to stand still.

local last_seen = {}

local function nearest(world, unit, places)
  local best, fewest
  for _, place in ipairs(places) do
    local steps = world.distance(unit, place)
    if steps and (not best or steps < fewest) then
      best, fewest = place, steps
    end
  end
  return best, fewest
end

local function can_gather(world, unit)
  local resource, steps = nearest(world, unit, world.resources)
  return steps == 0 and resource.ready_in == 0
end

local function will_stay(world, enemy)
  local before = last_seen[enemy.id]
  local stood = before and before.x == enemy.x and before.y == enemy.y
  return stood or world.tile(enemy.x, enemy.y) == "resource"
end

local function hunt(world, unit)
  local prey, steps = nearest(world, unit, world.enemies)
  if not prey then
    return scan()
  elseif steps == 1 and unit.attack_cooldown == 0 and will_stay(world, prey) then
    return attack()
  elseif steps == 2 and unit.blocked then
    return attack() -- let it take the tile between us
  elseif steps > 2 and can_gather(world, unit) then
    return gather() -- one fewer for the prey
  elseif unit.blocked and steps > 2 and math.random(2) == 1 then
    return wait()
  end
  return move((world.step_to(unit, prey)))
end

function get_actions(world)
  local actions = {}
  for _, unit in ipairs(world.units) do
    actions[unit.id] = hunt(world, unit)
  end
  for _, enemy in ipairs(world.enemies) do
    last_seen[enemy.id] = enemy
  end
  return actions
end
