local x, y = me()
if not memory.home_x then memory.home_x, memory.home_y = x, y end
if x == memory.x and y == memory.y then memory.x, memory.y = memory.home_x, memory.home_y end
move_to(memory.x, memory.y)
