local function tile(x, y)
  local w, h = map_size()
  if x < 0 or y < 0 or x >= w or y >= h then return nil end
  local terrain, fog, kind, id, life, owner = look(x, y)
  return { x = x, y = y, terrain = terrain, fog = fog, kind = kind, life = life, mine = owner == master() or id == master() }
end
local function filter(list, keep)
  local out = {}
  for _, v in ipairs(list) do if keep(v) then out[#out + 1] = v end end
  return out
end
local function min_by(list, cost)
  local best, least = nil, math.huge
  for i = 1, #list do local c = cost(list[i]) if c < least then best, least = list[i], c end end
  return best, least
end
local all = {}
for x, y in around(3) do all[#all + 1] = tile(x, y) end
local foe, life = min_by(filter(all, function(t) return t.kind and not t.mine end), function(t) return t.life end)
print(foe.x, foe.y, life, tile(-1, 0) == nil)
