if not memory.count then
  local count = 0
  for x = 0, 10 do
    if look(x, 0) == LAVA then count = count + 1 end
  end
  memory.count = count
end
move_to(memory.count, 5)
