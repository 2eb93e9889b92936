function goal(state, start)
  local wall = table.concat(start.grid):find("^", 1, true) % #start.grid[1]
  for y = 0, #state.grid - 2 do
    if state.grid[y + 1]:sub(wall, wall) ~= "^" then return ("The wall is open in row %d."):format(y) end
  end
  return true
end
