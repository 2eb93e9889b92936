function goal(state, _, given)
  local wolf = find(state.entities, {kind = "wolf", seat = 0})
  local a, b = given.a, given.b
  while b > 0 do a, b = b, a % b end
  return wolf.x == a or ("The wolf is in column %d, and should be in %d."):format(wolf.x, a)
end
