local function tile(state, x, y)
  return (state.grid[y + 1] or ""):sub(x + 1, x + 1)
end

local seen = {}

function goal(state, start)
  local wolf = find(state.entities, {kind = "wolf", seat = 0})
  local first = find(start.entities, {kind = "wolf"})
  if tile(state, wolf.x, wolf.y) ~= "*" then lose("The wolf has stepped off the trail.") end
  seen[first.x .. "," .. first.y] = true
  seen[wolf.x .. "," .. wolf.y] = true
  local _, left = table.concat(state.grid):gsub("%*", "")
  for _ in pairs(seen) do left = left - 1 end
  return left == 0 or ("Bushes still ahead: %d."):format(left)
end
