local prey, least = nil, math.huge

function birth()
  for name, base in pairs(bases) do
    local far = math.abs(base.x - x) + math.abs(base.y - y)
    if name ~= team and far < least then prey, least = base, far end
  end
end

function life()
  local at_x, at_y = nearest_enemy()
  if at_x and clear_shot(at_x, at_y) then return fire(aim(at_x, at_y), 10) end
  if not ready or math.abs(prey.x - x) + math.abs(prey.y - y) < 14 then return end
  local best, other = toward(prey.x, prey.y)
  if best and can_move(best) then move(best) else move(other or "leftward") end
end
