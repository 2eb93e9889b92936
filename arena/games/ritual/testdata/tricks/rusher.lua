-- Runs at everyone, and summons only within a howl.
require("tricks")(function(w, me, prey, way)
  if not prey then return w.tick % 9 > 0 and move(way) end
  local near = math.max(math.abs(prey.x - me.x), math.abs(prey.y - me.y)) <= 5
  if near and me.mana >= 30 then return summon("wolf", way, "howler", { x = prey.x, y = prey.y, sight = 10 }) end
  return me.mana >= 30 and move(way)
end)
