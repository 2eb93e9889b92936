function goal(state)
  if not find(state.entities, {kind = "wolf", seat = 0}) then lose("Your wolf has died.") end
  if not find(state.entities, {kind = "summoner", seat = 1}) then lose("Leave their summoner alone.") end
  local left = #find_all(state.entities, {kind = "wolf", seat = 1})
  return left == 0 or ("Wolves left: %d."):format(left)
end
