function goal(state, start)
  local sleepers = find_all(start.entities, {kind = "armadillo"})
  table.sort(sleepers, function(a, b) return a.life < b.life end)
  for i = 2, #sleepers do
    if not find(state.entities, {x = sleepers[i].x, y = 0, life = sleepers[i].life}) then
      lose("An armadillo was hurt that is not the weakest.")
    end
  end
  return not find(state.entities, {kind = "armadillo", x = sleepers[1].x}) or "The weakest still lives."
end
