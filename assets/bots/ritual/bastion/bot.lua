-- Bastion marches at the nearest summoner in formation: armadillos on the sides that
-- arrows come from, a wolf at its heel, and its fists for whoever is left.
-- Its mind is a list of rules, most urgent first. The first to give an order wins.
-- Weakness: a howl goes round any shield, and its escorts get in each other's way.

local OPPOSITE = { up = "down", down = "up", left = "right", right = "left" }
local FLIES = { arrow = true, dragon = true, spectre = true }

local function side_of(dx, dy)
  if math.abs(dx) > math.abs(dy) then return dx > 0 and "right" or "left" end
  return dy > 0 and "down" or "up"
end

-- Works out once what all the rules need to know.
local function assess(world)
  local me = world.me
  local view = {
    world = world, me = me, enemy = {}, escorts = { wolf = 0, armadillo = 0 },
    sides = {
      up = { dx = 0, dy = -1 }, down = { dx = 0, dy = 1 },
      left = { dx = -1, dy = 0 }, right = { dx = 1, dy = 0 },
    },
  }
  for _, e in ipairs(world.entities) do
    e.steps = math.abs(e.x - me.x) + math.abs(e.y - me.y)
    e.side = side_of(e.x - me.x, e.y - me.y)
    if e.steps == 1 then view.sides[e.side].holder = e end
    if not e.mine then
      view.enemy[e.kind] = view.enemy[e.kind] or e
    elseif e.steps <= 4 then
      view.escorts[e.kind] = view.escorts[e.kind] + 1
    end
  end
  return view
end

local function enlist(view, kind, direction)
  local world, me, side = view.world, view.me, view.sides[direction]
  local terrain = world.tile(me.x + side.dx, me.y + side.dy)
  if side.holder or (terrain ~= "desert" and terrain ~= "bush") then return nil end
  if me.mana < world.rules[kind .. "_cost"] then return nil end
  local reach = math.min(world.rules.wolf_howl_radius, 3)
  local orders = { side.dx, side.dy, world.width, world.height, reach }
  return summon(kind, direction, "escort", orders)
end

local function march(view, x, y)
  local direction = view.world.step_to(x, y)
  return direction and not view.sides[direction].holder and move(direction)
end

local function escape_fog(view)
  local world = view.world
  local _, fogged = world.tile(view.me.x, view.me.y)
  return fogged and march(view, world.width / 2, world.height / 2)
end

local function brawl(view)
  local foe = view.enemy.summoner
  if not foe or foe.steps > 1 then foe = view.enemy.wolf end
  if not foe or foe.steps > 1 then return nil end
  return punch(foe.side)
end

local function raise_shield(view)
  local threat = view.enemy.arrow or view.enemy.summoner
  if threat and threat.steps <= 10 and view.escorts.armadillo < (view.enemy.arrow and 2 or 1) then
    return enlist(view, "armadillo", threat.side)
  end
end

local function call_wolf(view)
  local foe = view.enemy.wolf or view.enemy.summoner
  if foe and foe.steps <= 7 and view.escorts.wolf == 0 then
    return enlist(view, "wolf", foe.side) or enlist(view, "wolf", OPPOSITE[foe.side])
  end
end

local function advance(view)
  local foe, world = view.enemy.summoner, view.world
  if foe then return march(view, foe.x, foe.y) end
  return march(view, world.width / 2, world.height / 2)
end

local RULES = { escape_fog, call_wolf, brawl, raise_shield, advance }

function tick(world)
  local view = assess(world)
  for _, rule in ipairs(RULES) do
    local order = rule(view)
    if order then return order end
  end
end
