-- Gathers for most of the match, and then sits on its stash and hits whoever comes.
function tick(world)
  local home, foe, prize = world.stash, world.players[1], world.treasures[1]
  if world.me.carrying then
    return home.distance == 0 and drop() or move(world.step_to(home.x, home.y))
  end
  if home.treasure >= 4 or home.treasure > 0 and world.tick > 700 then
    if home.distance > 0 then return move(world.step_to(home.x, home.y)) end
    local dir = foe and foe.distance == 1 and world.step_to(foe.x, foe.y)
    return dir and attack(dir) or nil
  end
  if prize and prize.distance == 0 then return pick_up() end
  if prize and select(2, world.step_to(prize.x, prize.y)) == prize.distance then
    return move(world.step_to(prize.x, prize.y))
  end
  return move(world.explore())
end
