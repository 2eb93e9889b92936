-- walk(x, y) takes one step toward a square, going round whatever is in the way.
local moves = { [0] = "forward", "rightward", "backward", "leftward" }
local number = { forward = 0, rightward = 1, backward = 2, leftward = 3 }
local side = id % 2 * 2 - 1 -- half the team goes round to the right, and half to the left
local barred, stuck_at -- the move that was barred, and how far there was then to go
local turns, steps, patience = 0, 0, 100

local function left(to_x, to_y) return math.abs(to_x - x) + math.abs(to_y - y) end

return function(to_x, to_y)
  if not ready then return end
  local best, other = toward(to_x, to_y)
  if not best then return end
  if turns == 0 and barred and (left(to_x, to_y) < stuck_at - 2 or barred ~= best and barred ~= other) then
    barred = nil
  end
  if not barred then
    if can_move(best) then return move(best) end
    if other and can_move(other) then return move(other) end
    barred, stuck_at, steps = best, left(to_x, to_y), 0
  end
  -- Keep a hand on the obstacle until every turn away from it is undone.
  for turn = math.max(turns - 1, 0), turns + 2 do
    local way = moves[(number[barred] + turn * side) % 4]
    if can_move(way) then
      turns = turn
      move(way)
      break
    end
  end
  steps = steps + 1
  if turns > 5 or steps > patience then -- a dead end: try the other side, for longer
    if steps > patience then patience = patience * 2 end
    barred, side, turns = nil, -side, 0
  end
end
