local home, prey

function birth()
  home = bases[team]
  for name, base in pairs(bases) do
    if name ~= team then prey = base end
  end
end

function life()
  local goal = flag == "" and prey or home
  local ex, ey = nearest_enemy()
  if flag == "" and clear_shot(prey.x, prey.y) then
    fire(aim(prey.x, prey.y), 9)
  elseif ex and clear_shot(ex, ey) then
    fire(aim(ex, ey), 8)
  end
  if not ready then return end
  local best, other = toward(goal.x, goal.y)
  if best and can_move(best) then
    move(best)
  elseif other and can_move(other) then
    move(other)
  else
    move(({ "forward", "backward", "leftward", "rightward" })[math.random(4)])
  end
end
