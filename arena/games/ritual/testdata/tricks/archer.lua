-- Empties its mana into arrows.
require("tricks")(function(w, me, prey, way)
  return prey and me.mana >= 10 and summon("arrow", way, "dart", { x = prey.x, y = prey.y })
end)
