-- What it may cost a summoner to stand on a tile, and what to do about that.

local board = require("board")
local fog = require("fog")

local danger = {}

-- The fear of a wolf that is one, two or three steps from howling at us.
local NEAR_WOLF = param("NEAR_WOLF", 21, 0, 40)
-- How near a wolf comes before a guard is summoned.
local ALARM = param("ALARM", 4, 1, 6)
-- The ticks that it likes to keep ahead of the fog, and the fear of each one less.
local SPARE, LATE = param("SPARE", 18, 4, 40), param("LATE", 0.42, 0.1, 3)
-- With more life than this, it takes no notice of arrows.
local FRAIL = param("FRAIL", 47, 0, 100)
-- What the way out of the fog is worth, for each tick that it is nearly too late.
local PANIC = param("PANIC", 2.2, 0, 10)

-- Whether a guard stands so that a wolf must step into its howl to reach a tile.
function danger.covers(world, guard, wolf, at)
  local gap = board.gap(world, wolf, at)
  if gap == 0 or guard.howls == 0 then return false end
  if board.gap(world, guard, at) > 0 then return false end
  local reach = world.rules.wolf_howl_radius
  local entry = {
    x = math.max(math.min(wolf.x, at.x + reach), at.x - reach),
    y = math.max(math.min(wolf.y, at.y + reach), at.y - reach),
  }
  return board.gap(world, guard, entry) == 0
end

function danger.is_guarded(world, seen, wolf, at)
  for _, guard in ipairs(seen.pack) do
    if danger.covers(world, guard, wolf, at) then return true end
  end
  return false
end

local function of_wolves(world, seen, at)
  local sum = 0
  for _, wolf in ipairs(seen.wolves) do
    local gap = board.gap(world, wolf, at)
    if gap == 0 then
      -- Even under a howl, each step away is one nearer to safety.
      local dx, dy = math.abs(wolf.x - at.x), math.abs(wolf.y - at.y)
      sum = sum + 2 * world.rules.wolf_howl_damage - 5 * math.max(dx, dy)
    elseif gap <= 3 then
      local share = danger.is_guarded(world, seen, wolf, at) and 0.3 or 1
      sum = sum + share * NEAR_WOLF / gap
    end
  end
  return sum
end

-- An arrow that has slowed can be outrun for ever, but never shaken off, and it herds
-- its prey into the fog. So one that will not kill is best taken at once.
local function of_arrows(world, seen, at)
  if world.me.life > FRAIL then return 0 end
  local sum = 0
  for _, arrow in ipairs(seen.arrows) do
    local steps = board.steps(arrow, at)
    if steps <= 4 then sum = sum + world.rules.arrow_damage / steps ^ 2 end
  end
  return sum
end

local function of_pushes(world, seen, at)
  for _, rival in ipairs(seen.rivals) do
    local behind = world.tile(2 * at.x - rival.x, 2 * at.y - rival.y)
    if board.steps(rival, at) == 1 and behind == "lava" then return 200 end
  end
  return 0
end

local function of_fog(world, at)
  local slack = fog.slack(world, at)
  local fear = LATE * math.max(SPARE - slack, 0)
  return slack < 1 and fear + world.rules.fog_damage or fear
end

-- Whether it is time to leave, whatever else is going on.
function danger.is_pressed(world) return fog.slack(world, world.me) < SPARE end

local function of_enemies(world, seen, at)
  return of_wolves(world, seen, at) + of_arrows(world, seen, at)
    + of_pushes(world, seen, at)
end

-- Whether only a step helps: it is under a howl, beside an arrow, or nearly in the fog.
function danger.must_move(world, seen)
  local me = world.me
  local is_outside = board.room(world, me) < board.room(world, board.middle(world))
  return of_enemies(world, seen, me) >= world.rules.arrow_damage + 5
    or is_outside and fog.slack(world, me) < 4
end

-- The order to step or stay where the worth of a tile is highest, less its danger.
function danger.step(world, seen, worth_of)
  local me = world.me
  local options = board.free_sides(world, me)
  table.insert(options, 1, { x = me.x, y = me.y, terrain = world.tile(me.x, me.y) })
  local panic = PANIC * math.min(math.max(6 - fog.slack(world, me), 0), 10)
  local escape = panic > 0 and fog.way_out(world)
  return move(board.best(options, function(at)
    local worth = worth_of(at) + #board.free_sides(world, at) / 4
    if escape and at.dir == escape then worth = worth + panic end
    return worth - of_enemies(world, seen, at) - of_fog(world, at)
  end).dir)
end

local function is_under_howl(world, seen, at)
  for _, wolf in ipairs(seen.wolves) do
    if board.gap(world, wolf, at) == 0 then return true end
  end
  return false
end

-- The tile for a minion that is to go to a place, unless it would be howled dead there.
function danger.safe_side(world, seen, goal)
  local side = board.side_toward(world, goal)
  if side and not is_under_howl(world, seen, side) then return side end
end

-- The order to put a wolf in the way of one that is coming, if that is needed.
function danger.guard(world, seen)
  local me = world.me
  for _, wolf in ipairs(me.mana >= world.rules.wolf_cost and seen.wolves or {}) do
    local is_near = board.gap(world, wolf, me) <= ALARM
    if is_near and not danger.is_guarded(world, seen, wolf, me) then
      local post = board.best(board.free_sides(world, me), function(side)
        if is_under_howl(world, seen, side) then return nil end
        if danger.covers(world, side, wolf, me) then return -board.steps(side, wolf) end
      end)
      if post then return board.send(world, "wolf", post, wolf) end
    end
  end
end

return danger
