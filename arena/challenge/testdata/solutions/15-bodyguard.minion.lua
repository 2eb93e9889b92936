local function side_of_nearest()
  for far = 2, 5 do
    if select(3, look(5 - far, 5)) == ARROW then return -1, 0 end
    if select(3, look(5 + far, 5)) == ARROW then return 1, 0 end
    if select(3, look(5, 5 - far)) == ARROW then return 0, -1 end
    if select(3, look(5, 5 + far)) == ARROW then return 0, 1 end
  end
end
local dx, dy = side_of_nearest()
local x, y = me()
-- It keeps to the ring round the summoner.
if x == 5 and dy ~= y - 5 then move_to(dx == 0 and 6 or 5 + dx, y) end
if dx == 0 and y ~= 5 + dy then move_to(x, 5 + dy) end
if y == 5 and dx ~= x - 5 then move_to(x, dy == 0 and 6 or 5 + dy) end
if dy == 0 and x ~= 5 + dx then move_to(5 + dx, y) end
move_to(5 + dx, 5 + dy)
