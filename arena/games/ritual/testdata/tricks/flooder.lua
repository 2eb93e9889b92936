-- Sends every wolf that it can afford to the middle.
require("tricks")(function(w, me, prey, way)
  return me.mana >= 30 and summon("wolf", way, "howler", { x = 24, y = 24, sight = 10 })
end)
