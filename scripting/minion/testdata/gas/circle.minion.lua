local x, y = me()
local arm_x, arm_y, cosine, sine = memory.arm_x, memory.arm_y, memory.cosine, memory.sine
local function turn()
  arm_x, arm_y = arm_x * cosine - arm_y * sine, arm_y * cosine + arm_x * sine
  memory.arm_x, memory.arm_y = arm_x, arm_y
end

local place, tries = x * 1024 + y, 6
if place == memory.last_place then
  turn()
  tries = 5
end
memory.last_place = place
for _ = 1, tries do
  local goal_x, goal_y = math.floor(memory.middle_x + arm_x + 0.5), math.floor(memory.middle_y + arm_y + 0.5)
  local terrain, fog = look(goal_x, goal_y)
  if fog then
    arm_x, arm_y = arm_x * 0.85, arm_y * 0.85
  elseif terrain ~= MOUNTAIN and (x ~= goal_x or y ~= goal_y) then
    move_to(goal_x, goal_y)
  end
  turn()
end
