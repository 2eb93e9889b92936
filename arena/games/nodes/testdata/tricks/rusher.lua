-- Runs for the nearest node that it lacks, and does nothing else.
local paths = require("grimoire.paths")

function get_actions(world)
  local wanted, actions = {}, {}
  for _, node in ipairs(world.nodes) do
    if node.owner ~= "me" then wanted[#wanted + 1] = node end
  end
  for _, unit in ipairs(world.units) do
    local dir, _, which = paths.step(unit, wanted, { avoid = { world.units, world.enemies } })
    if which then table.remove(wanted, which) end
    actions[unit.id] = dir and move(dir) or attack()
  end
  return actions
end
