-- gun(reach) fires at where the nearest enemy will be, if that is within reach.
local was_x, was_y = 0, 0

return function(reach)
  local at_x, at_y = nearest_enemy()
  if not at_x then return end
  local dx, dy = at_x - was_x, at_y - was_y
  was_x, was_y = at_x, at_y
  if dx * dx + dy * dy > 1 then return end -- not the one that it was watching
  local far = math.sqrt((at_x - x) ^ 2 + (at_y - y) ^ 2)
  local lead = far > 7 and 3 or 2
  at_x, at_y = at_x + dx * lead, at_y + dy * lead
  if far <= reach and clear_shot(at_x, at_y) then fire(aim(at_x, at_y), 10) end
end
