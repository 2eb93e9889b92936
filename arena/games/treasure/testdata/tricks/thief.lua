-- Only steals. It looks first in the opposite corner, and waits at an empty stash.
local prey

function tick(world)
  local home = world.stash
  if world.me.carrying then
    return home.distance == 0 and drop() or move(world.step_to(home.x, home.y))
  end
  for _, stash in ipairs(world.stashes) do
    if not stash.mine then prey = stash end
  end
  if not prey then
    local dir = world.step_to(world.width - 1 - home.x, world.height - 1 - home.y)
    return move(dir or world.explore())
  end
  if prey.x == world.me.x and prey.y == world.me.y then
    return prey.treasure > 0 and pick_up() or nil
  end
  return move(world.step_to(prey.x, prey.y))
end
