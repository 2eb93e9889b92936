local goal_x, goal_y = memory.goal_x, memory.goal_y
if not goal_x then use_ability() end
local x, y, _, howls = me()
if howls > 0 and (x - goal_x) ^ 2 + (y - goal_y) ^ 2 <= 8 then use_ability() end
move_to(goal_x, goal_y)
