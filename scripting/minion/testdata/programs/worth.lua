local WORTH = { [SUMMONER] = 10, [WOLF] = 2.5, [CAT] = 1 }
local floor, abs, max = math.floor, math.abs, math.max
local x, y = me()
local best, score = false, -math.huge
for tx, ty in around(5) do
  local _, _, kind, id, life, owner = look(tx, ty)
  if kind and owner ~= master() and id ~= master() then
    local s = (WORTH[kind] or 0) * 8 - max(abs(tx - x), abs(ty - y))
    if s > score then best, score = { x = tx, y = ty }, s end
  end
end
if best then print(best.x, best.y, floor(score)) end
