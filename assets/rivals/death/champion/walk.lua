-- walk(x, y) goes straight while it can, and otherwise searches for a way round.
local paths = require("grimoire.paths")
local detour, patience = 0, 0

return function(to_x, to_y)
  if not ready then return end
  local best, other = toward(to_x, to_y)
  if detour == 0 and best and can_move(best) then return move(best) end
  if detour == 0 and other and can_move(other) then return move(other) end
  if detour == 0 then detour = 12 end
  detour = detour - 1
  local way = paths.step("me", { x = to_x, y = to_y }, { effort = 250, closest = true })
  move(way)
end
