-- A wolf that wins its duels. Of two wolves, the one that steps into range dies
-- first, so this one waits for the other to come.

local tactics = require("tactics")
local roam = require("roam")

-- How many steps further it goes for a summoner with no life than for a whole one.
local GREED = param("WOLF_GREED", 8, 0, 30)
-- How near its master another wolf may come before it turns to meet that.
local LEASH = param("WOLF_LEASH", 3, 0, 12)
local BITE = 25

local x, y, _, howls = me()
local reach = memory.reach or 3

local function steps_to(tx, ty) return math.abs(tx - x) + math.abs(ty - y) end

local wolves_x, wolves_y = {}, {}
local prey_x, prey_y, prey_life, prey_cost, master_x, master_y
local wolves_hit, summoners_hit = 0, 0

for tx, ty in around(memory.sight or 7) do
  local _, _, kind, id, life, owner = look(tx, ty)
  if not kind then
    -- Most tiles are empty, so that is tested first.
  elseif id == master() then
    master_x, master_y = tx, ty
  elseif owner ~= master() then
    local is_hit = tactics.distance(x, y, tx, ty) <= reach
    if kind == SUMMONER then
      if is_hit then summoners_hit = summoners_hit + 1 end
      local cost = 100 * steps_to(tx, ty) + GREED * life
      if not prey_cost or cost < prey_cost then
        prey_x, prey_y, prey_life, prey_cost = tx, ty, life, cost
      end
    elseif kind == WOLF and #wolves_x < 8 then
      if is_hit then wolves_hit = wolves_hit + 1 end
      table.insert(wolves_x, tx)
      table.insert(wolves_y, ty)
    end
  end
end

-- A bite is free, so it goes before a howl whenever it kills.
local can_bite = prey_x and steps_to(prey_x, prey_y) == 1
if can_bite and prey_life <= BITE then move_to(prey_x, prey_y) end
if howls > 0 and wolves_hit + summoners_hit > 0 then use_ability() end
if can_bite then move_to(prey_x, prey_y) end

tactics.flee_fog(1)

local goal_x, goal_y = prey_x, prey_y
if prey_x then memory.goal_x, memory.goal_y = prey_x, prey_y end

local nearest = 99
for i, wolf_x in ipairs(wolves_x) do
  local wolf_y = wolves_y[i]
  nearest = math.min(nearest, tactics.distance(x, y, wolf_x, wolf_y))
  if master_x and tactics.distance(master_x, master_y, wolf_x, wolf_y) <= LEASH then
    goal_x, goal_y = wolf_x, wolf_y
  end
end

local function is_safe(tx, ty)
  for i, wolf_x in ipairs(wolves_x) do
    if tactics.distance(tx, ty, wolf_x, wolves_y[i]) <= reach then return false end
  end
  return tactics.is_free(tx, ty)
end

-- With no howl left it has little to lose, and may cost the other wolf one of its own.
if howls > 0 and nearest <= reach + 1 then
  memory.tried_from = nil
  if not goal_x then wait() end
  local step_x, step_y = goal_x > x and 1 or -1, goal_y > y and 1 or -1
  if math.abs(goal_x - x) > reach and is_safe(x + step_x, y) then
    move_to(x + step_x, y)
  end
  if math.abs(goal_y - y) > reach and is_safe(x, y + step_y) then
    move_to(x, y + step_y)
  end
  wait()
end

if goal_x then roam.go(goal_x, goal_y) end
roam.onward()
