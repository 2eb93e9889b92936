local a, b = memory.a, memory.b
while b > 0 do a, b = b, a % b end
memory.a, memory.b = a, 0
move_to(a, 4)
