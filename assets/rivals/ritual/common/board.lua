-- Distances, and sorting what a summoner sees.

local paths = require("grimoire.paths")

local board = {}

local SIDES = {
  { dir = "up", dx = 0, dy = -1 }, { dir = "down", dx = 0, dy = 1 },
  { dir = "left", dx = -1, dy = 0 }, { dir = "right", dx = 1, dy = 0 },
}

-- The steps between two places, if nothing were in the way.
function board.steps(a, b)
  return math.abs(a.x - b.x) + math.abs(a.y - b.y)
end

-- The steps that a wolf at one place needs before its howl reaches another.
function board.gap(world, a, b)
  local reach = world.rules.wolf_howl_radius
  return math.max(math.abs(a.x - b.x) - reach, 0)
    + math.max(math.abs(a.y - b.y) - reach, 0)
end

-- The rings of clear tiles between a place and the fog.
function board.room(world, at)
  local ring = math.min(at.x, at.y, world.width - 1 - at.x, world.height - 1 - at.y)
  return ring - world.fog
end

function board.middle(world)
  return { x = math.floor(world.width / 2), y = math.floor(world.height / 2) }
end

-- The first step to a place or beside it, or else to as near as can be reached.
function board.way_to(world, goal)
  return (paths.step("me", { x = goal.x, y = goal.y, radius = 1 }, {
    avoid = world.entities, terrain = { fog = 20 }, closest = true, effort = 3000,
  }))
end

local function is_taken(world, x, y)
  for _, e in ipairs(world.entities) do
    if e.x == x and e.y == y then return true end
  end
end

-- The tiles beside a place that could be stepped or summoned onto.
function board.free_sides(world, at)
  local free = {}
  for _, side in ipairs(SIDES) do
    local x, y = at.x + side.dx, at.y + side.dy
    local terrain = world.tile(x, y)
    local is_firm = terrain == "desert" or terrain == "bush" or terrain == "unseen"
    if is_firm and not is_taken(world, x, y) then
      free[#free + 1] = { dir = side.dir, x = x, y = y, terrain = terrain }
    end
  end
  return free
end

-- The item of a list with the highest score, and that score. nil is no score.
function board.best(list, score_of)
  local best, highest
  for _, item in ipairs(list) do
    local score = score_of(item)
    if score and (not highest or score > highest) then best, highest = item, score end
  end
  return best, highest
end

-- Lists the enemy's summoners, wolves and arrows, and our own, each nearest first.
function board.look(world)
  local seen = { rivals = {}, wolves = {}, arrows = {}, pack = {}, darts = {} }
  local theirs = { summoner = seen.rivals, wolf = seen.wolves, arrow = seen.arrows }
  local ours = { wolf = seen.pack, arrow = seen.darts }
  for _, e in ipairs(world.entities) do
    local list = (e.mine and ours or theirs)[e.kind]
    if list then list[#list + 1] = e end
  end
  return seen
end

-- How far a minion can afford to look. One that runs out of gas vanishes.
function board.sight(world)
  local TILE_GAS, OTHER_GAS = 22, 2500
  local tiles = math.max(world.rules.gas - OTHER_GAS, 0) / TILE_GAS
  return math.max(math.min(math.floor((math.sqrt(tiles) - 1) / 2), 10), 1)
end

-- The order to summon a minion on a tile from free_sides, with a place to make for.
function board.send(world, kind, side, goal)
  return summon(kind, side.dir, kind, {
    goal_x = goal.x, goal_y = goal.y, sight = board.sight(world),
    reach = world.rules.wolf_howl_radius,
  })
end

-- The free tile beside the summoner that lies on the way to a place.
function board.side_toward(world, goal)
  local way = world.step_to(goal.x, goal.y)
  return (board.best(board.free_sides(world, world.me), function(side)
    return (side.dir == way and 3 or 0) - board.steps(side, goal)
  end))
end

return board
