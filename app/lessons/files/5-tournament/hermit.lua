-- A rival. It walks to the middle, where the fog comes last, and waits.
function tick(world)
  return move((world.step_to(world.width / 2, world.height / 2)))
end
