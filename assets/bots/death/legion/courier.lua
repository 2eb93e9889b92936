-- A courier keeps behind the rams until they reach the enemy, and then ferries flags.
local drill, walk = require("drill"), require("walk")
local foe, front = drill.foe, math.huge

function life()
  if front > 0 and tick % 24 == 5 then
    local ram_x, ram_y = drill.listen("R")
    if ram_x then front = math.abs(ram_x - foe.x) + math.abs(ram_y - foe.y) end
    if drill.listen("T") or tick > 3 * drill.march then front = 0 end
  end
  local away = drill.far(foe.x, foe.y)
  if flag ~= "" or hp < 0.5 and drill.far(drill.home.x, drill.home.y) > 40 then
    walk(drill.home.x, drill.home.y)
  elseif away < 40 and drill.strike(foe.x, foe.y) then
    return
  elseif front < 60 or away > front + 12 then
    walk(foe.x, foe.y)
  end
  if tick % 3 == id % 3 and power > 0.6 then drill.strike(nearest_enemy()) end
end
