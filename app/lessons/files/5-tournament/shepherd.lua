-- A rival. It waits in the middle, and sets a wolf on whoever comes near.
local next_wolf = 0

function tick(world)
  local other = world.entities[1]
  if other and other.kind == "summoner" and world.tick >= next_wolf then
    local way, steps = world.step_to(other.x, other.y)
    if way and steps == 1 then return punch(way) end
    if way and steps <= 4 and world.me.mana >= world.rules.wolf_cost then
      next_wolf = world.tick + 8
      return summon("wolf", way, "wolf", { other.x, other.y })
    end
  end
  return move((world.step_to(world.width / 2, world.height / 2)))
end
