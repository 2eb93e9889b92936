-- walk(x, y) goes straight while it can, and otherwise keeps a hand on the obstacle.
local WAYS = { [0] = "forward", "rightward", "backward", "leftward" }
local NUMBER = { forward = 0, rightward = 1, backward = 2, leftward = 3 }
local side, turns, steps, patience, barred = id % 2 * 2 - 1, 0, 0, 30, nil

local function follow_wall()
  for turn = math.max(turns - 1, 0), turns + 2 do
    local way = WAYS[(NUMBER[barred] + turn * side) % 4]
    if can_move(way) then
      turns = turn
      return move(way)
    end
  end
end

return function(to_x, to_y)
  local best, other = toward(to_x, to_y)
  if not best or not ready then return end
  if not barred then
    if can_move(best) then return move(best) end
    if other and can_move(other) then return move(other) end
    barred, steps = best, 0
  end
  follow_wall()
  steps = steps + 1
  if turns > 5 or steps > patience then -- a dead end
    side, turns, patience = -side, 0, math.random(20, 150)
  end
  if turns == 0 then barred = nil end
end
