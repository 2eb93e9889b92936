local function is_clear(x, y, to_x, to_y)
  local dx, dy = math.abs(to_x - x), -math.abs(to_y - y)
  local sx, sy = x < to_x and 1 or -1, y < to_y and 1 or -1
  local err = dx + dy
  while true do
    local twice = 2 * err
    if twice >= dy then err, x = err + dy, x + sx end
    if twice <= dx then err, y = err + dx, y + sy end
    if x == to_x and y == to_y then return true end
    local _, _, kind = look(x, y)
    if kind then return false end
  end
end

local x, y = me()
if is_clear(x, y, memory.x, memory.y) then move_to(memory.x, memory.y) end
