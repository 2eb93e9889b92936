-- Plays one turn in imagination, and says how good it was for us.

local future = {}

-- What a blow, a unit, a node and a gather are worth, in steps toward a goal.
local BLOW, UNIT = param("BLOW", 24, 0, 40), param("UNIT", 25, 0, 80)
local NODE, GATHER = param("NODE", 8, 0, 20), param("GATHER", 4, 0, 20)
-- How much more a blow taken counts than one dealt. An even trade wastes better play.
local CAUTION = param("CAUTION", 2.3, 1, 4)
-- The share of a blow that it costs to have nowhere to dodge in the next turn.
local CORNERED = param("CORNERED", 0.6, 0, 1.5)
local VICTORY = 500
local DODGES = { { 0, 0 }, { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } }

-- A choice has its unit, the x and y that it moves to, and a deed, which may be nil.
local function settle_moves(choices)
  for _, c in ipairs(choices) do c.end_x, c.end_y = c.x, c.y end
  repeat
    local is_settled = true
    for i, a in ipairs(choices) do
      for j = i + 1, #choices do
        local b = choices[j]
        local meet = a.end_x == b.end_x and a.end_y == b.end_y
        if meet or a.end_x == b.unit.x and a.end_y == b.unit.y
          and b.end_x == a.unit.x and b.end_y == a.unit.y then
          a.end_x, a.end_y, b.end_x, b.end_y = a.unit.x, a.unit.y, b.unit.x, b.unit.y
          is_settled = false
        end
      end
    end
  until is_settled
end

local function victim_of(attacker, choices)
  local victim
  for _, c in ipairs(choices) do
    local far = math.abs(c.end_x - attacker.end_x) + math.abs(c.end_y - attacker.end_y)
    if far == 1 and c.side ~= attacker.side
      and (not victim or c.unit.health < victim.unit.health) then
      victim = c
    end
  end
  return victim
end

-- What it is worth to us that a unit is hit, and left with some health.
local function blow_to(victim, health)
  return (health > 0 and BLOW or BLOW + UNIT) * (victim.side > 0 and -CAUTION or 1)
end

local function fighting(world, choices)
  local worth = 0
  for _, c in ipairs(choices) do c.health = c.unit.health end
  for _, c in ipairs(choices) do
    local victim = c.deed == "attack" and victim_of(c, choices)
    c.has_struck = victim
    if victim and victim.health > 0 then
      victim.health = victim.health - world.rules.attack_damage
      worth = worth + blow_to(victim, victim.health)
    end
  end
  return worth
end

local function is_safe(x, y, foes)
  for _, foe in ipairs(foes) do
    local far = math.abs(foe.end_x - x) + math.abs(foe.end_y - y)
    local will_be_ready = not foe.has_struck and foe.unit.attack_cooldown <= 1
    if far == 0 or far == 1 and will_be_ready then return false end
  end
  return true
end

local function can_dodge(world, c, foes)
  for _, dodge in ipairs(DODGES) do
    local x, y = c.end_x + dodge[1], c.end_y + dodge[2]
    if is_safe(x, y, foes) and (world.tile(x, y) or "wall") ~= "wall" then return true end
  end
end

local function cornering(world, choices)
  local worth, teams = 0, { [1] = {}, [-1] = {} }
  for _, c in ipairs(choices) do
    if c.health > 0 then table.insert(teams[c.side], c) end
  end
  for _, c in ipairs(choices) do
    if c.health > 0 and not can_dodge(world, c, teams[-c.side]) then
      worth = worth + CORNERED * blow_to(c, c.health - world.rules.attack_damage)
    end
  end
  return worth
end

local SIDES = { me = 1, enemy = -1, nobody = 0 }

local function holding(world, choices)
  local sum, count = 0, #world.nodes
  for _, node in ipairs(world.nodes) do
    local side = SIDES[node.owner]
    for _, c in ipairs(choices) do
      if c.end_x == node.x and c.end_y == node.y then side = c.side end
    end
    sum = sum + side
  end
  if count == 0 or math.abs(sum) < count then return NODE * sum end
  local turns = 1 + (sum > 0 and world.held or world.enemy_held)
  local worth = turns >= world.rules.hold_turns and VICTORY or NODE * (count + turns)
  return sum > 0 and worth or -worth
end

local function gathering(world, choices)
  local worth, rules = 0, world.rules
  for _, c in ipairs(choices) do
    if c.deed == "gather" then
      local energy = (c.side > 0 and world.energy or world.enemy_energy)
      local wins = energy + rules.gather_energy >= rules.max_energy
      worth = worth + c.side * (wins and VICTORY or GATHER)
    end
  end
  return worth
end

-- The choices are one for each unit of both teams. Ours have a side of 1, theirs -1.
function future.worth(world, choices)
  settle_moves(choices)
  local worth = fighting(world, choices) + holding(world, choices)
    + gathering(world, choices) + cornering(world, choices)
  for _, c in ipairs(choices) do
    local has_arrived = c.end_x == c.x and c.end_y == c.y
    if c.side > 0 and has_arrived then worth = worth + c.progress end
  end
  return worth
end

return future
