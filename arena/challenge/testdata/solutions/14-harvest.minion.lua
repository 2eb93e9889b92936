local x, y = me()
if not memory.left then
  memory.left = 0
  for tx, ty in around(10) do
    if look(tx, ty) == BUSH then
      memory.left = memory.left + 1
      memory[memory.left] = ty * 16 + tx
    end
  end
end
if not memory.goal or memory.goal == y * 16 + x then
  local least, nearest = 99
  for i = 1, memory.left do
    local steps = math.abs(memory[i] % 16 - x) + math.abs(math.floor(memory[i] / 16) - y)
    if steps < least then least, nearest = steps, i end
  end
  memory.goal = memory[nearest]
  memory[nearest] = memory[memory.left]
  memory.left = memory.left - 1
end
move_to(memory.goal % 16, math.floor(memory.goal / 16))
