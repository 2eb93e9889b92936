local has_been

function goal(state, start, given)
  local wolf = find(state.entities, {kind = "wolf", seat = 0})
  local home = find(start.entities, {kind = "wolf"})
  has_been = has_been or wolf.x == given.x and wolf.y == given.y
  if not has_been then return "The wolf has not been to the bush." end
  return wolf.x == home.x and wolf.y == home.y or "The wolf has not come back."
end
