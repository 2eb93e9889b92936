local x, y = me()
local i = memory.index or 1
if x == memory[i] and y == memory[i + 1] then i = i + 2 end
memory.index = i
move_to(memory[i], memory[i + 1])
