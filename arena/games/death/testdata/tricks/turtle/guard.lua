function life()
  local at_x, at_y = nearest_enemy()
  if at_x and clear_shot(at_x, at_y) then fire(aim(at_x, at_y), 10) end
end
