local width, height = map_size()
local function holds_target(x, y)
  if x < 0 or y < 0 or x >= width or y >= height then return false end
  local _, _, kind, id, _, owner = look(x, y)
  return kind == memory.kind and id ~= master() and owner ~= master()
end

local x, y = memory.x, memory.y
if holds_target(x, y) then
elseif holds_target(x, y - 1) then y = y - 1
elseif holds_target(x, y + 1) then y = y + 1
elseif holds_target(x - 1, y) then x = x - 1
elseif holds_target(x + 1, y) then x = x + 1 end
memory.x, memory.y = x, y

local my_x, my_y = me()
local flight, last_flight = bit.bxor((x * 1024 + y) * 1024, my_x * 1024 + my_y), memory.last_flight
memory.last_flight = flight
if flight ~= last_flight then move_to(x, y) end
