for x = memory.first_x, memory.last_x do
  for y = memory.first_y, memory.last_y do
    local _, _, kind, id = look(x, y)
    if kind == WOLF or kind == DRAGON or kind == SUMMONER and id ~= master() then move_to(x, y) end
  end
end
