local visited = 0

function goal(state, _, given)
  local wolf = find(state.entities, {kind = "wolf", seat = 0})
  local x, y = given[2 * visited + 1], given[2 * visited + 2]
  if wolf.x == x and wolf.y == y then visited = visited + 1 end
  return not given[2 * visited + 1] or ("The wolf has not reached post %d."):format(visited + 1)
end
