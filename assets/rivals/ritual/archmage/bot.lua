-- Archmage hunts the weakest summoner, and pays for just the howls that will kill it.
-- It meets each wolf with a guard that howls first, and finishes with arrows.

local board = require("board")
local danger = require("danger")
local fog = require("fog")
local pack = require("pack")
local scout = require("scout")

-- How many steps from howling a wolf may be when it is summoned to attack.
local STRIKE = param("STRIKE", 9, 0, 16)
-- The mana that it keeps for a guard, unless it has one.
local RESERVE = param("RESERVE", 17, 0, 40)
-- With this percentage of its mana, a wolf goes out to search.
local PLENTY = param("PLENTY", 49, 30, 100)
-- How near it comes to its prey, in steps from a howl: with mana, and without.
local BOLD, SHY = param("BOLD", 2, 0, 8), param("SHY", 7, 0, 12)
-- How far it shoots to finish, and with how many arrows at most.
local BOWSHOT, QUIVER = param("BOWSHOT", 5, 2, 16), param("QUIVER", 2, 0, 4)
-- What a step on its way is worth, and a bush, against danger.
local HASTE, COVER = param("HASTE", 1.8, 0.5, 8), param("COVER", 7.4, 0, 12)
-- How many steps further it goes for a rival with no life than for a whole one.
local GREED = param("GREED", 19, 0, 30)

-- The life that a rival will have left once our minions near it have done.
local function life_left(world, seen, rival)
  local rules = world.rules
  local howls = pack.howls_near(world, seen, rival, STRIKE + 2)
  for _, wolf in ipairs(seen.wolves) do
    if board.gap(world, wolf, rival) <= 2 then howls = howls - 1 end
  end
  local life = rival.life - rules.wolf_howl_damage * math.max(howls, 0)
  for _, dart in ipairs(seen.darts) do
    if board.steps(dart, rival) <= BOWSHOT then life = life - rules.arrow_damage end
  end
  return life
end

local function attack(world, seen, prey)
  local me, rules = world.me, world.rules
  local life, side = life_left(world, seen, prey), danger.safe_side(world, seen, prey)
  if life <= 0 or not side then return nil end
  local arrows = math.ceil(life / rules.arrow_damage)
  if arrows <= QUIVER and me.mana >= arrows * rules.arrow_cost then
    if board.steps(me, prey) <= BOWSHOT then
      return board.send(world, "arrow", side, prey)
    end
  end
  local _, walk = world.step_to(prey.x, prey.y)
  local gap = board.gap(world, me, prey)
  local is_near = gap <= 1 or gap <= STRIKE and walk and walk <= STRIKE + 10
  if is_near and me.mana >= rules.wolf_cost + (gap <= 2 and 0 or RESERVE) then
    return board.send(world, "wolf", side, prey)
  end
end

-- A summoner beside us can be pushed into lava, or finished with a punch.
local function brawl(world, seen)
  local me = world.me
  for _, rival in ipairs(seen.rivals) do
    if board.steps(me, rival) == 1 then
      local dir = world.step_to(rival.x, rival.y)
      local behind = world.tile(2 * rival.x - me.x, 2 * rival.y - me.y)
      if dir and behind == "lava" then return push(dir) end
      if dir and rival.life <= world.rules.punch_damage then return punch(dir) end
    end
  end
end

local function walk(world, seen, prey, goal)
  local me = world.me
  local keep = me.mana >= world.rules.wolf_cost and BOLD or SHY
  local is_pressed = danger.is_pressed(world)
  local gap = prey and not is_pressed and board.gap(world, me, prey)
  local way = is_pressed and fog.way_out(world)
    or (not gap or gap > keep) and board.way_to(world, goal)
  return danger.step(world, seen, function(at)
    local worth = at.dir and at.dir == way and HASTE or 0
    if gap then
      worth = worth - HASTE * math.max(keep - board.gap(world, at, prey), 0)
    end
    if at.terrain == "bush" and (gap or #seen.wolves > 0) then worth = worth + COVER end
    return worth
  end)
end

function tick(world)
  local me, rules, seen = world.me, world.rules, board.look(world)
  pack.count(world, seen)
  local lost = scout.recall(world, seen)
  local function worth(rival)
    return -board.steps(me, rival) - GREED * rival.life / 100
  end
  local prey = board.best(seen.rivals, worth) or board.best(lost, worth)
  local unexplored = scout.explore(world)
  local goal = prey or unexplored
  draw.line(me.x, me.y, goal.x, goal.y)

  local order = brawl(world, seen)
  if order or danger.must_move(world, seen) then
    return order or walk(world, seen, prey, goal)
  end
  order = danger.guard(world, seen)
  if not order and prey then order = attack(world, seen, prey) end
  local plenty = math.max(PLENTY / 100 * rules.summoner_mana, rules.wolf_cost)
  if not order and me.mana >= plenty then
    local side = danger.safe_side(world, seen, goal)
    order = side and board.send(world, "wolf", side, goal)
  end
  return order or walk(world, seen, prey, goal)
end
