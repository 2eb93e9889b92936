local DIRS = { up = { dx = 0, dy = -1 }, down = { dx = 0, dy = 1 }, left = { dx = -1, dy = 0 }, right = { dx = 1, dy = 0 } }
local TURN = { up = "right", right = "down", down = "left", left = "up" }
memory.heading = memory.heading or "up"
local x, y = me()
local d = DIRS[memory.heading]
print(x + d.dx, y + d.dy, memory.heading)
memory.heading = TURN[memory.heading]
