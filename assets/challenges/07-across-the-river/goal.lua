function goal(state)
  local enemy = find(state.entities, {kind = "summoner", seat = 1})
  return not enemy or ("The enemy summoner still has %d life."):format(enemy.life)
end
