-- Remembers where rivals were, and which parts of the map it has not seen of late.

local board = require("board")

local scout = {}

-- For how many ticks a rival that is out of sight is still worth going after.
local TRAIL = param("TRAIL", 20, 0, 60)
-- How strongly it is drawn to the middle, where everyone must come.
local INWARD = param("INWARD", 1.0, 0, 4)
local CELL = 6

local trails, visits = {}, {}
local goal

-- One that has vanished beside a bush is most likely in it.
local function bush_by(world, trail)
  if world.tile(trail.x, trail.y) == "bush" then return trail end
  return (board.best(board.free_sides(world, trail), function(side)
    return side.terrain == "bush" and 1 or nil
  end))
end

local function is_in_sight(world, at, radius)
  return math.max(math.abs(at.x - world.me.x), math.abs(at.y - world.me.y)) <= radius
end

-- Adds to seen.rivals those that it believes to be hiding or just out of sight.
function scout.recall(world, seen)
  for _, rival in ipairs(seen.rivals) do
    trails[rival.id] = { x = rival.x, y = rival.y, life = rival.life, tick = world.tick }
  end
  local lost = {}
  for id, trail in pairs(trails) do
    local bush = trail.tick < world.tick and bush_by(world, trail)
    local radius = bush and world.rules.bush_radius or world.rules.summoner_vision - 2
    local is_cold = world.tick > trail.tick + TRAIL
    if is_cold or trail.tick < world.tick and is_in_sight(world, trail, radius) then
      trails[id] = nil
    elseif trail.tick < world.tick then
      lost[#lost + 1] = trail
    end
  end
  return lost
end

local function cell_of(x, y)
  return math.floor(y / CELL) * 1024 + math.floor(x / CELL)
end

local function choose_goal(world)
  local me, middle, cells = world.me, board.middle(world), {}
  for x = me.x - 3 * CELL, me.x + 3 * CELL, CELL do
    for y = me.y - 3 * CELL, me.y + 3 * CELL, CELL do
      cells[#cells + 1] = { x = x, y = y }
    end
  end
  return board.best(cells, function(cell)
    if board.room(world, cell) < 5 then return nil end
    local age = math.min(world.tick - (visits[cell_of(cell.x, cell.y)] or -99), 40)
    return age - board.steps(cell, me) / 2 - INWARD * board.steps(cell, middle)
  end) or middle
end

-- The place to look at next.
function scout.explore(world)
  local me = world.me
  for x = me.x - CELL, me.x + CELL, CELL do
    for y = me.y - CELL, me.y + CELL, CELL do visits[cell_of(x, y)] = world.tick end
  end
  if not goal or is_in_sight(world, goal, CELL) or board.room(world, goal) < 4 then
    goal = choose_goal(world)
  end
  return goal
end

return scout
