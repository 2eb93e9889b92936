-- The game calls tick once a turn, and it returns one order.
-- world.step_to(x, y) gives the first step of a way to a tile.
function tick(world)
  return move("right")
end
