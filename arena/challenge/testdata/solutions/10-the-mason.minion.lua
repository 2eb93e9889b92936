local x, y = me()
if not memory.wall then
  for tx, ty in around(10) do
    if look(tx, ty) == MOUNTAIN then
      memory.wall = tx
      break
    end
  end
end
local wall, nearest = memory.wall
for row = 0, 7 do
  if look(wall, row) ~= MOUNTAIN and (not nearest or math.abs(row - y) < math.abs(nearest - y)) then nearest = row end
end
local beside = x < wall and wall - 1 or wall + 1
if x == beside and y == nearest then use_ability(x < wall and RIGHT or LEFT) end
move_to(beside, nearest)
