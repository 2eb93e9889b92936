local function tile(state, x, y)
  return (state.grid[y + 1] or ""):sub(x + 1, x + 1)
end

function goal(state)
  local wolf = find(state.entities, {kind = "wolf", seat = 0})
  if not wolf then lose("A sentry has killed your wolf.") end
  return tile(state, wolf.x, wolf.y) == "*" or "The wolf is not on the bush."
end
