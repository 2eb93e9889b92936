-- Only fights. It makes for the opposite corner, and chases whoever it sees.
function tick(world)
  local foe, home = world.players[1], world.stash
  local dir = foe and world.step_to(foe.x, foe.y)
  if dir then return foe.distance == 1 and attack(dir) or move(dir) end
  return move(world.step_to(world.width - 1 - home.x, world.height - 1 - home.y))
end
