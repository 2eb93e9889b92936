-- Stands still, and summons a wolf that must find the enemy by itself.
function tick(world)
  if world.tick == 0 then
    return summon("wolf", "right", "wolf")
  end
end
