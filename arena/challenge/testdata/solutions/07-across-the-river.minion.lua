if not memory.x then
  for x, y in around(10) do
    local _, _, kind, id = look(x, y)
    if kind == SUMMONER and id ~= master() then memory.x, memory.y = x - 3, y end
  end
end
local x, y = me()
if x == memory.x and math.abs(y - memory.y) <= 3 then use_ability() end
move_to(memory.x, memory.y)
