function goal(state)
  local cat = find(state.entities, {kind = "cat"})
  local enemy = find(state.entities, {kind = "summoner", seat = 1})
  local steps = math.abs(cat.x - enemy.x) + math.abs(cat.y - enemy.y)
  return steps == 1 or ("The cat is %d steps from the summoner."):format(steps)
end
