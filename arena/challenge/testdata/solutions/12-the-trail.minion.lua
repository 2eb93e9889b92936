local x, y = me()
local from_x, from_y = memory.from_x, memory.from_y
memory.from_x, memory.from_y = x, y
for tx, ty in around(1) do
  if look(tx, ty) == BUSH and (tx == x) ~= (ty == y) and (tx ~= from_x or ty ~= from_y) then move_to(tx, ty) end
end
