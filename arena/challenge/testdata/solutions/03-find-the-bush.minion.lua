if not memory.x then
  for x, y in around(10) do
    if look(x, y) == BUSH then memory.x, memory.y = x, y end
  end
end
move_to(memory.x, memory.y)
