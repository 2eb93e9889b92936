-- A tower never moves. It shoots thieves first, and saves power for them.
local drill = require("drill")

function life()
  local enemy_x, enemy_y, _, stolen = nearest_enemy()
  if enemy_x and (stolen == team or power > 0.3) then drill.strike(enemy_x, enemy_y) end
end
