-- A ram leads a cohort to the enemy's base, and holds the ground there.
local drill, walk = require("drill"), require("walk")

function life()
  local enemy_x, enemy_y = nearest_enemy()
  if enemy_x then
    drill.signal("T", enemy_x, enemy_y)
  else
    drill.signal("R", x, y)
  end
  if not drill.strike(enemy_x, enemy_y) and drill.far(drill.foe.x, drill.foe.y) > 24 then
    walk(drill.foe.x, drill.foe.y)
  end
end
