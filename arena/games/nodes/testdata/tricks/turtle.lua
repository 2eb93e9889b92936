-- One unit sits on a node and the others on resources. They strike at all that is near.
local paths = require("grimoire.paths")

function get_actions(world)
  local actions = {}
  for i, unit in ipairs(world.units) do
    local dir = paths.step(unit, i == 1 and world.nodes or world.resources)
    local _, steps = paths.step(unit, world.enemies)
    local is_near = steps and steps <= 2 and unit.attack_cooldown == 0
    actions[unit.id] = is_near and attack() or dir and move(dir) or gather()
  end
  return actions
end
