-- scores and sorts targets, with closures and the math library
local function filter(list, wanted)
  local kept = {}
  for _, item in ipairs(list) do
    if wanted(item) then kept[#kept + 1] = item end
  end
  return kept
end
local function distance(a, b) return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2) end
function work()
  local units, total = {}, 0
  for i = 1, 120 do
    units[i] = { id = i, x = i * 37 % 50, y = i * 91 % 47, life = 20 + i % 80, kind = i % 3 == 0 and "wolf" or "cat" }
  end
  for _, me in ipairs(units) do
    local near = filter(units, function(other) return other ~= me and distance(me, other) < 15 end)
    for _, other in ipairs(near) do
      other.score = (other.kind == "wolf" and 50 or 0) - other.life + math.min(distance(me, other), 9) + other.id / 1000
    end
    table.sort(near, function(a, b) return a.score > b.score end)
    total = total + (near[1] and near[1].id or 0)
  end
  return total
end
