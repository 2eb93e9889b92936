move_to(memory.x, memory.y)
