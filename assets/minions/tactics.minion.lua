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

-- The x, y, distance and kind of the nearest enemy within a radius, or nil. With a kind, only such enemies count.
function tactics.nearest_enemy(radius, wanted)
  local x, y = me()
  local best_x, best_y, best, best_kind
  for tx, ty in around(radius) do
    local _, _, kind, id, _, owner = look(tx, ty)
    if kind and (not wanted or kind == wanted) and tactics.is_enemy(id, owner) then
      local gap = tactics.distance(x, y, tx, ty)
      if not best or gap < best then
        best_x, best_y, best, best_kind = tx, ty, gap, kind
      end
    end
  end
  return best_x, best_y, best, best_kind
end

-- Whether a walking minion could step onto a tile: on the map, clear of the fog, firm and empty.
function tactics.is_free(x, y)
  local width, height = map_size()
  if x < 0 or y < 0 or x >= width or y >= height then return false end
  local terrain, fog, kind = look(x, y)
  return not fog and not kind and (terrain == DESERT or terrain == BUSH)
end

-- Heads inward if the fog is within a margin of tiles, or 1 if that is left out.
function tactics.flee_fog(margin)
  local x, y = me()
  local width, height = map_size()
  margin = margin or 1
  -- The fog comes in rings, so the tile toward the nearest edge tells.
  local ring = math.max(math.min(x, y, width - 1 - x, height - 1 - y) - margin, 0)
  local _, fog = look(ring, ring)
  if not fog then return end
  local middle_x, middle_y = math.floor(width / 2), math.floor(height / 2)
  for reach = 0, 3 do
    for tx, ty in around(reach, middle_x, middle_y) do
      local terrain = look(tx, ty)
      if terrain == DESERT or terrain == BUSH or terrain == UNSEEN then move_to(tx, ty) end
    end
  end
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

-- Goes for the enemy nearest to the minion if that is within a radius of a post, and otherwise back to the post.
function tactics.guard(post_x, post_y, radius)
  local x, y = me()
  local away = tactics.distance(x, y, post_x, post_y)
  if away <= radius then
    local enemy_x, enemy_y = tactics.nearest_enemy(radius + away)
    if enemy_x and tactics.distance(enemy_x, enemy_y, post_x, post_y) <= radius then move_to(enemy_x, enemy_y) end
  end
  if away > 0 then move_to(post_x, post_y) end
end

return tactics
