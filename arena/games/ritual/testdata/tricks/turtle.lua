-- Keeps wolves beside it, which wait for others to come.
require("tricks")(function(w, me, prey, way)
  return me.mana >= (prey and 30 or 90) and summon("wolf", way, "howler", { x = me.x, y = me.y, sight = 4 })
end)
