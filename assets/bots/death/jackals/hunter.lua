-- A hunter lies in wait near the den, and runs down the carriers that are called.
local pack, walk = require("pack"), require("walk")
local lair_x, lair_y = pack.road(pack.rivals[id % #pack.rivals + 1], 0.08 + math.random() * 0.25, math.random(-20, 20))
local prey_x, prey_y, chase_until = 0, 0, 0

function life()
  local enemy_x, enemy_y, _, carried = nearest_enemy()
  if enemy_x then pack.bite(enemy_x, enemy_y) end
  if enemy_x and carried ~= "" then
    pack.howl(enemy_x, enemy_y)
  else
    enemy_x, enemy_y = pack.scent(60)
  end
  if enemy_x then prey_x, prey_y, chase_until = enemy_x, enemy_y, tick + 20 end
  if tick < chase_until and hp > 0.3 then
    if pack.gap(prey_x, prey_y) > 6 then walk(prey_x, prey_y) end
  elseif pack.gap(lair_x, lair_y) > 6 then
    walk(lair_x, lair_y)
  end
end
