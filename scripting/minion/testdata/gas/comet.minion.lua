local width, height = map_size()
local x, y = memory.x, memory.y
local dx, dy, legs, steps = 1, 0, 2, 1
for _ = 0, memory.looks do
  if x >= 0 and y >= 0 and x < width and y < height then
    local _, _, kind, id = look(x, y)
    if kind == SUMMONER and id ~= master() then
      memory.x, memory.y = x, y
      move_to(x, y)
    end
  end
  x, y, steps = x + dx, y + dy, steps - 1
  if steps == 0 then
    dx, dy, legs = -dy, dx, legs + 1
    steps = math.floor(legs / 2)
  end
end
if look(memory.x, memory.y) ~= MOUNTAIN then move_to(memory.x, memory.y) end
