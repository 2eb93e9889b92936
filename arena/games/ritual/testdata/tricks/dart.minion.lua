local x, y = require("tactics").nearest_enemy(10, SUMMONER)
if x then memory.x, memory.y = x, y end
move_to(memory.x, memory.y)
