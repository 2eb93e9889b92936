local x, y, life = me()
if memory.last_life and life < memory.last_life then memory.hurt = true end
memory.last_life = life
memory.flip = not memory.flip
memory.home_x, memory.home_y = memory.home_x or x, memory.home_y or y
local function clamp(v, lo, hi) return math.max(lo, math.min(hi, v)) end
local w, h = map_size()
print(memory.hurt, memory.flip, clamp(x + (memory.flip and 60 or -60), 0, w - 1))
local patrol, chase
local state = { x = 0, y = 0 }
state.x, state.y = me()
function patrol() if state.x > 5 then return chase(3) end print("patrol") end
function chase(n) print("chase", n) end
patrol()
