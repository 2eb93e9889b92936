local WEIGHT = { [SUMMONER] = 3, [WOLF] = 1.5 }

local function scan()
  local found = {}
  for x, y in around(5) do
    local _, _, kind, id, life, owner = look(x, y)
    if id and id ~= master() and owner ~= master() then
      found[#found + 1] = { x = x, y = y, id = id, life = life, boss = owner == nil, score = (WEIGHT[kind] or 0.25) * life }
    end
  end
  return found
end

local function best_of(list, better)
  local best = nil
  for _, e in ipairs(list) do
    if best == nil or better(e, best) then best = e end
  end
  return best
end

local enemies = scan()
local weakest = best_of(enemies, function(a, b) return a.life < b.life end)
local worst = best_of(enemies, function(a, b) return a.score > b.score end)
for i, e in ipairs(enemies) do print(i, e.id, e.score, e.boss, e == weakest, e ~= worst) end
worst.life = 0
print(best_of(enemies, function(a, b) return a.life < b.life end).id)
