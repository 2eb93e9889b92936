function goal(state)
  local wolf = find(state.entities, {kind = "wolf", seat = 0})
  local _, count = state.grid[1]:gsub("!", "")
  return wolf.x == count or ("The wolf is in column %d, and the count is %d."):format(wolf.x, count)
end
