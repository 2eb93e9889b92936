-- Champion looks a turn ahead. It guesses what the enemy will do from its habits, and
-- tries each of its own choices against a dozen such guesses.

local paths = require("grimoire.paths")
local future = require("future")
local goals = require("goals")
local habits = require("habits")

local STEPS = { { "up", 0, -1 }, { "down", 0, 1 }, { "left", -1, 0 }, { "right", 1, 0 } }

local function nearest(x, y, foes)
  local least = 999
  for _, foe in ipairs(foes) do
    least = math.min(least, math.abs(foe.x - x) + math.abs(foe.y - y))
  end
  return least
end

local function is_ready_resource(world, at)
  for _, resource in ipairs(world.resources) do
    if resource.x == at.x and resource.y == at.y then return resource.ready_in == 0 end
  end
end

-- Gives the steps from a tile to the goal. Only our own units are known to be wary.
local function ruler_of(goal, side, foes, foe_steps)
  if not goal then return function() return 0 end end
  if side < 0 or foe_steps > 4 then
    return function(x, y) return goals.steps(goal, x, y) end
  end
  local field = goals.field_round(goal, foes)
  return function(x, y) return paths.distance(field, x, y) or 999 end
end

-- All that a unit could sensibly do.
local function choices_of(world, unit, side, goal, foes)
  local choices, foe_steps = {}, nearest(unit.x, unit.y, foes)
  local steps = ruler_of(goal, side, foes, foe_steps)
  local may_hit = unit.attack_cooldown == 0 and foe_steps <= 2
  local function add(x, y, dir, deed)
    local progress = math.max(math.min(steps(unit.x, unit.y) - steps(x, y), 1), -1)
    local lean = dir and "aside" or "stay"
    if nearest(x, y, foes) < foe_steps then lean = "closer" end
    if progress > 0 then lean = "toward" end
    choices[#choices + 1] = {
      unit = unit, side = side, x = x, y = y, dir = dir, deed = deed,
      progress = progress, lean = lean, may_hit = may_hit,
      mood = math.min(foe_steps, 3) .. (unit.attack_cooldown == 0 and "ready" or "spent"),
    }
  end
  if is_ready_resource(world, unit) then add(unit.x, unit.y, nil, "gather") end
  if may_hit then add(unit.x, unit.y, nil, "attack") end
  add(unit.x, unit.y)
  for _, step in ipairs(STEPS) do
    local x, y = unit.x + step[2], unit.y + step[3]
    if (world.tile(x, y) or "wall") ~= "wall" then add(x, y, step[1]) end
  end
  return choices
end

local function team_choices(world, own, side, units, foes)
  local shared, by_unit = goals.share(world, own, units, foes), {}
  for i, unit in ipairs(units) do
    by_unit[i] = choices_of(world, unit, side, shared[unit], foes)
  end
  return by_unit
end

-- Each guess lists a choice for every enemy. Few are needed while the teams are apart.
local function guesses_of(world, theirs)
  local count, guesses = 2, {}
  for _, unit in ipairs(world.units) do
    if nearest(unit.x, unit.y, world.enemies) <= 2 then count = 12 end
  end
  local crowd = #world.units + #world.enemies
  local affordable = math.floor(world.rules.lua_budget / 500 / crowd ^ 3)
  count = math.max(math.min(count, affordable), 1)
  for g = 1, count do guesses[g] = {} end
  for i, choices in ipairs(theirs) do
    local shift = math.random(count)
    for g, guess in ipairs(guesses) do
      guess[i] = habits.pick(choices, ((g + shift) % count + math.random()) / count)
    end
  end
  return guesses
end

local function mean_worth(world, plan, guesses)
  local sum = 0
  for _, guess in ipairs(guesses) do
    for i, choice in ipairs(plan) do guess[#world.enemies + i] = choice end
    sum = sum + future.worth(world, guess)
  end
  return sum / #guesses
end

local ACTIONS = { attack = attack, gather = gather }

function get_actions(world)
  goals.begin_turn(world)
  local ours = team_choices(world, "me", 1, world.units, world.enemies)
  local theirs = team_choices(world, "enemy", -1, world.enemies, world.units)
  habits.weigh(world, theirs)
  local guesses, plan, actions = guesses_of(world, theirs), {}, {}
  for i, choices in ipairs(ours) do plan[i] = choices[1] end
  for i, choices in ipairs(ours) do
    local best, highest
    for _, choice in ipairs(choices) do
      plan[i] = choice
      -- A little chance breaks any dance that would repeat for ever.
      local worth = mean_worth(world, plan, guesses) + math.random() / 3
      if not highest or worth > highest then best, highest = choice, worth end
    end
    plan[i] = best
    actions[best.unit.id] = best.deed and ACTIONS[best.deed]() or move(best.dir)
  end
  return actions
end
