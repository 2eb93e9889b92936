-- Fletcher keeps its distance and shoots: wolves first, then dragons, then summoners.
-- Spectres look beyond its own sight. Each turn it scores the tiles it could be on.
-- Weakness: an arrow is spent on whatever it meets, and an empty quiver fills slowly.

-- For each target: how much it is wanted, from how many steps away, and the number
-- that minions know its kind by.
local TARGETS = {
  dragon = { worth = 30, range = 16, code = 1 },
  wolf = { worth = 40, range = 11, code = 6 },
  summoner = { worth = 20, range = 14, code = 0 },
}
-- How many steps it likes to keep from each enemy.
local BERTH = { wolf = 8, arrow = 5, summoner = 9 }
local SCOUT_PAUSE, SCOUT_RANGE = 30, 14

local STEPS = {
  { name = "up", x = 0, y = -1 },
  { name = "down", x = 0, y = 1 },
  { name = "left", x = -1, y = 0 },
  { name = "right", x = 1, y = 0 },
}

local next_scout = 0
local shots = {} -- by target id: the damage on its way, and when to stop counting on it

local function steps_between(x, y, e)
  return math.abs(x - e.x) + math.abs(y - e.y)
end

-- The free tiles next to the summoner.
local function exits(world)
  local taken, list = {}, {}
  for _, e in ipairs(world.entities) do taken[e.x .. "," .. e.y] = true end
  for _, step in ipairs(STEPS) do
    local x, y = world.me.x + step.x, world.me.y + step.y
    local terrain = world.tile(x, y)
    if (terrain == "desert" or terrain == "bush") and not taken[x .. "," .. y] then
      list[#list + 1] = { name = step.name, x = x, y = y }
    end
  end
  return list
end

local function best_of(list, score)
  local best, highest = nil, -math.huge
  for _, item in ipairs(list) do
    local value = score(item)
    if value and value > highest then best, highest = item, value end
  end
  return best
end

local function damage_in_flight(world, e)
  local shot = shots[e.id]
  return shot and shot.expires > world.tick and shot.damage or 0
end

-- At most two arrows fly at one target, since the third would often find it dead.
local function shoot(world, free)
  local me, rules = world.me, world.rules
  local target = best_of(world.entities, function(e)
    local kind, steps = TARGETS[e.kind], steps_between(me.x, me.y, e)
    if e.mine or not kind or steps > kind.range then return nil end
    if damage_in_flight(world, e) >= math.min(e.life, 2 * rules.arrow_damage) then
      return nil
    end
    -- Two arrows stay in the quiver for the next wolf.
    if e.kind == "summoner" and me.mana < 3 * rules.arrow_cost then return nil end
    return kind.worth - steps
  end)
  if not target then return nil end

  shots[target.id] = {
    damage = damage_in_flight(world, target) + rules.arrow_damage,
    expires = world.tick + steps_between(me.x, me.y, target) + 4,
  }
  draw.line(me.x, me.y, target.x, target.y)
  local from = assert(best_of(free, function(t)
    return -steps_between(t.x, t.y, target)
  end))
  local code = TARGETS[target.kind].code
  local orders = { target.x, target.y, code, world.width, world.height, -1 }
  return summon("arrow", from.name, "seeker", orders)
end

-- A spectre keeps the direction that it was summoned in, so it starts toward the middle.
local function scout(world, free)
  next_scout = world.tick + SCOUT_PAUSE
  local middle = { x = world.width / 2, y = world.height / 2 }
  local from = assert(best_of(free, function(t)
    return math.random() - steps_between(t.x, t.y, middle)
  end))
  return summon("spectre", from.name, "lookout", SCOUT_RANGE)
end

local function sidestep(world, free)
  local me = world.me
  local inward = world.step_to(world.width / 2, world.height / 2)
  local threats = {}
  for _, e in ipairs(world.entities) do
    if BERTH[e.kind] and not e.mine then threats[#threats + 1] = e end
  end

  table.insert(free, 1, { x = me.x, y = me.y }) -- staying put wins a tie
  local margin = math.min(me.x, me.y, world.width - 1 - me.x, world.height - 1 - me.y)
  -- The fog drives it inward, and so does a full quiver.
  local restless = me.mana >= 6 * world.rules.arrow_cost
  local urge = math.max(18 - 3 * (margin - world.fog), restless and 1 or 0)
  return move(best_of(free, function(t)
    local _, fogged = world.tile(t.x, t.y)
    local score = (fogged and -20 or 0) + (inward and t.name == inward and urge or 0)
    for _, e in ipairs(threats) do
      score = score - 4 * math.max(BERTH[e.kind] - steps_between(t.x, t.y, e), 0)
    end
    return score
  end).name)
end

function tick(world)
  local mana, rules = world.me.mana, world.rules
  local free = exits(world)
  if #free == 0 then return nil end

  local shot = mana >= rules.arrow_cost and shoot(world, free)
  if shot then return shot end
  if world.tick >= next_scout and mana >= rules.spectre_cost + 4 * rules.arrow_cost then
    return scout(world, free)
  end
  return sidestep(world, free)
end
