if memory.x then move_to(memory.x, memory.y) end
local _, own_y = me()
local above, xs, ys = 0, {}, {}
for y = 0, 7 do
  for x = 0, 10 do
    local terrain, _, kind = look(x, y)
    if kind and y < own_y then above = above + 1 end
    if terrain == BUSH then
      table.insert(xs, x)
      table.insert(ys, y)
    end
  end
end
memory.x, memory.y = xs[above + 1], ys[above + 1]
