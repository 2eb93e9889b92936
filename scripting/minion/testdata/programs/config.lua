local CONFIG = {
  radius = 3,
  weights = { enemy = -2.5, friend = 0.75, rock = -0.25 },
  names = { "north", "south", "west", "east" },
  steps = { north = { 0, -1 }, south = { 0, 1 }, west = { -1, 0 }, east = { 1, 0 } },
}

local function value_of(x, y)
  local total = 0
  for tx, ty in around(CONFIG.radius, x, y) do
    local terrain, _, kind, id, _, owner = look(tx, ty)
    local what = kind and ((id == master() or owner == master()) and "friend" or "enemy") or terrain == MOUNTAIN and "rock"
    if what then total = total + CONFIG.weights[what] end
  end
  return total
end

local x, y = me()
local best = { score = -1e9 }
for _, name in ipairs(CONFIG.names) do
  local step = CONFIG.steps[name]
  local score = value_of(x + step[1], y + step[2])
  print(name .. ": " .. score)
  if score > best.score then best = { score = score, name = name } end
end
print(best.name, best.score)
