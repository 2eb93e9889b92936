local function tile(state, x, y)
  return (state.grid[y + 1] or ""):sub(x + 1, x + 1)
end

function goal(state)
  local astray = 0
  for _, wolf in ipairs(find_all(state.entities, {kind = "wolf"})) do
    if tile(state, wolf.x, wolf.y) ~= "*" then astray = astray + 1 end
  end
  return astray == 0 or ("Wolves with no bush: %d."):format(astray)
end
