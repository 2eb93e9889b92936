-- A runner shoots a base from as far as it can, and on the slant, which saves most steps.
-- With its module it weighs under 4,600 bytes, so it still moves in every tick.
local walk = require("walk")
local abs, home = math.abs, bases[team]
local RANGE = setting("range_base") + setting("range_gain") * setting("max_strength")
local SLANT = param("SLANT", 0.3, 0, 1) -- how far a new spot may lie off the best line
local prey, spot, fired_at, fired_from, misses, costs = nil, nil, -99, nil, 0, {}

local function far(a, b) return abs(a.x - b.x) + abs(a.y - b.y) end

-- The nearest base that has not been too dear, and a spot to shoot it from.
local function choose()
  local least = math.huge
  for name, base in pairs(bases) do
    local cost = far(base, home) + (costs[base] or 0)
    if name ~= team and cost < least then prey, least = base, cost end
  end
  local reach = RANGE - 1
  local dx = math.max(math.min(home.x - prey.x, reach), -reach)
  local dy = math.max(math.min(home.y - prey.y, reach), -reach)
  local angle = math.atan2(dy, dx) + (2 * math.random() - 1) * SLANT
  spot = { x = prey.x + reach * math.cos(angle), y = prey.y + reach * math.sin(angle) }
end

-- Beyond its sight it must trust to luck.
local function may_hit(distance)
  local share = math.min((vision - 1) / distance, 1)
  local function along(from, to) return math.floor(from + (to - from) * share + 0.5) end
  return clear_shot(along(x, prey.x), along(y, prey.y))
end

local function raid()
  local distance = math.sqrt((prey.x - x) ^ 2 + (prey.y - y) ^ 2)
  if tick < fired_at + 5 then return end
  if fired_from then -- it has missed
    fired_from, spot, misses = nil, nil, misses + 1
    if misses % 5 == 0 then
      costs[prey] = (costs[prey] or 0) + 40
      choose()
    end
  end
  if distance <= RANGE and power > 0 and may_hit(distance) then
    fire(aim(prey.x, prey.y), setting("max_strength"))
    fired_at, fired_from = tick, { x = x, y = y }
    return
  end
  if spot and (distance < RANGE - 2 or far(spot, { x = x, y = y }) < 4) then spot = nil end
  walk((spot or prey).x, (spot or prey).y)
end

function birth() choose() end

function life()
  if flag == "" then return raid() end
  if fired_from then
    spot, fired_from, misses = fired_from, nil, 0
    if far(spot, prey) < RANGE and math.random(2) == 1 then choose() end
  end
  walk(home.x, home.y)
end
