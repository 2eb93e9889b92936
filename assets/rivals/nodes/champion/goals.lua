-- Shares out the nodes and resources, by what each pays for the walk.

local paths = require("grimoire.paths")

local goals = {}

-- What taking a node is worth, with a gather as 10. The last one is worth more.
local TAKE, LAST = param("TAKE", 14, 0, 60), param("LAST", 30, 0, 100)
-- What it is worth to stand on a node of ours that an enemy is making for.
local KEEP = param("KEEP", 19, 0, 100)
-- What it is worth to stand on the one node that the enemy lacks, when that is near it.
local DENY = param("DENY", 40, 0, 100)
-- The share that is left of a prize which an enemy will reach first.
local LATE = param("LATE", 0.4, 0, 1)
-- The share that is left of a prize on which an enemy stands.
local HELD = param("HELD", 0.03, 0, 1)
-- The steps that it will go out of its way, rather than pass beside an enemy.
local BERTH = param("BERTH", 6, 0, 10)
local URGENT = 1000

local fields, fields_left = {}, 0

-- A large map is measured over several turns, so as to keep within the budget.
function goals.begin_turn(world)
  fields_left = world.rules.lua_budget / (12 * world.width * world.height)
end

function goals.steps(place, x, y)
  local key = place.y * 64 + place.x
  if not fields[key] and fields_left > 0 then
    fields[key], fields_left = paths.field(place), fields_left - 1
  end
  if not fields[key] then return math.abs(place.x - x) + math.abs(place.y - y) end
  return paths.distance(fields[key], x, y) or 999
end

-- The cost of going from each tile to a place, round the enemy.
function goals.field_round(place, foes)
  return paths.field(place, { avoid = { around = foes, radius = 1, cost = BERTH } })
end

local function nearest(place, units)
  local least = 999
  for _, unit in ipairs(units) do
    least = math.min(least, goals.steps(place, unit.x, unit.y))
  end
  return least
end

local function prizes_of(world, own, foes)
  local prizes, lacking, lost = {}, 0, 0
  for _, node in ipairs(world.nodes) do
    if node.owner ~= own then lacking = lacking + 1 end
    if node.owner ~= own and node.owner ~= "nobody" then lost = lost + 1 end
  end
  for _, node in ipairs(world.nodes) do
    local worth = lacking == 1 and LAST or TAKE
    if lost == #world.nodes then worth = URGENT end
    if node.owner == own then
      local is_needed = lacking <= 1 or lost >= #world.nodes - 1
      worth = is_needed and KEEP * (lacking == 0 and 10 or 1) / (1 + nearest(node, foes))
    end
    local is_free = node.owner == own or node.owner == "nobody"
    local is_last = is_free and lost == #world.nodes - 1
    if is_last and lost > 0 and nearest(node, foes) <= 6 then worth = DENY end
    if worth then prizes[#prizes + 1] = { place = node, worth = worth, wait = 0 } end
  end
  for _, resource in ipairs(world.resources) do
    prizes[#prizes + 1] = {
      place = resource, worth = 10, wait = resource.ready_in,
      rival = math.max(nearest(resource, foes), resource.ready_in),
    }
  end
  for _, prize in ipairs(prizes) do
    if nearest(prize.place, foes) == 0 then prize.worth = prize.worth * HELD end
  end
  return prizes
end

-- Gives a place by unit, for the team that owns nodes as own. It serves to guess too.
function goals.share(world, own, units, foes)
  local prizes, shared = prizes_of(world, own, foes), {}
  for _ = 1, #units do
    local best_unit, best_prize, highest
    for _, unit in ipairs(units) do
      for _, prize in ipairs(shared[unit] and {} or prizes) do
        local steps = goals.steps(prize.place, unit.x, unit.y)
        local turns = math.max(steps, prize.wait)
        local rate = prize.worth / (turns + 2)
        if prize.rival and prize.rival < turns then rate = rate * LATE end
        if not prize.is_taken and steps < 999 and (not highest or rate > highest) then
          best_unit, best_prize, highest = unit, prize, rate
        end
      end
    end
    if not best_unit then break end
    shared[best_unit], best_prize.is_taken = best_prize.place, true
  end
  return shared
end

return goals
