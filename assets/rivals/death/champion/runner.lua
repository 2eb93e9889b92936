-- A runner shoots a base from as far as it can, and backs off to heal when it is hurt.
-- With its modules it weighs under 4,660 bytes, so it still moves in every tick.
local walk, gun = require("walk"), require("gun")
local home, strength = bases[team], setting("max_strength")
local RANGE = setting("range_base") + setting("range_gain") * strength
local prey, bend, spot, is_hurt
local fired_at, grudges = -99, {}

local function gap(a, b) return math.abs(a.x - b.x) + math.abs(a.y - b.y) end

-- Armies take the straight way. Nobody steps slantwise, so a corner is no longer.
local function find_bend()
  local dx, dy, side = prey.x - home.x, prey.y - home.y, math.random(2) * 2 - 3
  local at_x, at_y = home.x + dx * (0.5 + 0.4 * side), home.y + dy * (0.5 - 0.4 * side)
  if math.min(math.abs(dx), math.abs(dy)) < gap(home, prey) / 4 then -- too near the line
    at_x, at_y = home.x + dx / 2 - dy * side / 5, home.y + dy / 2 + dx * side / 5
  end
  bend = { x = at_x + math.random(-8, 8), y = at_y + math.random(-8, 8) }
end

local function travel(goal)
  local me = { x = x, y = y }
  local is_before = gap(me, goal) > gap(bend, goal) + 8 and gap(me, bend) > 16
  local to = is_before and bend or goal
  walk(to.x, to.y)
end

-- The nearest base, unless that has cost it too much.
local function choose()
  local least = math.huge
  for name, base in pairs(bases) do
    local cost = gap(base, home) + (grudges[base] or 0)
    if name ~= team and cost < least then prey, least = base, cost end
  end
  find_bend()
end

-- Beyond its sight it must trust to luck.
local function may_hit(far)
  local share = math.min((vision - 1) / far, 1)
  local dx, dy = (prey.x - x) * share, (prey.y - y) * share
  return clear_shot(math.floor(x + dx + 0.5), math.floor(y + dy + 0.5))
end

local function raid(far)
  if tick < fired_at + 5 then return end -- the shot is on its way
  if far <= RANGE and power > 0 and may_hit(far) then
    fired_at = tick
    fire(aim(prey.x, prey.y), strength)
  elseif far < 12 then
    gun(12) -- at whoever shields the base
  end
  if far < 12 and (not spot or tick % 20 == 0) then -- it tries another side
    spot = { x = prey.x + math.random(-12, 12), y = prey.y + math.random(-12, 12) }
  elseif far > 18 then
    spot = nil
  end
  travel(spot or prey)
end

function birth() choose() end

function life()
  local far = math.sqrt((prey.x - x) ^ 2 + (prey.y - y) ^ 2)
  if power > 0.6 and (far > 60 or flag ~= "") then gun(7) end
  if flag ~= "" then return travel(home) end
  if hp < 0.7 and far < 60 and not is_hurt then
    is_hurt, grudges[prey] = true, (grudges[prey] or 0) + 60
  elseif is_hurt and hp > 0.9 then
    is_hurt = false
    choose()
  end
  if not is_hurt then return raid(far) end
  if far < 70 then travel(home) end
end
