-- Flies at the weakest enemy summoner in sight, or else to where one was.

local tactics = require("tactics")
local roam = require("roam")

local x, y = me()
local prey_x, prey_y, least
for tx, ty in around(memory.sight or 7) do
  local _, _, kind, id, life = look(tx, ty)
  if kind == SUMMONER and id ~= master() then
    local cost = life + 4 * (math.abs(tx - x) + math.abs(ty - y))
    if not least or cost < least then prey_x, prey_y, least = tx, ty, cost end
  end
end

if prey_x then
  memory.goal_x, memory.goal_y = prey_x, prey_y
  move_to(prey_x, prey_y)
end
tactics.flee_fog(1)
roam.onward()
