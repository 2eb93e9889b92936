-- A hoplite escorts the nearest ram, and charges the targets that it calls.
-- With no ram left to follow, it carries flags itself.
local drill, walk = require("drill"), require("walk")
local to_x, to_y, heard = x, y, 0
local flank_x, flank_y = math.random(-12, 12), math.random(-12, 12)

function life()
  local at_x, at_y = drill.listen("T")
  if at_x and drill.far(at_x, at_y) < 50 then
    to_x, to_y, heard = at_x, at_y, tick
  else
    at_x, at_y = drill.listen("R")
    if at_x then to_x, to_y, heard = at_x + flank_x, at_y + flank_y, tick end
  end
  local fighting = drill.strike(nearest_enemy())
  if flag ~= "" then
    walk(drill.home.x, drill.home.y)
  elseif fighting then
    return
  elseif tick - heard > 40 or drill.far(drill.foe.x, drill.foe.y) < 30 then
    drill.strike(drill.foe.x, drill.foe.y)
    walk(drill.foe.x, drill.foe.y)
  elseif drill.far(to_x, to_y) > 3 then
    walk(to_x, to_y)
  end
end
