-- All go for the same enemy, and strike as soon as it could step into reach.
function get_actions(world)
  local actions, prey = {}, world.enemies[1]
  for _, unit in ipairs(world.units) do
    actions[unit.id] = move((world.step_to(unit, prey)))
    for _, enemy in ipairs(world.enemies) do
      local steps = world.distance(unit, enemy)
      if steps and steps <= 2 and unit.attack_cooldown == 0 then actions[unit.id] = attack() end
    end
  end
  return actions
end
