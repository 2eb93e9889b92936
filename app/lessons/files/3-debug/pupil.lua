-- Stands still, and sends a wolf at the first enemy that it sees.
function tick(world)
  local enemy = world.entities[1]
  if enemy and enemy.kind == "summoner" and world.tick == 0 then
    return summon("wolf", "right", "wolf", { enemy.x, enemy.y })
  end
end
