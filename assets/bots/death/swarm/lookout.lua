-- A lookout stands where the formation put it, and raises the alarm.
local common = require("common")

function life()
  local enemy_x, enemy_y = nearest_enemy()
  if enemy_x then
    common.call("help", enemy_x, enemy_y)
    common.shoot(enemy_x, enemy_y)
  end
end
