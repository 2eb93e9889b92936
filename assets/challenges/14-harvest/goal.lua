local function tile(state, x, y)
  return (state.grid[y + 1] or ""):sub(x + 1, x + 1)
end

local picked, count = {}, 0

function goal(state)
  local wolf = find(state.entities, {kind = "wolf", seat = 0})
  local key = wolf.x .. "," .. wolf.y
  if tile(state, wolf.x, wolf.y) == "*" and not picked[key] then
    picked[key] = true
    count = count + 1
  end
  return count == 7 or ("The wolf has been to %d of the 7 bushes."):format(count)
end
