function goal(state)
  if not find(state.entities, {kind = "wolf", seat = 0}) then lose("The whole pack has died.") end
  local enemy = find(state.entities, {kind = "summoner", seat = 1})
  return not enemy or ("The enemy summoner still has %d life."):format(enemy.life)
end
