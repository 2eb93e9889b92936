-- A runner goes to an enemy base, shoots it to take a flag, and runs home.
local common, walk = require("common"), require("walk")
local targets, tries, retreating = {}, 0, false
local target, carrying, lane_x, lane_y

-- Runners that all took the shortest way would meet the enemy's army head on.
local function choose_lane()
  target = targets[(id + tries) % #targets + 1]
  lane_x = (target.x + common.home.x) / 2 + math.random(-70, 70)
  lane_y = (target.y + common.home.y) / 2 + math.random(-70, 70)
  lane_x, lane_y = math.max(10, math.min(lane_x, width - 10)), math.max(10, math.min(lane_y, height - 10))
end

function birth()
  for name, base in pairs(bases) do
    if name ~= team then targets[#targets + 1] = base end
  end
  choose_lane()
end

function life()
  if carrying and flag == "" then choose_lane() end -- it is home, and goes again
  carrying = flag ~= ""
  if hp < 0.6 then
    retreating = true
  elseif retreating and hp > 0.9 then -- it has healed, and tries another base
    retreating, tries = false, tries + 1
    choose_lane()
  end
  local near = common.distance(target.x, target.y)
  if lane_x and (common.distance(lane_x, lane_y) < 30 or near < 60) then lane_x = nil end

  if carrying or retreating and near > 30 then
    if carrying or common.distance(common.home.x, common.home.y) > 40 then walk(common.home.x, common.home.y) end
  elseif lane_x then
    walk(lane_x, lane_y)
  else
    walk(target.x, target.y)
    -- A shot flies farther than a unit sees, so it is worth trying one early.
    if near < 28 and tick % 5 == 0 then return fire(aim(target.x, target.y), 10) end
  end

  local enemy_x, enemy_y = nearest_enemy()
  if enemy_x then
    if power > 0.7 then common.shoot(enemy_x, enemy_y) end -- keep some power for the base
    if carrying then common.call("help", x, y) end
  end
end
