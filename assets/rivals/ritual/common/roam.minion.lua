-- How a minion gets about when it has nobody to go for.

local tactics = require("tactics")

local roam = {}

-- Any tile of the clear middle that is not liquid. Unseen land may be a mountain.
local function choose_goal()
  local width, height = map_size()
  local x, y = me()
  local fog = 0
  while 2 * fog < math.min(width, height) - 1 and select(2, look(fog, fog)) do
    fog = fog + 1 + math.floor(fog / 16)
  end
  local edge = math.min(fog + 6, math.floor(math.min(width, height) / 2) - 2)
  edge = math.max(edge, 0)
  for _ = 1, 6 do
    local tx = math.random(math.max(edge, math.min(x - 16, width - 1 - edge)),
      math.min(width - 1 - edge, math.max(x + 16, edge)))
    local ty = math.random(math.max(edge, math.min(y - 16, height - 1 - edge)),
      math.min(height - 1 - edge, math.max(y + 16, edge)))
    local terrain = look(tx, ty)
    if terrain == DESERT or terrain == BUSH or terrain == UNSEEN then
      memory.goal_x, memory.goal_y = tx, ty
      return
    end
  end
end

-- Goes toward a tile. If that got it nowhere last time, it steps aside instead.
function roam.go(goal_x, goal_y)
  local x, y = me()
  local place = y * 1024 + x
  local is_stuck = memory.tried_from == place
  memory.tried_from = place
  if is_stuck then
    memory.tried_from = nil
    choose_goal()
    local step = math.random(2) * 2 - 3
    if math.random(2) == 1 and tactics.is_free(x + step, y) then move_to(x + step, y) end
    if tactics.is_free(x, y + step) then move_to(x, y + step) end
  end
  move_to(goal_x, goal_y)
end

-- Goes to its goal, and from there to others.
function roam.onward()
  local x, y = me()
  if not memory.goal_x or tactics.distance(x, y, memory.goal_x, memory.goal_y) <= 1 then
    choose_goal()
  end
  if memory.goal_x then roam.go(memory.goal_x, memory.goal_y) end
end

return roam
