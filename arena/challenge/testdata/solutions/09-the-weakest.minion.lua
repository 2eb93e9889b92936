if not memory.x then
  local least = 1000
  for x = 1, 9, 2 do
    local _, _, _, _, life = look(x, 0)
    if life < least then least, memory.x = life, x end
  end
end
move_to(memory.x, 0)
