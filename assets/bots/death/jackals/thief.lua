-- A thief keeps off the roads, and shoots at a base from farther than it can see.
local pack, walk = require("pack"), require("walk")
local reach = setting("range_base") + setting("range_gain") * setting("max_strength") - 1
local base = pack.rivals[id % #pack.rivals + 1]
local bend_x, bend_y = pack.road(base, 0.55, (id % 4 < 2 and 1 or -1) * math.random(25, 45))
local carrying, on_bend = false, true

function life()
  if carrying ~= (flag ~= "") then carrying, on_bend = flag ~= "", true end
  local goal = (carrying or hp < 0.5) and pack.den or base
  local dx, dy = goal.x - x, goal.y - y
  local away = math.sqrt(dx * dx + dy * dy)
  on_bend = on_bend and pack.gap(bend_x, bend_y) > 16 and away > 60
  if on_bend then walk(bend_x, bend_y) else walk(goal.x, goal.y) end
  if goal == base and away < reach and tick % 4 == id % 4 then
    local seen = math.min(1, (vision - 1) / away)
    if clear_shot(math.floor(x + dx * seen + 0.5), math.floor(y + dy * seen + 0.5)) then
      fire(aim(base.x, base.y), setting("max_strength"))
    end
  end
end
