-- Mirage slips from bush to bush, leads cats astray with mice, and surrounds its hiding
-- place with arrows that wait. It is a state machine: each state is a function that
-- returns an order, or hands over to another state.
-- Weakness: it is helpless in the open, and a howl finds it in any bush.

local SNARE_RANGE = 5 -- how far from its hiding place a snare watches
local STAY = 25 -- ticks until it moves on, leaving its snares behind
local SEARCH = 6 -- how far it looks for a bush

---@type [ritual.Direction, integer, integer][]
local AROUND = {
  { "left", -1, 0 }, { "right", 1, 0 }, { "up", 0, -1 }, { "down", 0, 1 },
}

local states = {}
local state = "choose"
local hideout
local next_mouse, next_snare = 0, 0

local function become(name, world)
  state = name
  return states[name](world)
end

local function depth(world, x, y)
  return math.min(x, y, world.width - 1 - x, world.height - 1 - y) - world.fog
end

local function nearest_enemy(world, kind)
  for _, e in ipairs(world.entities) do
    if e.kind == kind and not e.mine then
      return e, math.max(math.abs(e.x - world.me.x), math.abs(e.y - world.me.y))
    end
  end
  return nil, math.huge
end

-- The set of directions that are free, and the one among them that best faces a tile.
local function openings(world, toward_x, toward_y)
  local me, open, best, highest = world.me, {}, nil, -math.huge
  for _, side in ipairs(AROUND) do
    local name, dx, dy = side[1], side[2], side[3]
    local terrain = world.tile(me.x + dx, me.y + dy)
    open[name] = terrain == "desert" or terrain == "bush"
    for _, e in ipairs(world.entities) do
      if e.x - me.x == dx and e.y - me.y == dy then open[name] = false end
    end
    local agreement = dx * (toward_x - me.x) + dy * (toward_y - me.y)
    if open[name] and agreement > highest then best, highest = name, agreement end
  end
  return open, best
end

-- Picks a bush well clear of the fog, or failing that any ground further in.
function states.choose(world)
  local me, highest = world.me, -math.huge
  for _ = 1, 60 do
    local x, y = me.x + math.random(-SEARCH, SEARCH), me.y + math.random(-SEARCH, SEARCH)
    local terrain = world.tile(x, y)
    if terrain == "bush" or terrain == "desert" then
      local clear = depth(world, x, y)
      local score = math.min(clear, 12) + (terrain == "bush" and clear > 2 and 6 or 0)
      if score > highest then hideout, highest = { x = x, y = y }, score end
    end
  end
  if hideout then state, hideout.leave = "sneak", world.tick + STAY end
end

function states.sneak(world)
  local direction = world.step_to(hideout.x, hideout.y)
  if direction and openings(world, 0, 0)[direction] then return move(direction) end
  if world.me.x == hideout.x and world.me.y == hideout.y then
    return become("lurk", world)
  end
  return become("choose", world)
end

-- Lays a snare when it has mana to spare, and at once when somebody comes near.
function states.lurk(world)
  local me, rules = world.me, world.rules
  local pushed = me.x ~= hideout.x or me.y ~= hideout.y
  if pushed or depth(world, me.x, me.y) < 3 or world.tick >= hideout.leave then
    state = "choose"
  end
  local prey, range = nearest_enemy(world, "summoner")
  local wolf, wolf_range = nearest_enemy(world, "wolf")
  if wolf_range <= SNARE_RANGE + 1 then prey, range = wolf, wolf_range end
  local urgent = range <= SNARE_RANGE + 1
  local spare = me.mana >= 7 * rules.arrow_cost and world.tick >= next_snare
  if me.mana < rules.arrow_cost or not (urgent or spare) then return nil end

  local x, y = prey and prey.x or world.width / 2, prey and prey.y or world.height / 2
  local open, side = openings(world, x, y)
  local ways = 0
  for _, free in pairs(open) do ways = ways + (free and 1 or 0) end
  -- It must not fence itself in.
  if not side or ways < (urgent and 1 or 3) then return nil end
  next_snare = world.tick + 10
  -- A patch that took too much gas to watch would make the arrow vanish.
  local reach = math.min(SNARE_RANGE, math.floor(math.sqrt(rules.gas) / 16))
  return summon("arrow", side, "snare", {
    math.max(me.x - reach, 0), math.max(me.y - reach, 0),
    math.min(me.x + reach, world.width - 1), math.min(me.y + reach, world.height - 1),
  })
end

-- Cats take the mouse for its summoner, so it is sent somewhere else.
local function decoy(world)
  local me = world.me
  for _ = 1, 5 do
    local x, y = me.x + math.random(-10, 10), me.y + math.random(-10, 10)
    local far = math.abs(x - me.x) + math.abs(y - me.y) > 8
    if far and world.tile(x, y) == "desert" and depth(world, x, y) > 1 then
      local direction = world.step_to(x, y)
      if not direction or not openings(world, x, y)[direction] then return nil end
      next_mouse = world.tick + world.rules.mouse_ticks + 10
      draw.text(x, y, "squeak")
      return summon("mouse", direction, "decoy", x * 1024 + y)
    end
  end
end

function tick(world)
  local me = world.me
  if me.mana >= world.rules.mouse_cost and world.tick >= next_mouse then
    -- A cat hunts from beyond its sight, so spare mana buys a mouse just in case.
    local idle = me.mana >= 0.75 * world.rules.summoner_mana
    local order = (idle or nearest_enemy(world, "cat")) and decoy(world)
    if order then return order end
  end
  return states[state](world)
end
