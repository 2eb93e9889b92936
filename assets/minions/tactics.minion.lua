-- Tactics that most minions need. Use them with: local tactics = require("tactics")
-- A function that moves ends the tick. One that has no reason to move returns, so that the next can try.

local tactics = {}

-- The distance at which a howl reaches and a minion sees: the larger of the two differences.
function tactics.distance(x1, y1, x2, y2)
  return math.max(math.abs(x1 - x2), math.abs(y1 - y2))
end

-- Whether an entity, by the id and owner that look gives, belongs to another summoner.
function tactics.is_enemy(id, owner)
  return id ~= nil and id ~= master() and owner ~= master()
end

-- No minion sees further, and looking much further would take all its gas.
local SIGHT = 10

-- The x, y, distance and kind of the nearest enemy for whose x, y and kind a function gives true, or nil.
local function nearest(radius, counts)
  local x, y = me()
  local best_x, best_y, best, best_kind
  for tx, ty in around(math.min(radius, SIGHT)) do
    local _, _, kind, id, _, owner = look(tx, ty)
    if kind and tactics.is_enemy(id, owner) and counts(tx, ty, kind) then
      local gap = tactics.distance(x, y, tx, ty)
      if not best or gap < best then
        best_x, best_y, best, best_kind = tx, ty, gap, kind
      end
    end
  end
  return best_x, best_y, best, best_kind
end

-- The x, y, distance and kind of the nearest enemy within a radius, or nil. With a kind, only such enemies count.
function tactics.nearest_enemy(radius, wanted)
  return nearest(radius, function(_, _, kind) return not wanted or kind == wanted end)
end

-- Whether a walking minion could step onto a tile: on the map, clear of the fog, firm and empty.
function tactics.is_free(x, y)
  local width, height = map_size()
  if x < 0 or y < 0 or x >= width or y >= height then return false end
  local terrain, fog, kind = look(x, y)
  return not fog and not kind and (terrain == DESERT or terrain == BUSH)
end

-- How many tiles lie between a tile and the nearest edge. The fog takes one such ring at a time.
local function ring_of(x, y)
  local width, height = map_size()
  return math.min(x, y, width - 1 - x, height - 1 - y)
end

-- Once it flees, it goes this many rings further, so as to leave time for a detour or a friend in the way.
local HEAD_START = 5

-- Heads inward if the fog is within a margin of tiles, or 1 if that is left out. It uses memory.fled_from.
function tactics.flee_fog(margin)
  local x, y = me()
  local ring, place = ring_of(x, y), y * 1024 + x
  -- If it has not moved since it last fled, its way is barred. Then any tile further in is worth a try.
  local is_stuck = memory.fled_from == place
  margin = margin or 1
  if memory.fled_from and not is_stuck then margin = margin + HEAD_START end
  memory.fled_from = nil
  local outer = math.max(ring - margin, 0)
  local _, fog = look(outer, outer)
  if not fog then return end
  memory.fled_from = place
  local width, height = map_size()
  local middle_x, middle_y = math.floor(width / 2), math.floor(height / 2)
  -- The path to the middle has no dead ends, but the middle may be a mountain, or a friend be in the way.
  if not is_stuck and ring < ring_of(middle_x, middle_y) then move_to(middle_x, middle_y) end
  -- Only a tile in sight is sure not to be a mountain. Each of those has the same chance.
  local count, goal_x, goal_y = 0
  for tx, ty in around(5) do
    local terrain, _, kind = look(tx, ty)
    if (terrain == DESERT or terrain == BUSH) and not kind and ring_of(tx, ty) > ring then
      count = count + 1
      if math.random(count) == 1 then goal_x, goal_y = tx, ty end
    end
  end
  if goal_x then move_to(goal_x, goal_y) end
end

-- Keeps a distance from a tile: closes in from further off, and backs away from nearer.
function tactics.kite(from_x, from_y, distance)
  local x, y = me()
  local gap = tactics.distance(x, y, from_x, from_y)
  if gap > distance then move_to(from_x, from_y) end
  if gap == distance then return end
  local best, best_x, best_y = (x - from_x) ^ 2 + (y - from_y) ^ 2
  for tx, ty in around(1) do
    local away = (tx - from_x) ^ 2 + (ty - from_y) ^ 2
    if (tx == x or ty == y) and away > best and tactics.is_free(tx, ty) then
      best, best_x, best_y = away, tx, ty
    end
  end
  if best_x then move_to(best_x, best_y) end
end

-- Goes for the nearest of the enemies within a radius of a post, and otherwise back to the post.
function tactics.guard(post_x, post_y, radius)
  local x, y = me()
  local away = tactics.distance(x, y, post_x, post_y)
  local function intrudes(tx, ty) return tactics.distance(tx, ty, post_x, post_y) <= radius end
  local enemy_x, enemy_y = nearest(radius + away, intrudes)
  if enemy_x then move_to(enemy_x, enemy_y) end
  if away > 0 then move_to(post_x, post_y) end
end

return tactics
