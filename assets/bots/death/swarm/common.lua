-- What every unit of the swarm knows. Each gets its own copy: only broadcasts are shared.
local common = { home = bases[team] }
local abs = math.abs

function common.distance(to_x, to_y)
  return abs(to_x - x) + abs(to_y - y)
end

-- Fires at a square, unless a friend or a corpse is in the way.
function common.shoot(at_x, at_y)
  if at_x and clear_shot(at_x, at_y) then
    fire(aim(at_x, at_y), 10)
    return true
  end
end

-- The swarm speaks only in every tenth tick, so it need listen only in the next.
function common.call(word, at_x, at_y)
  if tick % 10 == 0 then broadcast(word .. " " .. at_x .. " " .. at_y) end
end

-- The square of the nearest call with some word. Enemies broadcast too, so check the sender.
function common.hear(word)
  if tick % 10 ~= 1 then return end
  local best_x, best_y
  for i = 1, #messages do
    if senders[i] == team then
      local said, at_x, at_y = messages[i]:match("(%a+) (%d+) (%d+)")
      if said == word then
        at_x, at_y = tonumber(at_x), tonumber(at_y)
        if not best_x or common.distance(at_x, at_y) < common.distance(best_x, best_y) then
          best_x, best_y = at_x, at_y
        end
      end
    end
  end
  return best_x, best_y
end

return common
