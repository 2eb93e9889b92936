-- Prospector: wanders until it sees treasure, and carries it home.
-- It never fights and never steals. Can you teach it to?

function tick(world)
  local me, stash = world.me, world.stash

  if me.carrying then
    if stash.distance == 0 then
      return drop()
    end
    return move(world.step_to(stash.x, stash.y))
  end

  -- You see through walls, so some treasure is further away than it looks.
  for _, treasure in ipairs(world.treasures) do
    if treasure.distance == 0 then
      return pick_up()
    end
    local dir, steps = world.step_to(treasure.x, treasure.y)
    if dir and steps <= treasure.distance then
      return move(dir)
    end
  end

  return move(world.explore())
end
