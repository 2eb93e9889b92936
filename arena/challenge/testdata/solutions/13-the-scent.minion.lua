local function search()
  for y = 0, 19 do
    for x = 0, 30 do
      local _, _, kind = look(x, y)
      if kind == SUMMONER then return x, y end
    end
  end
end
if not memory.x then memory.x, memory.y = search() end
move_to(memory.x, memory.y)
