if not memory.x then
  local xs, ys, most = {}, {}, 0
  for x, y in around(10) do
    if select(3, look(x, y)) == MOUSE then
      table.insert(xs, x)
      table.insert(ys, y)
    end
  end
  -- The mice are listed from the left, so those within a square's width follow one another.
  for first, left in ipairs(xs) do
    local last = first
    while xs[last + 1] and xs[last + 1] <= left + 6 do last = last + 1 end
    for i = first, last do
      local top, count = ys[i], 0
      for j = first, last do
        if ys[j] >= top and ys[j] <= top + 6 then count = count + 1 end
      end
      if count > most then most, memory.x, memory.y = count, left + 3, top + 3 end
    end
  end
end
local x, y = me()
if x == memory.x and y == memory.y then use_ability() end
move_to(memory.x, memory.y)
