-- Lies in a bush, and looses wolves on passers-by.
require("tricks")(function(w, me, prey, way)
  if prey and me.mana >= 30 then return summon("wolf", way, "howler", { x = prey.x, y = prey.y, sight = 10 }) end
  local best, bush = 99, nil
  for x = me.x - 6, me.x + 6 do
    for y = me.y - 6, me.y + 6 do
      local far = math.abs(x - me.x) + math.abs(y - me.y)
      local is_clear = math.min(x, y, w.width - 1 - x, w.height - 1 - y) > w.fog + 3
      if far < best and is_clear and w.tile(x, y) == "bush" then best, bush = far, { x = x, y = y } end
    end
  end
  return bush and move(w.step_to(bush.x, bush.y))
end)
