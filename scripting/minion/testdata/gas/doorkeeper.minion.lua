local _, _, _, howls = me()
if howls == 0 then return end
local prices = { [SUMMONER] = 2, [WOLF] = 2, [ARROW] = 1, [CAT] = 1, [DRAGON] = 1 }
local total = 0
for y = memory.north, memory.south do
  for x = memory.west, memory.east do
    local _, _, kind, id, _, owner = look(x, y)
    if kind and id ~= master() and owner ~= master() then total = total + (prices[kind] or 0) end
  end
end
if total >= 2 then use_ability() end
