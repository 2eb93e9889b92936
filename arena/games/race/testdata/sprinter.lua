function tick(world)
  if world.dx ~= 0 then return world.dx > 0 and "right" or "left" end
  return world.dy > 0 and "down" or "up"
end
