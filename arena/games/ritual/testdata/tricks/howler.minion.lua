-- Howls at whoever is in reach, and otherwise goes for a summoner or back to its post.
local tactics = require("tactics")
local _, _, _, howls = me()
if howls > 0 and (tactics.nearest_enemy(3, WOLF) or tactics.nearest_enemy(3, SUMMONER)) then use_ability() end
local x, y = tactics.nearest_enemy(memory.sight, SUMMONER)
if x then move_to(x, y) end
tactics.flee_fog()
move_to(memory.x, memory.y)
