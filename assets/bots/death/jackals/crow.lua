-- A crow perches beside a road, and calls the carriers that pass.
local pack, walk = require("pack"), require("walk")
local perch_x, perch_y = pack.road(pack.rivals[id % #pack.rivals + 1], 0.1 + math.random() * 0.4, math.random(-30, 30))

function life()
  if pack.gap(perch_x, perch_y) > 6 then walk(perch_x, perch_y) end
  if tick % 6 ~= 2 or not nearest_enemy() then return end
  for _, other in ipairs(nearby()) do
    if other.flag ~= "" and other.team ~= team then return pack.howl(other.x, other.y) end
  end
end
