local x, y = me()
local _, _, _, my_id = look(x, y)
local xs, ys = {}, {}
for tx, ty in around(4) do
  local _, _, _, id = look(tx, ty)
  if id and id ~= my_id then
    table.insert(xs, tx)
    table.insert(ys, ty)
  end
end

local best, best_x, best_y = math.huge
for tx, ty in around(1) do
  local weight = 0
  for i = 1, #xs do
    weight = weight + 1 / (1 + (xs[i] - tx) ^ 2 + (ys[i] - ty) ^ 2)
  end
  if weight <= best then best, best_x, best_y = weight, tx, ty end
end
move_to(best_x, best_y)
