-- Dynamo plays for energy. Each unit walks to the resource that it can gather
-- soonest, and thinks of nothing else: not nodes, and not its own safety.

local function soonest_resource(world, unit, taken)
  local best, best_turns
  for _, resource in ipairs(world.resources) do
    local steps = world.distance(unit, resource)
    if steps and not taken[resource] then
      local turns = math.max(steps, resource.ready_in)
      if not best or turns < best_turns then
        best, best_turns = resource, turns
      end
    end
  end
  return best
end

function get_actions(world)
  local actions, taken = {}, {}
  for _, unit in ipairs(world.units) do
    local resource = soonest_resource(world, unit, taken)
    if not resource then
      actions[unit.id] = scan()
    elseif unit.blocked and math.random(2) == 1 then
      actions[unit.id] = wait() -- or two units would push at one tile for ever
    else
      taken[resource] = true
      local dir = world.step_to(unit, resource)
      if dir then
        actions[unit.id] = move(dir)
      elseif resource.ready_in == 0 then
        actions[unit.id] = gather()
      end
    end
  end
  return actions
end
