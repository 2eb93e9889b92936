-- Learns what the enemy's units tend to do, so as to guess their next turn.

local habits = {}

-- Counts by the kind of choice: how often one could be made, and how often it was.
local offered, taken = {}, {}
local before = {}

-- Until it knows better, it expects an enemy that can strike to do so.
local FEAR, CHASE = param("FEAR", 13, 1, 20), param("CHASE", 2.0, 0.2, 6)
local FIRST_GUESS = { toward = 3, attack = FEAR, gather = 6, closer = CHASE }

local function kind_of(choice)
  return choice.mood .. (choice.deed or choice.lean)
end

local function is_beside_any(at, units)
  for _, unit in ipairs(units) do
    if math.abs(unit.x - at.x) + math.abs(unit.y - at.y) == 1 then return true end
  end
end

-- A blow at nobody leaves no trace, so whoever stood ready is taken to have tried one.
local function was_made(choice, now, units)
  if now.x ~= choice.x or now.y ~= choice.y then return false end
  if choice.dir or choice.deed == "gather" or not choice.may_hit then return true end
  local has_struck = now.attack_cooldown > 0 or not is_beside_any(now, units)
  return has_struck == (choice.deed == "attack")
end

-- Compares the last turn's choices with what came of them, and weighs this turn's.
function habits.weigh(world, choices_by_unit)
  local enemies = world.enemies
  for _, enemy in ipairs(enemies) do
    for _, choice in ipairs(not enemy.blocked and before[enemy.id] or {}) do
      local kind = kind_of(choice)
      offered[kind] = (offered[kind] or 0) + 1
      if was_made(choice, enemy, world.units) then
        taken[kind] = (taken[kind] or 0) + 1
      end
    end
  end
  for i, enemy in ipairs(enemies) do
    before[enemy.id] = choices_by_unit[i]
    for _, choice in ipairs(choices_by_unit[i]) do
      local kind, guess = kind_of(choice), FIRST_GUESS[choice.deed or choice.lean] or 0.4
      choice.weight = ((taken[kind] or 0) + guess / 6) / ((offered[kind] or 0) + 1)
    end
  end
end

-- The choice that lies at some share, from 0 to 1, of a unit's weights.
function habits.pick(choices, share)
  local total = 0
  for _, choice in ipairs(choices) do total = total + choice.weight end
  local left = share * total
  for _, choice in ipairs(choices) do
    left = left - choice.weight
    if left <= 0 then return choice end
  end
  return choices[#choices]
end

return habits
