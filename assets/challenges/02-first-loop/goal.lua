local function tile(state, x, y)
  return (state.grid[y + 1] or ""):sub(x + 1, x + 1)
end

function goal(state)
  local wolf = find(state.entities, {kind = "wolf", seat = 0})
  return tile(state, wolf.x, wolf.y) == "*" or "The wolf is not on the bush."
end
