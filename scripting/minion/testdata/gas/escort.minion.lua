local x, y, _, howls = me()
local master_x, master_y, threat_x, threat_y
for tx, ty in around(memory.reach) do
  local _, _, kind, id, _, owner = look(tx, ty)
  if not kind then
  elseif id == master() then
    master_x, master_y = tx, ty
  elseif owner ~= master() then
    if howls > 0 and (kind == WOLF or kind == SUMMONER) then use_ability() end
    if (kind == ARROW or kind == WOLF) and (not threat_y or ty >= threat_y) then threat_x, threat_y = tx, ty end
  end
end
if not master_x then return end

local function sign(n) return n < 0 and -1 or 1 end
memory.on_guard = threat_x and memory.on_guard + 1 or 0
if threat_x and memory.on_guard <= 5 then
  local dx, dy, post_x, post_y = threat_x - master_x, threat_y - master_y, master_x, master_y
  if dx * dx >= dy * dy then post_x = post_x + sign(dx) else post_y = post_y + sign(dy) end
  local width, height = map_size()
  if post_x >= 0 and post_y >= 0 and post_x < width and post_y < height then
    local terrain = look(post_x, post_y)
    if terrain == DESERT or terrain == BUSH then move_to(post_x, post_y) end
  end
end
if (x - master_x) ^ 2 + (y - master_y) ^ 2 >= 5 then move_to(master_x, master_y) end
