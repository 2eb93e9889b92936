-- Bastion marches at the nearest summoner in formation: armadillos on the sides that
-- arrows come from, a wolf at its heel, and fists for whoever is left.
-- Its mind is a list of rules, most urgent first. The first to give an order wins.
-- Weakness: a howl goes round any shield, and it never runs from one.

local WOLF_PAUSE = param("WOLF_PAUSE", 25, 1, 60)
-- Ticks for which it only defends itself, on its way to the middle.
local TRUCE = param("TRUCE", 30, 0, 120)

local OPPOSITE = { up = "down", down = "up", left = "right", right = "left" }
local FLIES = { arrow = true, dragon = true, spectre = true }

local next_wolf = 0

local function side_of(dx, dy)
  if math.abs(dx) > math.abs(dy) then return dx > 0 and "right" or "left" end
  return dy > 0 and "down" or "up"
end

-- Works out once what all the rules need to know.
local function assess(world)
  local me = world.me
  local view = {
    world = world, me = me, enemy = {}, shields = 0,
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
    elseif e.kind == "armadillo" and e.steps <= 3 then
      view.shields = view.shields + 1
    end
  end
  return view
end

local function enlist(view, kind, direction)
  local world, me, side = view.world, view.me, view.sides[direction]
  local terrain = world.tile(me.x + side.dx, me.y + side.dy)
  if side.holder or (terrain ~= "desert" and terrain ~= "bush") then return nil end
  if me.mana < world.rules[kind .. "_cost"] then return nil end
  -- A wolf looks as far as it howls. Each tile costs an escort up to 60 gas.
  local reach = kind == "wolf" and world.rules.wolf_howl_radius or 3
  while reach > 0 and (2 * reach + 1) ^ 2 * 60 + 200 > world.rules.gas do
    reach = reach - 1
  end
  return summon(kind, direction, "escort", { world.width, world.height, reach, 0 })
end

-- The terrain that a push would put a neighbour on, unless somebody stands there.
local function behind(view, direction)
  local side = view.sides[direction]
  local x, y = view.me.x + 2 * side.dx, view.me.y + 2 * side.dy
  for _, e in ipairs(view.world.entities) do
    if e.x == x and e.y == y then return nil end
  end
  return (view.world.tile(x, y))
end

-- Whoever blocks the road is shoved along it, friend or foe.
local function march(view, x, y)
  local direction = view.world.step_to(x, y)
  if not direction then return nil end
  local holder = view.sides[direction].holder
  if not holder then return move(direction) end
  if FLIES[holder.kind] then return nil end
  local landing = behind(view, direction)
  return landing and landing ~= "mountain" and push(direction) or punch(direction)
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
  return behind(view, foe.side) == "lava" and push(foe.side) or punch(foe.side)
end

local function raise_shield(view)
  local threat = view.enemy.arrow or view.enemy.wolf
  if not threat or threat.steps > 6 or view.shields >= 2 then return nil end
  return enlist(view, "armadillo", threat.side)
end

local function call_wolf(view)
  local foe = view.enemy.wolf or view.enemy.summoner
  if not foe or foe.steps > 6 or view.world.tick < next_wolf then return nil end
  local order = enlist(view, "wolf", foe.side)
    or enlist(view, "wolf", OPPOSITE[foe.side])
  if order then next_wolf = view.world.tick + WOLF_PAUSE end
  return order
end

-- Mana stops growing when it is full, so the first shield costs next to nothing.
local function muster(view)
  local full = view.me.mana == view.world.rules.summoner_mana
  return full and view.shields == 0 and enlist(view, "armadillo", "down")
end

local function advance(view)
  local foe, world = view.enemy.summoner, view.world
  if foe and world.tick >= TRUCE then return march(view, foe.x, foe.y) end
  return march(view, world.width / 2, world.height / 2)
end

local RULES = { escape_fog, call_wolf, brawl, raise_shield, muster, advance }

function tick(world)
  local view = assess(world)
  for _, rule in ipairs(RULES) do
    local order = rule(view)
    if order then return order end
  end
end
