-- Waits for its time, and then runs at the nearest enemy wolf and howls.
local tactics = require("tactics")

local x, y, distance = tactics.nearest_enemy(10, WOLF)
if x and distance <= 3 then use_ability() end
memory.delay = memory.delay - 1
if x and memory.delay < 0 then move_to(x, y) end
