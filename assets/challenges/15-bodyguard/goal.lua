function goal(state)
  local own = find(state.entities, {kind = "summoner", seat = 0})
  if own.life < 100 then lose("An arrow has hit your summoner.") end
  return not find(state.entities, {kind = "arrow"}) or "An arrow has yet to fly."
end
