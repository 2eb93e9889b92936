-- A rival. It goes for the nearest summoner with its fists.
function tick(world)
  for _, other in ipairs(world.entities) do
    if other.kind == "summoner" then
      local way, steps = world.step_to(other.x, other.y)
      if steps == 1 then return punch(way) end
      return move(way)
    end
  end
  return move((world.step_to(world.width / 2, world.height / 2)))
end
