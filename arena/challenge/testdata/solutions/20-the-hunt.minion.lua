local x, y, _, howls = me()
if not memory.prey_x then
  for tx, ty in around(10) do
    local _, _, kind, id, _, owner = look(tx, ty)
    if kind == SUMMONER and id ~= master() then memory.prey_x, memory.prey_y = tx, ty end
    if kind == WOLF and owner ~= master() then memory.guard_x = tx end
  end
end
local step = memory.prey_x > x and 1 or -1
local gap = math.abs(memory.guard_x - x)
if gap > 4 then move_to(x + step, y) end
if gap == 4 then
  for row = 0, y - 1 do
    if select(3, look(x, row)) or select(3, look(x + step, row)) then wait() end
  end
  move_to(x + step, y)
end
if howls > 0 and math.abs(memory.prey_x - x) <= 3 then use_ability() end
move_to(memory.prey_x, memory.prey_y)
