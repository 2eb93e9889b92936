local x, y, _, uses = me()
local job = memory.job
local goal_x, goal_y, direction = memory[job], memory[job + 1], memory[job + 2]
if not goal_x then return end
if x ~= goal_x or y ~= goal_y then
  local place, last_place = x * 1024 + y, memory.last_place
  memory.last_place = place
  if place == last_place then
    memory.delays = memory.delays + 1
    if memory.delays > 3 then
      memory.job, memory.delays = job + 3, 0
      return
    end
  end
  move_to(goal_x, goal_y)
end
memory.job = job + 3
if direction < 0 or uses == 0 then return end
local step = direction % 2 * 2 - 1
if direction < LEFT then y = y + step else x = x + step end
local terrain, _, kind = look(x, y)
if not kind and (terrain == DESERT or terrain == BUSH) then use_ability(direction) end
